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
	if lineOf == nil {
		lineOf = func(int) int { return 0 }
	}
	p := pathCase{m, path, ends, lineOf}
	faults := p.faults()
	// The known causes are slips in a course's program, and those make rectangles.
	if len(faults) == 0 || !m.IsRectangle() {
		return faults, ctx.Err()
	}
	return p.explain(ctx, faults), ctx.Err()
}

// pathChecker collects the findings about one path.
type pathChecker struct {
	pathCase
	visited  []bool
	findings Findings
}

// faults returns the path's faults, without their causes.
func (p pathCase) faults() Findings {
	c := pathChecker{pathCase: p, visited: make([]bool, len(p.maze.cells))}
	if p.ends != nil && p.path[0] != p.ends.Entry {
		c.findings = append(c.findings, p.describeEnd(0, true, "entry", p.ends.Entry))
	}
	for step := range p.path {
		c.checkStep(step)
	}
	last := len(p.path) - 1
	if p.ends != nil && p.path[last] != p.ends.Exit {
		c.findings = append(c.findings, p.describeEnd(last, false, "exit", p.ends.Exit))
	}
	return c.findings
}

func (p pathCase) describeEnd(step int, isFirst bool, end string, want Cell) Finding {
	verb := "stops"
	if isFirst {
		verb = "starts"
	}
	message := fmt.Sprintf("the path %s at %v, but its %s is %v", verb, p.path[step], end, want)
	return Finding{Code: CodePathEnds, Line: p.lineOf(step), Cells: Path{p.path[step]}, Message: message}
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
	side := m.SideTo(before, cell)
	switch {
	case side == 0:
		c.add(CodePathJump, step)
	case !m.IsRectangle():
		if !m.AreJoined(before, cell) {
			c.add(CodePathWall, step)
		}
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
