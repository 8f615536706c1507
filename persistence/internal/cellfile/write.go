package cellfile

import (
	"fmt"

	"maze/model"
	"maze/persistence/internal/output"
)

// Write writes the header, and then the Line of each cell that is not missing, row by row from y=0.
func Write(out *output.Buffer, m *model.Maze) error {
	const cellsAtOnce = 1000 // a row may be far longer than a buffer
	out.Bytes = fmt.Appendf(out.Bytes, "%d %d\n", m.Rows(), m.Cols())
	for y := range m.Rows() {
		row := m.Row(y)
		for x := 0; x < len(row); x += cellsAtOnce {
			cells := row[x:min(x+cellsAtOnce, len(row))]
			out.Bytes = appendLines(out.Bytes, model.Cell{X: x, Y: y}, cells)
			if err := out.Spill(y*m.Cols()+x, m.Rows()*m.Cols()); err != nil {
				return err
			}
		}
	}
	return nil
}

// Size returns the exact length of a cell file.
func Size(rows, cols int64) int64 {
	const lineWithoutDigits = int64(len("x= y= l=0 r=0 u=0 d=0\n"))
	header := int64(len(fmt.Sprintln(rows, cols)))
	return header + rows*cols*lineWithoutDigits + rows*digitsBelow(cols) + cols*digitsBelow(rows)
}

// digitsBelow returns how many digits the numbers 0 to count-1 have together.
func digitsBelow(count int64) int64 {
	total := count
	for power := int64(10); power < count; power *= 10 {
		total += count - power
	}
	return total
}
