package cellfile

import (
	"slices"
	"strconv"
	"strings"

	"maze/model"
)

// This file is only for speed. It puts each line together from two prepared pieces, since formatting
// would take most of the time. TestFastLinesAreThePlainOnes holds it to Line.

// piece is as much as a processor copies at once.
type piece [16]byte

// lineEnds holds "l=0 r=0 u=0 d=0\n" for each set of walls.
var lineEnds = func() (ends [model.AllWalls + 1]piece) {
	for walls := range ends {
		line := Line(model.Cell{}, model.Walls(walls)) + "\n"
		copy(ends[walls][:], strings.TrimPrefix(line, "x=0 y=0 "))
	}
	return ends
}()

// lineStart is how ten lines in a row begin, but for the last digit of x: "x=120 y=7 ".
type lineStart struct {
	text    piece // the limit on cells leaves x and y ten digits together
	length  int
	unitsAt int // where the last digit of x stands
}

func (s *lineStart) set(x, y int) {
	text := append(s.text[:0], "x="...)
	text = strconv.AppendInt(text, int64(x), 10)
	s.unitsAt = len(text) - 1
	text = append(text, " y="...)
	text = strconv.AppendInt(text, int64(y), 10)
	text = append(text, ' ')
	s.length = len(text)
}

// nextTen moves on to the next x that ends in 0, which must not be 10 or a whole hundred.
func (s *lineStart) nextTen() {
	s.text[s.unitsAt-1]++
	s.text[s.unitsAt] = '0'
}

// appendLines adds the lines of cells that follow each other in a row, from one whose x is a whole hundred.
func appendLines(buffer []byte, first model.Cell, cells []model.Walls) []byte {
	buffer = slices.Grow(buffer, len(cells)*2*len(piece{}))
	var start lineStart
	for i := 0; i < len(cells); i += 10 {
		x := first.X + i
		if x == 10 || x%100 == 0 {
			start.set(x, first.Y)
		} else {
			start.nextTen()
		}
		buffer = start.appendTen(buffer, cells[i:min(i+10, len(cells))])
	}
	return buffer
}

// appendTen copies whole pieces, which takes no call, and lets the second cover the first's excess.
func (s *lineStart) appendTen(buffer []byte, cells []model.Walls) []byte {
	text, length, unitsAt := s.text, s.length, s.unitsAt
	for units, walls := range cells {
		if walls&model.Missing != 0 {
			continue
		}
		line := buffer[len(buffer):][:2*len(text)]
		*(*piece)(line) = text
		line[unitsAt] = '0' + byte(units)
		*(*piece)(line[length:]) = lineEnds[walls&model.AllWalls]
		buffer = buffer[:len(buffer)+length+len(text)]
	}
	return buffer
}
