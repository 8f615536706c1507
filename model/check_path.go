package model

import (
	"context"
	"fmt"
	"slices"
)

// Ends are the two cells that a path joins.
type Ends struct{ Entry, Exit Cell }

// CheckPath finds the wrong steps of a path, in order. ends are the cells that it should join, and
// lineOf gives the line of the file on which a step stands; either may be nil.
func CheckPath(ctx context.Context, m *Maze, path Path, ends *Ends, lineOf func(step int) int) (Findings, error) {
	if lineOf == nil {
		lineOf = func(int) int { return 0 }
	}
	findings := pathFaults(m, path, ends, lineOf)
	// A lone fault can fit a slip by chance, and no slip makes a path longer than its maze.
	if findings.Count() > 1 && len(path) <= len(m.cells) {
		if cause := likelyPathSlip(m, path, ends); cause != "" {
			return findings.Explain(cause), ctx.Err()
		}
	}
	if len(findings) > 0 && len(path) > 0 && keepsDeadEnds(ctx, m, path, ends) {
		findings = findings.onePerCode()
		findings[0].Cause = "the path keeps its dead ends; write only the cells left on the stack at the exit"
	}
	return findings, ctx.Err()
}

func pathFaults(m *Maze, path Path, ends *Ends, lineOf func(step int) int) (findings Findings) {
	if len(path) == 0 {
		return Findings{{Code: CodePathEnds, Message: "the path has no cells"}}
	}
	wrongEnd := func(step int, verb, end string, want Cell) {
		if path[step] != want {
			findings = append(findings, Finding{Code: CodePathEnds, Line: lineOf(step), Cells: Path{path[step]},
				Message: fmt.Sprintf("the path %s at %v, but its %s is %v", verb, path[step], end, want)})
		}
	}
	if ends != nil {
		wrongEnd(0, "starts", "entry", ends.Entry)
	}
	visited := make([]bool, len(m.cells))
	for step, cell := range path {
		before := path[max(0, step-1)]
		fault := func(code Code, message func() string) {
			findings.Add(code, func() Finding {
				return Finding{Line: lineOf(step), Cells: Path{cell, before}, Message: message()}
			})
		}
		if !m.Contains(cell) {
			fault(CodePathOutside, func() string { return m.CheckCell(cell).Error() })
			continue
		}
		if visited[m.index(cell)] {
			findings.Add(CodePathRepeat, func() Finding {
				first := lineOf(slices.Index(path, cell))
				return Finding{Line: lineOf(step), OtherLine: first, Cells: Path{cell, before},
					Message: fmt.Sprintf("the path comes back to %v, where it already was%s", cell, onLine(first))}
			})
		}
		switch side := before.SideTo(cell); {
		case before == cell || !m.Contains(before): // a step back in is part of the step out
		case side == 0:
			fault(CodePathJump, func() string {
				return fmt.Sprintf("the path jumps from %v to %v, which are not neighbours", before, cell)
			})
		case m.surelyWalled(before, side):
			fault(CodePathWall, func() string { return fmt.Sprintf("the step from %v to %v goes through a wall", before, cell) })
		}
		visited[m.index(cell)] = true
	}
	if ends != nil {
		wrongEnd(len(path)-1, "stops", "exit", ends.Exit)
	}
	return findings
}

// likelyPathSlip names the mistake in writing a path that explains all its faults, or returns "".
func likelyPathSlip(m *Maze, path Path, ends *Ends) string {
	isRight := func(p Path, e *Ends) bool { return len(pathFaults(m, p, e, func(int) int { return 0 })) == 0 }

	mended := slices.Clone(path)
	if slices.Reverse(mended); isRight(mended, ends) {
		return "the path is reversed; a stack pops the exit first"
	}
	for _, slip := range []struct {
		cause string
		undo  func(Cell) Cell
	}{
		{"the path is written as y x; the column x comes first", func(c Cell) Cell { return Cell{c.Y, c.X} }},
		{"coordinates are counted from 1; they start at 0", func(c Cell) Cell { return Cell{c.X - 1, c.Y - 1} }},
		{"y is counted from the top; row 0 is at the bottom", func(c Cell) Cell { return Cell{c.X, m.rows - 1 - c.Y} }},
	} {
		for i, cell := range path {
			mended[i] = slip.undo(cell)
		}
		// The slip may have reached the file's name, and so the ends, as well.
		if isRight(mended, ends) || ends != nil && isRight(mended, &Ends{slip.undo(ends.Entry), slip.undo(ends.Exit)}) {
			return slip.cause
		}
	}
	return ""
}

// keepsDeadEnds reports whether the path is the log of a correct search: every new cell is reached
// from an earlier one, and some lie off the way to the exit.
func keepsDeadEnds(ctx context.Context, m *Maze, path Path, ends *Ends) bool {
	own := Ends{path[0], path[len(path)-1]}
	if ends != nil && *ends != own {
		return false
	}
	visited, distinct := make([]bool, len(m.cells)), 0
	for step, cell := range path {
		if !m.Contains(cell) {
			return false
		}
		if visited[m.index(cell)] {
			if side := cell.SideTo(path[step-1]); side != 0 && !m.CanStep(cell, side) {
				return false
			}
			continue
		}
		reached := step == 0
		for side := range AllWalls.Sides() {
			reached = reached || m.CanStep(cell, side) && visited[m.index(cell.Next(side))]
		}
		if !reached {
			return false
		}
		visited[m.index(cell)] = true
		distinct++
	}
	solution, err := Solve(ctx, m, Queue, own.Entry, own.Exit, nil)
	return err == nil && distinct > len(solution.Path)
}
