// Package draft lets a maze be edited, with undo, at a cost that does not grow with its size.
package draft

import (
	"cmp"
	"maps"
	"sync"

	"maze/model"
)

// Version is a maze with some edits. It never changes, so goroutines can share it, and its address
// says which state of the maze a result belongs to.
type Version struct {
	base  *model.Maze
	edits changes
	whole func() *model.Maze
}

// NewVersion returns a version of a maze. Neither the maze nor the edits may change afterwards.
func NewVersion(base *model.Maze, edits Edits) *Version {
	return newVersion(base, changes{walls: edits})
}

func newVersion(base *model.Maze, edits changes) *Version {
	v := &Version{base: base, edits: edits}
	v.whole = sync.OnceValue(v.copyWithEdits)
	return v
}

// WithCosts returns the version that has some more costs. Those that its cells cannot have come to nothing.
func (v *Version) WithCosts(costs Costs) *Version { return v.with(changes{costs: costs}) }

func (v *Version) copyWithEdits() *model.Maze {
	if v.edits.isEmpty() {
		return v.base
	}
	m := v.base.Clone()
	// A tile can only lose its cost before it becomes a wall, and only get one after it has become floor.
	for cell := range v.edits.costs {
		_ = m.SetCost(cell, model.PlainCost)
	}
	for cell, walls := range v.edits.walls {
		m.Row(cell.Y)[cell.X] = walls
	}
	for cell, cost := range v.edits.costs {
		_ = m.SetCost(cell, cost)
	}
	return m
}

// Maze returns the maze with its edits made. The first call copies it, which for a huge maze is work
// for the background.
func (v *Version) Maze() *model.Maze { return v.whole() }

// Base returns the maze without the edits. It has the same size.
func (v *Version) Base() *model.Maze { return v.base }

// Shape returns a maze that has this version's cells and costs, though perhaps not its walls. A maze whose
// edits change those is a tile map or has costs, and so is small enough to be copied at once.
func (v *Version) Shape() *model.Maze {
	if v.base.IsTiles() || len(v.edits.costs) > 0 {
		return v.Maze()
	}
	return v.base
}

// Edits returns the edits of walls, for reading only.
func (v *Version) Edits() Edits { return v.edits.walls }

// Costs returns the edits of costs, for reading only.
func (v *Version) Costs() Costs { return v.edits.costs }

// Cells returns the number of places in the rows and columns, the masked ones too.
func (v *Version) Cells() int { return v.base.Rows() * v.base.Cols() }

// SameSize reports whether two versions, either of which may be nil, have the same grid, rows and columns.
func (v *Version) SameSize(other *Version) bool {
	return v != nil && other != nil && SameSize(v.base, other.base)
}

// SameSize reports whether two mazes have the same grid, rows and columns.
func SameSize(a, b *model.Maze) bool {
	return a.Grid() == b.Grid() && a.Rows() == b.Rows() && a.Cols() == b.Cols()
}

func (v *Version) view() model.View { return model.View{Maze: v.base, Edits: v.edits.walls} }

// At is model.Maze's At.
func (v *Version) At(c model.Cell) model.Walls { return v.view().At(c) }

// Step is model.Maze's Step.
func (v *Version) Step(c model.Cell, side model.Walls) (model.Cell, bool) {
	return v.view().Step(c, side)
}

// CanStep is model.Maze's CanStep.
func (v *Version) CanStep(c model.Cell, side model.Walls) bool {
	_, isOpen := v.Step(c, side)
	return isOpen
}

// CostAt is model.Maze's CostAt.
func (v *Version) CostAt(c model.Cell) int { return cmp.Or(v.edits.costs[c], v.base.CostAt(c)) }

// with returns the version that has some more edits. One that restores a cell takes its edit away.
func (v *Version) with(more changes) *Version {
	edits := v.edits.then(more)
	maps.DeleteFunc(edits.walls, func(c model.Cell, walls model.Walls) bool { return walls == v.base.At(c) })
	maps.DeleteFunc(edits.costs, func(c model.Cell, cost int) bool { return cost == v.base.CostAt(c) })
	return newVersion(v.base, edits)
}

// stateOf returns what this version has wherever some changes would change it.
func (v *Version) stateOf(wanted changes) changes {
	state := changes{Edits{}, Costs{}}
	for cell := range wanted.walls {
		state.walls[cell] = v.At(cell)
	}
	for cell := range wanted.costs {
		state.costs[cell] = v.CostAt(cell)
	}
	return state
}
