package grid

import (
	"iter"
	"math"
)

// Box is an upright rectangle on the plane.
type Box struct{ Min, Max Point }

// NoBox holds no point. It is where a box that is built with With starts.
func NoBox() Box {
	far := math.Inf(1)
	return Box{Point{far, far}, Point{-far, -far}}
}

// With returns the smallest box around b and a point.
func (b Box) With(p Point) Box {
	return Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(margin float64) Box {
	return Box{b.Min.plus(-margin, -margin), b.Max.plus(margin, margin)}
}

// Size returns the width and the height.
func (b Box) Size() Point { return Point{b.Max.X - b.Min.X, b.Max.Y - b.Min.Y} }

// Nearest returns the point of the box that is nearest to p, which is p itself if the box holds it.
func (b Box) Nearest(p Point) Point {
	return Point{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// Distance returns how far two points are apart.
func (p Point) Distance(other Point) float64 {
	dx, dy := other.X-p.X, other.Y-p.Y
	return math.Sqrt(dx*dx + dy*dy)
}

// PlaceNear returns the place of row y that is level with a point, or in its direction on a round grid.
func PlaceNear(g Grid, y int, p Point) int {
	length := g.RowLength(y)
	rings, isRound := g.(Rings)
	if isRound {
		_, turn := rings.Polar(p)
		return (floor(turn*float64(length)) + length) % length
	}
	inRow := Point{p.X, g.Centre(Cell{0, y}).Y}
	return min(max(g.CellAt(inRow).X, 0), length-1)
}

// CellsIn yields the cells whose centres lie in a box. Some may lie outside the grid.
func CellsIn(g Grid, box Box) iter.Seq[Cell] {
	candidates := rowsAcross(g, box)
	rings, isRound := g.(Rings)
	if isRound {
		candidates = rings.sectorAround(box)
	}
	return func(yield func(Cell) bool) {
		for c := range candidates {
			centre := g.Centre(c)
			if box.Nearest(centre) == centre && !yield(c) {
				return
			}
		}
	}
}

// rowsAcross yields the cells in a box and a few around it, on a grid with straight rows.
func rowsAcross(g Grid, box Box) iter.Seq[Cell] {
	low, high := g.CellAt(box.Min), g.CellAt(box.Max)
	return func(yield func(Cell) bool) {
		for y := low.Y - 1; y <= high.Y+1; y++ {
			for x := low.X - 1; x <= high.X+1; x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// sectorAround yields the cells of a part of some rings that covers a box.
func (g Rings) sectorAround(box Box) iter.Seq[Cell] {
	inner, towardBox := g.Polar(box.Nearest(g.Centre(Cell{})))
	outer, first, last := inner, 0.0, 0.0
	for _, corner := range []Point{box.Min, box.Max, {box.Min.X, box.Max.Y}, {box.Max.X, box.Min.Y}} {
		radius, turn := g.Polar(corner)
		aside := math.Remainder(turn-towardBox, 1)
		outer, first, last = max(outer, radius), min(first, aside), max(last, aside)
	}
	if inner == 0 {
		first, last = 0, 1
	}
	return func(yield func(Cell) bool) {
		for y := floor(inner); y <= floor(outer); y++ {
			length := g.RowLength(y)
			start := floor((towardBox + first + 1) * float64(length))
			end := floor((towardBox + last + 1) * float64(length))
			for x := start; x <= min(end, start+length-1); x++ {
				if !yield(Cell{x % length, y}) {
					return
				}
			}
		}
	}
}
