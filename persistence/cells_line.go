package persistence

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"

	"maze/model"
)

// exactCell reads a cell in the handout's very spelling from the start of text. It returns the
// length read, or 0. Nearly every line of a huge file is read here, and the rest by parseCellLine.
func exactCell(text []byte) (c model.Cell, walls model.Walls, length int) {
	number := func(at int) (value, end int) {
		for end = at; end < len(text) && isDigit(text[end]) && end < at+8; end++ {
			value = value*10 + int(text[end]-'0')
		}
		return value, end
	}
	if len(text) < 23 || text[0] != 'x' || text[1] != '=' {
		return c, 0, 0
	}
	x, afterX := number(2)
	if afterX == 2 || string(text[afterX:afterX+3]) != " y=" {
		return c, 0, 0
	}
	y, afterY := number(afterX + 3)
	if afterY == afterX+3 || len(text) < afterY+16 {
		return c, 0, 0
	}
	// Eight bytes hold two keys, and the characters 0 and 1 differ only in their lowest bit.
	const values = 1<<24 | 1<<56
	lr := binary.LittleEndian.Uint64(text[afterY:]) ^ binary.LittleEndian.Uint64([]byte(" l=0 r=0"))
	ud := binary.LittleEndian.Uint64(text[afterY+8:]) ^ binary.LittleEndian.Uint64([]byte(" u=0 d=0"))
	if (lr|ud)&^values != 0 {
		return c, 0, 0
	}
	return model.Cell{X: x, Y: y}, model.Walls(lr>>24 | lr>>55 | ud>>22 | ud>>53), afterY + 16
}

var cellKeys = [6][]string{{"x"}, {"y"}, {"l", "left"}, {"r", "right"}, {"u", "up"}, {"d", "down"}}

// cellLine is what parseCellLine made of a line.
type cellLine struct {
	keys    int    // how many keys had a value
	lead    []int  // up to three numbers before the first key
	problem string // why the line, or its rest, cannot be read
}

// parseCellLine is the tolerant grammar: keys with values, in any order, six to a cell. It calls found
// for each cell, as a program that forgets its line ends puts many on a line.
func parseCellLine(line []byte, found func(model.Cell, model.Walls)) (parsed cellLine) {
	const noKey, otherWord = -1, -2
	var values [6]int
	seen, key := 0, noKey
	fail := func(format string, arguments ...any) {
		if parsed.problem == "" {
			parsed.problem = fmt.Sprintf(format, arguments...)
		}
	}
	for t := range tokens(line) {
		if len(t.word) > 1 && t.isOneOf("true", "false") {
			t = token{number: len("false") - len(t.word)}
		}
		switch {
		case t.word != nil:
			if key >= 0 {
				fail("%s has no whole number", cellKeys[key][0])
			}
			if key = strings.IndexByte("xylrud", t.word[0]|' '); key < 0 || len(t.word) > 1 && !t.isOneOf(cellKeys[key]...) {
				key = otherWord
			}
			continue
		case key == noKey && parsed.keys > 0:
			fail("the number %d has no key", t.number)
		case key == noKey && len(parsed.lead) < 3:
			parsed.lead = append(parsed.lead, t.number)
		case key >= 0:
			if seen&(1<<key) != 0 {
				fail("%s stands twice in one cell", cellKeys[key][0])
			}
			if key >= 2 && t.number&^1 != 0 {
				fail("%s=%d, but a wall is 0 or 1", cellKeys[key][0], t.number)
			}
			values[key], seen = t.number, seen|1<<key
			parsed.keys++
		}
		if key = noKey; seen == 1<<6-1 && parsed.problem == "" {
			found(model.Cell{X: values[0], Y: values[1]}, model.Walls(values[2]|values[3]<<1|values[4]<<2|values[5]<<3))
			seen = 0
		}
	}
	if parsed.keys == 0 {
		parsed.problem = "it has none of the keys x, y, l, r, u and d"
	} else if seen != 0 && parsed.problem == "" {
		fail("it has no value for %s", cellKeys[bits.TrailingZeros(^uint(seen))][0])
	}
	return parsed
}

// firstCellLine returns where the first line with most of a cell's keys begins, or the text's length.
func firstCellLine(text []byte) int {
	if bytes.IndexByte(text, 'l') < 0 && bytes.IndexByte(text, 'L') < 0 {
		return len(text) // spares the lines of huge pictures and paths
	}
	for rest := text; len(rest) > 0; {
		line, after := cutLine(rest)
		if parseCellLine(line, func(model.Cell, model.Walls) {}).keys >= 4 {
			return len(text) - len(rest)
		}
		rest = after
	}
	return len(text)
}

// parseHeader reads "5 4" and its kin, such as "5x4" or "Rows: 5, Columns: 4".
func parseHeader(line []byte) (found size, ok bool) {
	var numbers []int
	columnsFirst := false
	for t := range tokens(line) {
		switch {
		case t.word == nil && len(numbers) < 2:
			numbers = append(numbers, t.number)
		case t.isOneOf("n", "cols", "columns", "width"):
			columnsFirst = columnsFirst || len(numbers) == 0
		case !t.isOneOf("m", "rows", "height", "x", "by", "size"):
			return size{}, false
		}
	}
	if len(numbers) != 2 {
		return size{}, false
	}
	if columnsFirst {
		return size{numbers[1], numbers[0]}, true
	}
	return size{numbers[0], numbers[1]}, true
}
