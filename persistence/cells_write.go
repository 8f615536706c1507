package persistence

import (
	"fmt"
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
	for y := range m.Rows() {
		// The start of the line counts up in place, like an odometer.
		start, lastDigit := strconv.AppendInt([]byte("x=0 y="), int64(y), 10), 2
		for x, walls := range m.Row(y) {
			if walls&model.Missing == 0 {
				out.buffer = append(append(out.buffer, start...), wallTexts[walls&model.AllWalls][:]...)
			}
			if start[lastDigit]++; start[lastDigit] > '9' {
				rest := string(start[lastDigit+1:])
				start = strconv.AppendInt(start[:2], int64(x+1), 10)
				start, lastDigit = append(start, rest...), len(start)-1
			}
			if out.full() && !out.flush(y*m.Cols()+x, m.Rows()*m.Cols()) {
				return out.err
			}
		}
	}
	return nil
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
