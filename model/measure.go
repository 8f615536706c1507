package model

import (
	"context"
	"math"

	"maze/model/grid"
)

// Census counts the cells with one way out, and those with three or more.
func Census(m *Maze) (deadEnds, junctions int) {
	if m.IsRectangle() {
		return censusTuned(m)
	}
	return census(m)
}

func census(m *Maze) (deadEnds, junctions int) {
	for c := range m.Cells() {
		ways := m.passages(c).count()
		if ways == 1 {
			deadEnds++
		} else if ways >= 3 {
			junctions++
		}
	}
	return deadEnds, junctions
}

// Turns counts the cells in which a path bends by more than an eighth of a circle, so that following
// a ring is no turn.
func (m *Maze) Turns(path Path) int {
	if m.IsRectangle() {
		return path.Turns()
	}
	heading := func(from, to grid.Point) float64 { return math.Atan2(to.Y-from.Y, to.X-from.X) }
	turns := 0
	for i := 2; i < len(path); i++ {
		before := heading(m.Centre(path[i-2]), m.Centre(path[i-1]))
		after := heading(m.Centre(path[i-1]), m.Centre(path[i]))
		if math.Cos(after-before) < math.Cos(math.Pi/4) {
			turns++
		}
	}
	return turns
}

// DistanceBands grades every cell, row by row, by its distance from a cell: 1 for that cell, 255 for
// the farthest, and 0 where there is no way. It also returns the greatest distance in steps.
func DistanceBands(ctx context.Context, m *Maze, from Cell) (bands []uint8, farthest int, err error) {
	if err := m.CheckCell(from); err != nil {
		return nil, 0, err
	}
	if m.IsRectangle() {
		bands, farthest = distanceBandsTuned(ctx, m, from)
	} else {
		bands, farthest = distanceBands(ctx, m, from)
	}
	return bands, farthest, ctx.Err()
}

func distanceBands(ctx context.Context, m *Maze, from Cell) (bands []uint8, farthest int) {
	f := newForest(newBoard(ctx, m, 0, nil))
	reached := f.grow(f.number(from))
	farthest = f.depth[reached[len(reached)-1]]
	bands = make([]uint8, len(m.cells))
	for _, cell := range reached {
		bands[m.index(f.place(cell))] = bandOf(f.depth[cell], farthest)
	}
	return bands, farthest
}

func bandOf(distance, farthest int) uint8 {
	return uint8(1 + 254*int64(distance)/int64(max(1, farthest)))
}

// FarthestEnds returns the two cells on the outer wall with the longest way between them. The one
// farthest from any cell is one of the two, and the one farthest from that is the other. This is
// exact for a perfect maze; for another, it is a long way within the region of the first cell.
// In a tile map, any tile of the largest room will do.
func FarthestEnds(ctx context.Context, m *Maze) (entry, exit Cell, err error) {
	if m.IsRectangle() {
		entry, exit = farthestEndsTuned(ctx, m)
	} else {
		entry, exit = farthestEnds(ctx, m)
	}
	return entry, exit, ctx.Err()
}

func farthestEnds(ctx context.Context, m *Maze) (entry, exit Cell) {
	outside := m.Outside()
	farthestFrom := func(from Cell) (farthest Cell) {
		f := newForest(newBoard(ctx, m, 0, nil))
		for _, cell := range f.grow(f.number(from)) {
			if m.isTiles || outside.SidesOf(f.place(cell)) != 0 {
				farthest = f.place(cell)
			}
		}
		return farthest
	}
	entry = farthestFrom(m.UsualEnds().Entry)
	return entry, farthestFrom(entry)
}

// UsualEnds returns an entry and an exit for when none are chosen: the lowest cell, at the left, and the
// highest, at the right. In a round maze that has its middle, the exit is there. In a tile map,
// both are in the largest room. A word runs from its first letter to its last.
func (m *Maze) UsualEnds() Ends {
	if m.HasOwnEnds() {
		return *m.ownEnds
	}
	if m.IsRectangle() {
		return Ends{Cell{0, 0}, Cell{m.cols - 1, m.rows - 1}}
	}
	if m.isTiles {
		return m.endsOf(m.largestRoom())
	}
	var ends Ends
	lowest, highest := math.Inf(1), math.Inf(-1)
	for c := range m.Cells() {
		// Among rows the first and the last cell will do, but rings lie around each other.
		height := float64(m.index(c))
		if m.grid == Round {
			centre := m.Centre(c)
			height = centre.Y + centre.X/1e6 // a slight tilt settles ties
		}
		if height < lowest {
			ends.Entry, lowest = c, height
		}
		if height > highest {
			ends.Exit, highest = c, height
		}
	}
	if m.grid == Round && m.Contains(Cell{}) && ends.Entry != (Cell{}) {
		ends.Exit = Cell{}
	}
	return ends
}

// Outside tells a maze's outer wall from the walls around its holes, such as the inside of a letter O.
type Outside struct {
	maze     *Maze
	isMasked []bool // row by row, the masked places that are no hole; nil for a rectangle or a tile map
}

// Outside finds what lies outside the maze. It takes as long as a look at every cell.
func (m *Maze) Outside() Outside {
	o := Outside{maze: m}
	if m.IsRectangle() || m.isTiles {
		return o
	}
	o.isMasked = make([]bool, len(m.cells))
	var waiting []Cell
	reach := func(c Cell) {
		if m.At(c) == Masked && m.isOnGrid(c) && !o.isMasked[m.index(c)] {
			o.isMasked[m.index(c)] = true
			waiting = append(waiting, c)
		}
	}
	for at, walls := range m.cells {
		c := m.cell(at)
		if walls == Masked && m.isOnGrid(c) && o.SidesOf(c) != 0 {
			reach(c)
		}
		for len(waiting) > 0 {
			last := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			for side := range m.Sides(last).SidesAndSlants() {
				reach(m.Beside(last, side))
			}
		}
	}
	return o
}

// SidesOf returns the sides of a cell that face the outside.
func (o Outside) SidesOf(c Cell) (sides Walls) {
	m := o.maze
	for side := range m.Sides(c).SidesAndSlants() {
		beside := m.Beside(c, side)
		isOutside := !m.isOnGrid(beside) || o.isMasked != nil && o.isMasked[m.index(beside)]
		sides |= side.If(isOutside)
	}
	return sides
}
