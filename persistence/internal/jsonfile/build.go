package jsonfile

import (
	"fmt"

	"maze/model"
	"maze/persistence/internal/parsed"
)

// builder makes a maze of a file's fields, and notes what does not go together.
type builder struct {
	fields
	result *parsed.Result
	maze   *model.Maze
}

func (b *builder) build() error {
	b.checkVersion()
	if err := b.placeCells(); err != nil {
		if b.version > version {
			return parsed.WithCause(err, "the file was written by a newer Maze Workbench")
		}
		return err
	}
	b.openPassages()
	b.layTiles()
	b.addCosts()
	b.addFaults()
	b.result.Maze = b.maze.WithLoopsAllowed(b.loops)
	b.result.Entry = b.endAt(b.entry, "entry")
	b.result.Exit = b.endAt(b.exit, "exit")
	b.addPath()
	return nil
}

// note adds a finding about an item, at a cell.
func (b *builder) note(code model.Code, it item, at model.Cell, describe func() string) {
	b.result.Findings.Add(code, func() model.Finding {
		return model.Finding{Line: int(it.line), Cells: model.Path{at}, Message: describe()}
	})
}

// placeCells makes the maze, with every wall standing.
func (b *builder) placeCells() error {
	grid, err := b.chooseGrid()
	if err != nil {
		return err
	}
	if len(b.cells)+len(b.missing) == 0 {
		return parsed.ErrorAt(b.lines["cells"], `the file has no cells that can be read; "cells" must list each as [x, y], without quotes`)
	}
	rows, cols, err := b.chooseSize(grid)
	if err != nil {
		return err
	}
	whole, err := model.NewOnGrid(grid, rows, cols, nil)
	if err != nil {
		return err
	}
	if grid == model.Round && rows == b.rows && b.cols > 0 && b.cols != whole.Cols() {
		b.result.Note(model.CodeHeader, b.lines["cols"], `"cols" is %d, but the longest of %d rings has %d cells`, b.cols, rows, whole.Cols())
	}
	lineOf := b.listCells(whole)
	b.result.CellLine = lineOf
	b.maze, err = model.NewOnGrid(grid, rows, cols, func(c model.Cell) bool { return lineOf(c) > 0 })
	if err == nil && b.maze.CellCount() == 0 {
		return parsed.ErrorAt(b.lines["cells"], "none of the cells lies in a maze of %d rows and %d columns", rows, whole.Cols())
	}
	return err
}

// listCells returns a function that gives the line of a cell, or 0 for a place that is not listed.
func (b *builder) listCells(whole *model.Maze) func(model.Cell) int {
	lines := make([]int32, whole.Rows()*whole.Cols())
	for _, list := range [][]item{b.cells, b.missing} {
		for _, it := range list {
			c := it.first()
			at := c.Y*whole.Cols() + c.X
			switch {
			case !whole.Contains(c):
				b.note(model.CodeHeader, it, c, func() string { return whole.CheckCell(c).Error() })
			case lines[at] > 0:
				b.note(model.CodeDuplicateCell, it, c, func() string { return fmt.Sprintf("%v is listed twice, first on line %d", c, lines[at]) })
			default:
				lines[at] = it.line
			}
		}
	}
	return func(c model.Cell) int {
		if !whole.Contains(c) {
			return 0
		}
		return int(lines[c.Y*whole.Cols()+c.X])
	}
}

func (b *builder) openPassages() {
	for _, it := range b.passages {
		from, to := it.first(), it.second()
		err := b.maze.Join(from, to)
		if err == nil {
			continue
		}
		// The passage that was meant is lost, and may have been the only way to some cells.
		b.result.Excuse(model.CodeUnreachable, 1)
		if b.maze.Contains(from) && b.maze.Contains(to) {
			b.note(model.CodeSyntax, it, from, func() string { return "this passage cannot be: " + err.Error() })
			continue
		}
		unlisted := to
		if b.maze.Contains(to) {
			unlisted = from
		}
		b.note(model.CodeMissingCell, it, unlisted, func() string {
			return fmt.Sprintf("a passage joins %v and %v, but %v is not among the maze's cells", from, to, unlisted)
		})
	}
}

// layTiles makes the maze a tile map if the file says so, and if its walls are those of one.
func (b *builder) layTiles() {
	if !b.tiles {
		return
	}
	m := b.maze
	tiles, err := model.NewTiles(m.Rows(), m.Cols(), m.Contains)
	if err != nil || m.Grid() != model.Square {
		b.result.Note(model.CodeHeader, b.lines["tiles"], `only squares can be "tiles"`)
		return
	}
	for c := range m.Cells() {
		// A tile map's passages follow from its cells, so a file may leave them all out.
		if len(b.passages) > 0 && m.At(c) != tiles.At(c) {
			b.result.Note(model.CodeHeader, b.lines["tiles"], `"tiles" is true, but %v lacks a passage to a cell beside it, so this is read as no tile map`, c)
			return
		}
	}
	b.maze = tiles
}

func (b *builder) addCosts() {
	for _, it := range b.costs {
		c, cost := it.first(), int(it.numbers[2])
		earlier := b.maze.CostAt(c)
		if earlier != model.PlainCost && earlier != cost {
			b.note(model.CodeDuplicateCell, it, c, func() string { return fmt.Sprintf("%v has two costs, %d and %d", c, earlier, cost) })
			continue
		}
		err := b.maze.SetCost(c, cost)
		if err != nil {
			b.note(model.CodeSyntax, it, c, func() string { return "this cost cannot be: " + err.Error() })
		}
	}
}

// addFaults restores what only a student's cell file can say of a rectangle. Checking the maze finds it again.
func (b *builder) addFaults() {
	m := b.maze
	if !m.IsRectangle() {
		for _, key := range []string{"missing", "openings"} {
			if b.lines[key] > 0 {
				b.result.Note(model.CodeSyntax, b.lines[key], "only a whole rectangle of squares can have %q", key)
			}
		}
		return
	}
	for _, it := range b.openings {
		c, beyond := it.first(), it.second()
		if !m.Contains(c) || c.SideTo(beyond) == 0 {
			b.note(model.CodeSyntax, it, c, func() string { return fmt.Sprintf("the maze has no wall between %v and %v to open", c, beyond) })
			continue
		}
		m.Row(c.Y)[c.X] &^= c.SideTo(beyond)
	}
	for _, it := range b.missing {
		c := it.first()
		if m.Contains(c) {
			m.Row(c.Y)[c.X] = model.Missing
		}
	}
}

func (b *builder) endAt(end *item, name string) *model.Cell {
	if end == nil {
		return nil
	}
	c := end.first()
	if err := b.maze.CheckCell(c); err != nil {
		b.note(model.CodePathOutside, *end, c, func() string { return fmt.Sprintf("the %s %v", name, err) })
		return nil
	}
	return &c
}

func (b *builder) addPath() {
	steps := b.path
	for _, it := range steps {
		b.result.Path = append(b.result.Path, it.first())
	}
	b.result.StepLine = func(step int) int { return int(steps[step].line) }
}
