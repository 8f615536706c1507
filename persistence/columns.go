package persistence

import (
	"maze/model"
)

// The two orders in which six bare numbers give a cell's walls after x and y.
var (
	compassOrder = [4]model.Walls{model.Up, model.Right, model.Down, model.Left} // mms's .num
	handoutOrder = [4]model.Walls{model.Left, model.Right, model.Up, model.Down} // a cell file without its keys
)

// parseColumns reads cells as six numbers a line. The order of the walls is the one in which
// neighbours agree best.
func parseColumns(d *Document, text []byte) error {
	var l listing
	var faults Document
	var numbers [6]int
	others := 0
	for number, line := range lines(text) {
		switch {
		case isFiller(line):
		case onlyNumbers(line, numbers[:]) && (numbers[2]|numbers[3]|numbers[4]|numbers[5])&^1 == 0:
			l.add(number, model.Cell{X: numbers[0], Y: numbers[1]}, model.Walls(numbers[2]|numbers[3]<<1|numbers[4]<<2|numbers[5]<<3))
		case len(l.walls) > 0:
			others++
			faults.note(model.CodeSyntax, number, "%q cannot be read as a cell: it needs x, y and four walls of 0 or 1", excerpt(line))
		default:
			if header, ok := parseHeader(line); ok {
				l.header, l.headerLine = header, number
			}
			others++
		}
		if others > len(l.walls)+100 {
			return errNoMaze
		}
	}
	if len(l.walls) == 0 || others > len(l.walls)+2 {
		return errNoMaze
	}
	d.findings, d.excused[model.CodeMissingCell] = faults.findings, faults.findings.Count()
	if err := l.place(d); err != nil {
		return err
	}
	if compass := reordered(d.Maze, compassOrder); disagreements(compass) <= disagreements(d.Maze) {
		d.Maze = compass
	} else {
		d.note(model.CodeFormat, int(l.runs[0].first.line), "the cells have no keys, and are read as x y l r u d")
	}
	return nil
}

// reordered takes a maze that was read in the handout's order, and reads it in another.
func reordered(m *model.Maze, order [4]model.Walls) *model.Maze {
	m = m.Clone()
	for y := range m.Rows() {
		for x, read := range m.Row(y) {
			walls := read & model.Missing
			for i, side := range order {
				walls |= side.If(read&handoutOrder[i] != 0)
			}
			m.Row(y)[x] = walls
		}
	}
	return m
}

// disagreements counts the open sides that lead into a wall or out of the maze.
func disagreements(m *model.Maze) (count int) {
	for y := range m.Rows() {
		for x, walls := range m.Row(y) {
			for side := range (^walls).Sides() {
				if !m.CanStep(model.Cell{X: x, Y: y}, side) {
					count++
				}
			}
		}
	}
	return count
}
