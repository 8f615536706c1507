package persistence

import (
	"fmt"
	"slices"
	"strconv"

	"maze/model"
)

// wallTexts holds the end of a cell's line for each set of walls.
var wallTexts = func() (texts [16][16]byte) {
	for walls := range texts {
		copy(texts[walls][:], fmt.Sprintf("l=%d r=%d u=%d d=%d\n", walls&1, walls>>1&1, walls>>2&1, walls>>3))
	}
	return texts
}()

// CellLine returns a cell as a cell file spells it, without the line end.
func CellLine(c model.Cell, walls model.Walls) string {
	return fmt.Sprintf("x=%d y=%d %s", c.X, c.Y, wallTexts[walls&model.AllWalls][:15])
}

// writeCells puts each line together from prepared pieces, since formatting would take most of the time.
func writeCells(out *output, sheet Sheet, _ Options) error {
	m := sheet.Maze
	out.buffer = fmt.Appendf(out.buffer, "%d %d\n", m.Rows(), m.Cols())
	var start lineStart
	for y := range m.Rows() {
		row := m.Row(y)
		for x := 0; x < len(row); x += 10 {
			if x <= 10 || x%100 == 0 {
				start.set(x, y)
			} else {
				start.text[start.units-1]++ // the tens of x
			}
			out.buffer = start.appendLines(out.buffer, row[x:min(x+10, len(row))])
			if out.full() && !out.flush(y*m.Cols()+x, m.Rows()*m.Cols()) {
				return out.err
			}
		}
	}
	return nil
}

// lineStart is how ten lines in a row begin, but for the last digit of x: "x=120 y=7 ".
type lineStart struct {
	text          [16]byte // the limit on cells leaves x and y ten digits together
	length, units int      // units is where the last digit of x stands
}

func (s *lineStart) set(x, y int) {
	text := strconv.AppendInt(append(s.text[:0], "x="...), int64(x), 10)
	s.units = len(text) - 1
	s.length = len(append(strconv.AppendInt(append(text, " y="...), int64(y), 10), ' '))
}

// appendLines copies pieces of 16 bytes, which takes no call, and lets the second cover the first's excess.
func (s lineStart) appendLines(buffer []byte, cells []model.Walls) []byte {
	buffer = slices.Grow(buffer, len(cells)*32)
	for i, walls := range cells {
		if walls&model.Missing == 0 {
			line := buffer[len(buffer):][:32]
			*(*[16]byte)(line) = s.text
			line[s.units] = '0' + byte(i)
			*(*[16]byte)(line[s.length:]) = wallTexts[walls&model.AllWalls]
			buffer = buffer[:len(buffer)+s.length+16]
		}
	}
	return buffer
}

// cellsSize returns the exact length of a cell file.
func cellsSize(rows, cols int64) int64 {
	digits := func(count int64) (total int64) { // of the numbers 0 to count-1
		for power := int64(10); power < count; power *= 10 {
			total += count - power
		}
		return total + count
	}
	return int64(len(fmt.Sprintln(rows, cols))) + rows*cols*int64(len("x= y= ")+len(wallTexts[0])) + rows*digits(cols) + cols*digits(rows)
}
