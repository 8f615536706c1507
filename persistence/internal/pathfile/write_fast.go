package pathfile

import (
	"slices"
	"strconv"
	"sync"

	"maze/model"
)

// This file is only for speed. It copies numbers from a table, since spelling them would take most of
// the time. TestFastLinesAreThePlainOnes holds it to appendLines.

// A path with no more steps does not repay making the table.
const mostPlainSteps = 20_000

// spelling is a number's digits and a space, padded to what a processor copies at once.
type spelling struct {
	text   [8]byte
	length int
}

var spellings = sync.OnceValue(func() []spelling {
	table := make([]spelling, 10_000) // the side of the largest square maze
	for number := range table {
		s := &table[number]
		digits := strconv.AppendInt(s.text[:0], int64(number), 10)
		s.length = len(append(digits, ' '))
	}
	return table
})

func appendLinesFast(text []byte, steps model.Path) []byte {
	table := spellings()
	for i, cell := range steps {
		if uint(cell.X) >= uint(len(table)) || uint(cell.Y) >= uint(len(table)) {
			text = appendLines(text, steps[i:i+1])
			continue
		}
		x, y := &table[cell.X], &table[cell.Y]
		text = slices.Grow(text, 16)
		line := text[len(text):][:16]
		*(*[8]byte)(line) = x.text
		*(*[8]byte)(line[x.length:]) = y.text
		length := x.length + y.length
		line[length-1] = '\n'
		text = text[:len(text)+length]
	}
	return text
}
