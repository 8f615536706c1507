package model

import (
	"context"
	"slices"
)

// diagnoseShaped is Check for a maze that is no rectangle. No file can give such a maze a disputed wall
// or a missing cell, so its only faults are loops and regions that are cut off.
func diagnoseShaped(ctx context.Context, m *Maze, lineOf func(Cell) int) Diagnosis {
	c := checker{maze: m, lineOf: lineOf}
	f := newForest(newBoard(ctx, m, 0, nil))
	var regions [][]int
	for cell := 0; cell < f.size() && !f.cancelled(); cell++ {
		if !f.isVisited(cell) {
			regions = append(regions, f.grow(cell))
		}
	}
	if ctx.Err() != nil {
		return Diagnosis{}
	}
	if !m.allowsLoops {
		c.addLoops(f)
	}
	if len(regions) > 1 {
		c.addCutOff(f, regions)
	}
	return c.Diagnosis
}

// addLoops reports each passage that is no branch of a tree.
func (c *checker) addLoops(f *forest) {
	for cell := range f.size() {
		for _, next := range f.openNeighbours(cell) {
			isBranch := f.parent[cell] == next || f.parent[next] == cell
			if cell < next && !isBranch {
				c.Findings.Add(CodeLoop, func() Finding { return c.describeLoop(f.pathTo(cell), f.pathTo(next)) })
			}
		}
	}
}

// addCutOff reports every region but the largest.
func (c *checker) addCutOff(f *forest, regions [][]int) {
	largest := slices.MaxFunc(regions, func(a, b []int) int { return len(a) - len(b) })
	c.CutOff = make([]bool, len(c.maze.cells))
	for _, region := range regions {
		if region[0] == largest[0] {
			continue
		}
		for _, cell := range region {
			c.CutOff[c.maze.index(f.place(cell))] = true
		}
		c.Findings.Add(CodeUnreachable, func() Finding { return c.describeRegion(f.place(region[0]), len(region)) })
	}
}
