package model

import (
	"context"
	"slices"
)

// likelyPathCause names the mistake in writing a path that explains all its faults, or returns "".
func likelyPathCause(m *Maze, path Path, ends *Ends) string {
	mended := slices.Clone(path)
	mendedJoins := func(ends *Ends) bool { return len(pathFaults(m, mended, ends, nil)) == 0 }

	slices.Reverse(mended)
	if mendedJoins(ends) {
		return "the path is reversed; a stack pops the exit first"
	}

	mistakes := []struct {
		cause string
		undo  func(Cell) Cell
	}{
		{"the path is written as y x; the column x comes first", func(c Cell) Cell { return Cell{c.Y, c.X} }},
		{"coordinates are counted from 1; they start at 0", func(c Cell) Cell { return Cell{c.X - 1, c.Y - 1} }},
		{"y is counted from the top; row 0 is at the bottom", func(c Cell) Cell { return Cell{c.X, m.rows - 1 - c.Y} }},
	}
	for _, mistake := range mistakes {
		for i, cell := range path {
			mended[i] = mistake.undo(cell)
		}
		if mendedJoins(ends) {
			return mistake.cause
		}
		// The mistake may have reached the file's name, and so the ends, as well.
		if ends != nil && mendedJoins(&Ends{mistake.undo(ends.Entry), mistake.undo(ends.Exit)}) {
			return mistake.cause
		}
	}
	return ""
}

// keepsDeadEnds reports whether the path is the log of a correct search: every new cell is reached
// from an earlier one, and some lie off the way to the exit.
func keepsDeadEnds(ctx context.Context, m *Maze, path Path, ends *Ends) bool {
	ownEnds := Ends{path[0], path[len(path)-1]}
	if ends != nil && *ends != ownEnds {
		return false
	}
	visited := make([]bool, len(m.cells))
	distinct := 0
	for step, cell := range path {
		if !m.Contains(cell) {
			return false
		}
		if visited[m.index(cell)] {
			// A search may jump back to an earlier cell, but it does not step through a wall.
			side := cell.SideTo(path[step-1])
			if side != 0 && !m.CanStep(cell, side) {
				return false
			}
			continue
		}
		if step > 0 && !isOpenToVisited(m, cell, visited) {
			return false
		}
		visited[m.index(cell)] = true
		distinct++
	}
	shortest, err := Solve(ctx, m, Queue, ownEnds.Entry, ownEnds.Exit, nil)
	return err == nil && distinct > len(shortest.Path)
}

func isOpenToVisited(m *Maze, cell Cell, visited []bool) bool {
	for side := range AllWalls.Sides() {
		if m.CanStep(cell, side) && visited[m.index(cell.Next(side))] {
			return true
		}
	}
	return false
}
