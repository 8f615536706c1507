package persistence

import (
	"fmt"
	"slices"
	"strconv"

	"maze/model"
)

// wallTexts holds the end of a cell's line for each set of walls.
var wallTexts = func() (texts [16][17]byte) {
	for walls := range texts {
		copy(texts[walls][:], fmt.Sprintf(" l=%d r=%d u=%d d=%d\n", walls&1, walls>>1&1, walls>>2&1, walls>>3))
	}
	return texts
}()

// CellLine returns a cell as a cell file spells it, without the line end.
func CellLine(c model.Cell, walls model.Walls) string {
	return fmt.Sprintf("x=%d y=%d%s", c.X, c.Y, wallTexts[walls&model.AllWalls][:16])
}

// writeCells puts each line together from prepared pieces, since formatting would take most of the time.
func writeCells(out *output, sheet Sheet, _ Options) error {
	m := sheet.Maze
	out.buffer = fmt.Appendf(out.buffer, "%d %d\n", m.Rows(), m.Cols())
	var yText, text []byte
	for y := range m.Rows() {
		row := m.Row(y)
		yText = strconv.AppendInt(append(yText[:0], " y="...), int64(y), 10)
		// Ten lines in a row begin alike, but for the last digit of x.
		for x := 0; x < len(row); x += 10 {
			text = strconv.AppendInt(append(text[:0], "x="...), int64(x), 10)
			digit := len(text) - 1
			text = append(text, yText...)
			out.buffer = appendLines(out.buffer, text, digit, row[x:min(x+10, len(row))])
			if out.full() && !out.flush(y*m.Cols()+x, m.Rows()*m.Cols()) {
				return out.err
			}
		}
	}
	return nil
}

// appendLines copies pieces of a fixed size, which takes no call, and lets the next piece cover any excess.
func appendLines(buffer, text []byte, digit int, cells []model.Walls) []byte {
	var start [16]byte // the limit on cells leaves x and y ten digits together
	copy(start[:], text)
	buffer = slices.Grow(buffer, len(cells)*(len(start)+len(wallTexts[0])))
	for i, walls := range cells {
		if walls&model.Missing == 0 {
			line := buffer[len(buffer):cap(buffer)]
			*(*[16]byte)(line) = start
			line[digit] = '0' + byte(i)
			*(*[17]byte)(line[len(text):]) = wallTexts[walls&model.AllWalls]
			buffer = buffer[:len(buffer)+len(text)+17]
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
	return int64(len(fmt.Sprintln(rows, cols))) + rows*cols*int64(len("x= y=")+len(wallTexts[0])) + rows*digits(cols) + cols*digits(rows)
}
