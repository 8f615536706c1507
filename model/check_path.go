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
	if len(path) == 0 {
		return Findings{{Code: CodePathEnds, Message: "the path has no cells"}}, ctx.Err()
	}
	findings := pathFaults(m, path, ends, lineOf)
	if len(findings) == 0 {
		return nil, ctx.Err()
	}
	// A lone fault can fit a mistake by chance, and no such mistake makes a path longer than its maze.
	if findings.Count() > 1 && len(path) <= len(m.cells) {
		if cause := likelyPathCause(m, path, ends); cause != "" {
			return findings.Explain(cause), ctx.Err()
		}
	}
	if keepsDeadEnds(ctx, m, path, ends) {
		findings = findings.onePerCode()
		findings[0].Cause = "the path keeps its dead ends; write only the cells left on the stack at the exit"
	}
	return findings, ctx.Err()
}

// pathChecker collects the findings about one path.
type pathChecker struct {
	maze     *Maze
	path     Path
	lineOf   func(step int) int
	visited  []bool
	findings Findings
}

// pathFaults checks a path that is not empty.
func pathFaults(m *Maze, path Path, ends *Ends, lineOf func(step int) int) Findings {
	if lineOf == nil {
		lineOf = func(int) int { return 0 }
	}
	c := pathChecker{maze: m, path: path, lineOf: lineOf, visited: make([]bool, len(m.cells))}
	if ends != nil {
		c.checkEnd(0, "starts", "entry", ends.Entry)
	}
	for step := range path {
		c.checkStep(step)
	}
	if ends != nil {
		c.checkEnd(len(path)-1, "stops", "exit", ends.Exit)
	}
	return c.findings
}

func (c *pathChecker) checkEnd(step int, verb, end string, want Cell) {
	cell := c.path[step]
	if cell != want {
		message := fmt.Sprintf("the path %s at %v, but its %s is %v", verb, cell, end, want)
		c.findings = append(c.findings, Finding{Code: CodePathEnds, Line: c.lineOf(step), Cells: Path{cell}, Message: message})
	}
}

func (c *pathChecker) checkStep(step int) {
	m := c.maze
	cell, before := c.path[step], c.path[max(0, step-1)]
	finding := func(format string, values ...any) Finding {
		return Finding{Line: c.lineOf(step), Cells: Path{cell, before}, Message: fmt.Sprintf(format, values...)}
	}
	if !m.Contains(cell) {
		c.findings.Add(CodePathOutside, func() Finding { return finding("%v", m.CheckCell(cell)) })
		return
	}
	if c.visited[m.index(cell)] {
		c.findings.Add(CodePathRepeat, func() Finding {
			firstLine := c.lineOf(slices.Index(c.path, cell))
			repeat := finding("the path comes back to %v, where it already was%s", cell, onLine(firstLine))
			repeat.OtherLine = firstLine
			return repeat
		})
	}
	c.visited[m.index(cell)] = true

	// A step back into the maze is part of the step out, which has its finding.
	if before == cell || !m.Contains(before) {
		return
	}
	side := before.SideTo(cell)
	if side == 0 {
		c.findings.Add(CodePathJump, func() Finding {
			return finding("the path jumps from %v to %v, which are not neighbours", before, cell)
		})
	} else if m.surelyWalled(before, side) {
		c.findings.Add(CodePathWall, func() Finding {
			return finding("the step from %v to %v goes through a wall", before, cell)
		})
	}
}
