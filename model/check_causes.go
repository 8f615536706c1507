package model

import (
	"context"
	"slices"
)

// CauseTransposed is the cause of a maze's faults when x holds the row and y the column.
// It also explains a header that seems to have M and N swapped.
const CauseTransposed = "x and y are swapped; x is the column and y is the row"

// A slip is a mistake made in every cell, with the way to undo it.
var slips = []struct {
	cause     string
	walls     func(Walls) Walls
	transpose bool
}{
	{"0 and 1 are inverted; 1 means a wall", func(w Walls) Walls { return w ^ AllWalls }, false},
	{"u and d are swapped, or y is counted from the top; u faces y+1", swapping(Up | Down), false},
	{"l and r are swapped; r faces x+1", swapping(Left | Right), false},
	{CauseTransposed, swapping(0), true},
	{"x and y are swapped, and rows are counted from the top; x is the column, and row 0 is at the bottom", swapping(Up | Down), true},
}

func swapping(pair Walls) func(Walls) Walls {
	return func(w Walls) Walls { return w&^pair | (w & pair).Opposite() }
}

// likelyCause names the slip that, undone, leaves a perfect maze. It returns "" if there is none.
func likelyCause(ctx context.Context, m *Maze, faults int) string {
	if slices.Contains(m.cells, Missing) {
		return ""
	}
	isPerfect := func(rows, cols int, read func(Cell) Walls) bool {
		mended := &Maze{rows: rows, cols: cols}
		if !mended.fillIfSound(read) {
			return false
		}
		d, err := Check(ctx, mended, nil)
		return err == nil && len(d.Findings) == 0
	}
	for _, slip := range slips {
		rows, cols := m.rows, m.cols
		read := func(c Cell) Walls { return slip.walls(m.At(c)) }
		if slip.transpose {
			rows, cols = cols, rows
			read = func(c Cell) Walls { return slip.walls(m.At(Cell{c.Y, c.X})) }
		}
		if isPerfect(rows, cols, read) {
			return slip.cause
		}
	}
	// A few disputed walls are better shown one by one.
	if faults > 2*listedPerCode && isPerfect(m.rows, m.cols, m.sureWalls) {
		return "a wall is knocked down in one cell only; its neighbour must lose it too"
	}
	return ""
}

// sureWalls returns the walls of a cell that no neighbour disputes.
func (m *Maze) sureWalls(c Cell) (walls Walls) {
	for side := range AllWalls.Sides() {
		walls |= side.If(m.surelyWalled(c, side))
	}
	return walls
}

// fillIfSound reads the cells in order, and gives up at the first gap or disputed wall.
func (m *Maze) fillIfSound(read func(Cell) Walls) bool {
	for at := range m.rows * m.cols {
		cell := m.cell(at)
		walls := read(cell)
		if m.Border(cell)&^walls != 0 {
			return false
		}
		for side := range ((Left | Down) &^ m.Border(cell)).Sides() {
			if walls&side != m.At(cell.Next(side)).Opposite()&side {
				return false
			}
		}
		m.cells = append(m.cells, walls)
	}
	return true
}
