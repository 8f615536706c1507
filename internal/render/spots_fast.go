package render

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"maze/model"
	"maze/model/grid"
)

// spot says where in which cell a pixel lies. With small cells, that is all it takes to colour it.
type spot struct {
	x, y int32 // the cell, which may lie outside the grid
	nearness
}

// nearness says how far a point is from a wall and from a path, in 256ths of a corridor, if its cell has them.
type nearness struct {
	sides  model.Walls // those that are nearest
	toWall uint8
	toPath [6]uint8 // for a path from the centre to each side, in the order of packedSides
}

// packedSides returns a set of sides as the lowest six bits.
func packedSides(sides model.Walls) uint8 {
	return uint8(sides&model.AllWalls | sides&(model.UpSlant|model.DownSlant)>>1)
}

// A scanner fills in the spots of a row of pixels: from a point on, and then a step farther right each.
// It finds what the grid's CellAt would, but from tables.
type scanner func(spots []spot, from grid.Point, step float64)

func scannerFor(m *model.Maze) scanner {
	rings, isRound := m.Layout().(grid.Rings)
	if isRound {
		return newRingScanner(rings, m.Rows()).scan
	}
	return patterns[m.Grid()]().scan
}

// nearnessIn measures a point in a cell that has a centre, and an edge for each of its sides.
func nearnessIn(centre, p grid.Point, sides []grid.Side, edgeOf func(grid.Side) grid.Edge) (n nearness) {
	const tie = 5 // at a corner, either wall covers the point
	to := func(a, b grid.Point) uint8 {
		return uint8(min(255, 256*math.Sqrt(squaredDistanceToLine(Point(p), Point(a), Point(b)))))
	}
	var toWalls [6]uint8
	for i, side := range sides {
		edge := edgeOf(side)
		toWalls[i] = to(edge.From, edge.To)
		n.toPath[bits.TrailingZeros8(packedSides(model.Walls(side)))] = to(centre, edge.Middle)
	}
	n.toWall = slices.Min(toWalls[:len(sides)])
	for i, side := range sides {
		n.sides |= model.Walls(side).If(toWalls[i]-n.toWall < tie)
	}
	return n
}

const patternSide = 128

// pattern holds the spots of two rows of two cells, after which a grid with straight rows repeats.
type pattern struct {
	size  grid.Point
	spots [patternSide][patternSide]spot
}

var patterns = map[model.Grid]func() *pattern{
	model.Square:   sync.OnceValue(func() *pattern { return newPattern(grid.Squares{}) }),
	model.Hex:      sync.OnceValue(func() *pattern { return newPattern(grid.Hexagons{}) }),
	model.Triangle: sync.OnceValue(func() *pattern { return newPattern(grid.Triangles{}) }),
}

func newPattern(g grid.Grid) *pattern {
	first, again := g.Centre(grid.Cell{}), g.Centre(grid.Cell{X: 2, Y: 2})
	p := &pattern{size: grid.Point{X: again.X - first.X, Y: again.Y - first.Y}}
	for y := range patternSide {
		for x := range patternSide {
			at := grid.Point{X: (float64(x) + 0.5) / patternSide * p.size.X, Y: (float64(y) + 0.5) / patternSide * p.size.Y}
			c := g.CellAt(at)
			edgeOf := func(side grid.Side) grid.Edge { return g.Edge(c, side) }
			p.spots[y][x] = spot{int32(c.X), int32(c.Y), nearnessIn(g.Centre(c), at, g.Sides(c), edgeOf)}
		}
	}
	return p
}

// Positions along a row are whole numbers with this many bits after the point.
const fractionBits = 32

func toFixed(x float64) int64 { return int64(math.Ceil(x * (1 << fractionBits))) }

// wholeAndPart splits a position into its whole number, and which of some equal parts it is in.
func wholeAndPart(position int64, parts uint64) (int32, uint64) {
	return int32(position >> fractionBits), uint64(uint32(position)) * parts >> fractionBits
}

func (p *pattern) scan(spots []spot, from grid.Point, step float64) {
	up, y := wholeAndPart(toFixed(from.Y/p.size.Y), patternSide)
	row := &p.spots[y]
	position, stride := toFixed(from.X/p.size.X), toFixed(step/p.size.X)
	for i := range spots {
		across, x := wholeAndPart(position, patternSide)
		found, s := &row[x%patternSide], &spots[i]
		s.x = found.x + 2*across
		s.y = found.y + 2*up
		s.nearness = found.nearness
		position += stride
	}
}
