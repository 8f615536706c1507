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
	if !m.Contains(cell) {
		c.add(CodePathOutside, step)
		return
	}
	if c.visited[m.index(cell)] {
		c.add(CodePathRepeat, step)
	}
	c.visited[m.index(cell)] = true

	// A step back into the maze is part of the step out, which has its finding.
	if before == cell || !m.Contains(before) {
		return
	}
	side := before.SideTo(cell)
	switch {
	case side == 0:
		c.add(CodePathJump, step)
	case m.isOpen(before, side): // as nearly every step is
	case m.surelyWalled(before, side):
		c.add(CodePathWall, step)
	}
}

func (c *pathChecker) add(code Code, step int) {
	c.findings.Add(code, func() Finding { return c.describe(code, step) })
}

func (c *pathChecker) describe(code Code, step int) Finding {
	cell, before := c.path[step], c.path[max(0, step-1)]
	f := Finding{Line: c.lineOf(step), Cells: Path{cell, before}}
	switch code {
	case CodePathOutside:
		f.Message = c.maze.CheckCell(cell).Error()
	case CodePathRepeat:
		f.OtherLine = c.lineOf(slices.Index(c.path, cell))
		f.Message = fmt.Sprintf("the path comes back to %v, where it already was%s", cell, onLine(f.OtherLine))
	case CodePathJump:
		f.Message = fmt.Sprintf("the path jumps from %v to %v, which are not neighbours", before, cell)
	case CodePathWall:
		f.Message = fmt.Sprintf("the step from %v to %v goes through a wall", before, cell)
	}
	return f
}
