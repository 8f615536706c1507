package persistence

import (
	"bytes"
	"fmt"

	"maze/model"
)

// writeDrawer draws as mazeDrawer does, which looks only at r and d, and ends with no line end.
func writeDrawer(out *output, sheet Sheet, _ Options) error {
	m := sheet.Maze
	// Indexed by the right and lower wall.
	cells := [model.Right | model.Down + 1]string{0: "    ", model.Right: "   |", model.Down: "____", model.Right | model.Down: "___|"}
	out.buffer = fmt.Appendf(out.buffer, "     %s\n", bytes.Repeat([]byte("____"), m.Cols()))
	for y := m.Rows() - 1; y >= 0; y-- {
		out.buffer = fmt.Appendf(out.buffer, "%-5d", y)
		start := len(out.buffer)
		for _, walls := range m.Row(y) {
			out.buffer = append(out.buffer, cells[walls&(model.Right|model.Down)]...)
		}
		out.buffer[start] = '|'
		if out.buffer = append(out.buffer, '\n'); out.full() && !out.flush(m.Rows()-y, m.Rows()) {
			return out.err
		}
	}
	out.buffer = append(out.buffer, "\n      "...)
	for x := range m.Cols() {
		if out.buffer = fmt.Appendf(out.buffer, "%-4d", x); out.full() && !out.flush(1, 1) {
			break
		}
	}
	return nil
}

// parseDrawerRow splits a line into its row number and the cells, from their first "|".
func parseDrawerRow(line []byte) (y int, cells []byte, ok bool) {
	var number [1]int
	bar := bytes.IndexByte(line, '|')
	if bar < 0 || !onlyNumbers(line[:bar], number[:]) {
		return 0, nil, false
	}
	return number[0], bytes.TrimRight(line[bar:], " \t"), true
}

func parseDrawer(d *Document, text []byte) error {
	var rows []textRow
	cols, top := 0, 0
	for number, line := range lines(text) {
		if isBlank(line) {
			continue
		}
		y, cells, isRow := parseDrawerRow(line)
		if len(rows) == 0 && (!isRow || cols == 0) {
			roof := bytes.TrimSpace(line)
			if cols = len(roof) / 4; len(roof)%4 != 0 || len(bytes.Trim(roof, "_")) > 0 {
				cols = 0
			}
			continue
		}
		if len(rows) == 0 {
			top = y
		}
		switch complete := len(rows) > top; {
		case len(rows) > mostPictureLines:
			return errTooManyLines
		case complete && isRow:
			return errorAt(number, "another drawing begins here; a file holds one maze")
		case complete:
		case !isRow || y != top-len(rows):
			return errorAt(number, "the drawing needs row %d here, but has %q", top-len(rows), excerpt(line))
		case len(cells) > 4*cols:
			return errorAt(number, "row %d is wider than the drawing's top wall", y)
		default:
			rows = append(rows, textRow{number, cells})
		}
	}
	if len(rows) == 0 {
		return errNoMaze
	}
	if len(rows) <= top {
		return errorAt(rows[len(rows)-1].number, "the drawing breaks off before row 0")
	}
	return d.fillFromDrawer(rows, cols)
}

func (d *Document) fillFromDrawer(rows []textRow, cols int) error {
	for _, row := range rows {
		// Trimming spaces can shorten a row only where the right wall is open, and never by much.
		if len(row.text) < 2*cols-4 {
			return errorAt(row.number, "this row is much shorter than the drawing's top wall")
		}
	}
	m, err := model.New(len(rows), cols, model.AllWalls)
	if err != nil {
		return err
	}
	for i, row := range rows {
		for x := range cols {
			c := model.Cell{X: x, Y: len(rows) - 1 - i}
			fill, right := charAt(row.text, 4*x+1), charAt(row.text, 4*x+3)
			if !isIn(" _", fill) || x > 0 && charAt(row.text, 4*x) != fill || charAt(row.text, 4*x+2) != fill || right != '|' && right != fill {
				return errorAt(row.number, "%v is not drawn as mazeDrawer draws a cell", c)
			}
			m.SetWall(c, model.Right, right == '|')
			m.SetWall(c, model.Down, fill == '_')
		}
	}
	d.Maze, d.cellLine = m, func(c model.Cell) int { return rows[len(rows)-1-c.Y].number }
	d.closeGaps()
	return nil
}
