package model

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"maze/model/grid"
	"maze/model/unionfind"
)

// Mask is a shape that cuts a maze out of its grid. It keeps its proportions, is made as large as the
// grid allows, and keeps the cells whose centres it covers. It never changes.
type Mask struct {
	name   string
	aspect float64
	covers func(x, y float64) bool
	route  *[2]grid.Point // near which its mazes begin and end, or nil
}

// NewMask returns a mask that is aspect times as wide as it is high. covers is asked about points whose
// x and y run from 0 at the bottom left to below 1.
func NewMask(name string, aspect float64, covers func(x, y float64) bool) *Mask {
	return &Mask{name: name, aspect: aspect, covers: covers}
}

// WithRoute returns the mask whose mazes have their UsualEnds on the outer wall, nearest to two points,
// as a word's are at its first letter and its last. The points are measured as for Covers.
func (k *Mask) WithRoute(entry, exit grid.Point) *Mask {
	routed := *k
	routed.route = &[2]grid.Point{entry, exit}
	return &routed
}

// Name says what the mask shows.
func (k *Mask) Name() string { return k.name }

// Aspect returns the mask's width divided by its height.
func (k *Mask) Aspect() float64 { return k.aspect }

// Covers reports whether a point belongs to the shape. Its x and y run from 0 at the bottom left to below 1.
func (k *Mask) Covers(x, y float64) bool {
	return 0 <= x && x < 1 && 0 <= y && y < 1 && k.covers(x, y)
}

// cut returns the part of a whole grid that the mask covers, joined into one piece.
func (k *Mask) cut(whole *Maze) (*Maze, error) {
	box := whole.layout.Extent()
	width := min(box.X, box.Y*k.aspect)
	height := width / k.aspect
	if whole.grid == Round && k != circle {
		// Its corners must fit into the circle, but most shapes leave those empty.
		shrink := min(1, 1.15*box.X/math.Hypot(width, height))
		width, height = width*shrink, height*shrink
	}

	m := whole.Clone()
	for c := range whole.Cells() {
		// The nudge takes centres off the shape's very edge, where processors could round differently.
		const nudge = 1.234e-7
		centre := whole.Centre(c)
		x := 0.5 + (centre.X-box.X/2)/width + nudge
		y := 0.5 + (centre.Y-box.Y/2)/height + nudge/math.Pi
		if !k.Covers(x, y) {
			m.cells[m.index(c)] = Masked
			m.isShaped = true
		}
	}
	if m.CellCount() == 0 {
		return nil, fmt.Errorf("the mask %q covers no cell of so small a maze: make it larger", k.name)
	}
	joinParts(m, whole)
	if k.route != nil {
		onGrid := func(p grid.Point) grid.Point {
			return grid.Point{X: box.X/2 + (p.X-0.5)*width, Y: box.Y/2 + (p.Y-0.5)*height}
		}
		m.ownEnds = &Ends{m.outerCellNear(onGrid(k.route[0])), m.outerCellNear(onGrid(k.route[1]))}
	}
	return m, nil
}

// outerCellNear returns the cell of the outer wall that is nearest to a point or, of two as near, the first.
func (m *Maze) outerCellNear(p grid.Point) (nearest Cell) {
	const clearlyNearer = 1e-6 // more than processors can differ by
	outside, least := m.Outside(), math.Inf(1)
	for c := range m.Cells() {
		distance := m.Centre(c).Distance(p)
		if distance < least-clearlyNearer && outside.SidesOf(c) != 0 {
			nearest, least = c, distance
		}
	}
	return nearest
}

// HasOwnEnds reports whether the maze's mask has said where its UsualEnds are.
func (m *Maze) HasOwnEnds() bool { return m.ownEnds != nil }

// joinParts gives back to a masked maze as few cells of the whole grid as it takes to make it one piece.
//
// All parts spread over the masked places at once, a step at a time. Where two of them meet, a corridor
// could be, and as in Kruskal's algorithm the shortest that join two parts are taken.
func joinParts(m, whole *Maze) {
	b := newBoard(context.Background(), whole, 0, nil)
	isKept := func(cell int) bool { return m.Contains(b.place(cell)) }

	parts := unionfind.New(b.size())
	cameFrom := make([]int32, b.size())
	distance := make([]int32, b.size())
	var reached []int32
	for cell := range b.size() {
		if isKept(cell) {
			b.visit(cell)
			reached = append(reached, int32(cell))
		}
	}

	var meetings []innerWall
	for i := 0; i < len(reached); i++ {
		cell := int(reached[i])
		for _, next := range b.neighbours(cell) {
			root, otherRoot := parts.Find(cell), parts.Find(next)
			switch {
			case root == otherRoot:
			case !b.isVisited(next):
				b.visit(next)
				cameFrom[next], distance[next] = int32(cell), distance[cell]+1
				reached = append(reached, int32(next))
				parts.Union(root, otherRoot)
			case distance[cell] == 0 && distance[next] == 0:
				parts.Union(root, otherRoot)
			default:
				meetings = append(meetings, innerWall{cell, next})
			}
		}
	}

	length := func(w innerWall) int32 { return distance[w.cell] + distance[w.neighbour] }
	slices.SortStableFunc(meetings, func(v, w innerWall) int { return cmp.Compare(length(v), length(w)) })
	for _, meeting := range meetings {
		root, otherRoot := parts.Find(meeting.cell), parts.Find(meeting.neighbour)
		if root == otherRoot {
			continue
		}
		parts.Union(root, otherRoot)
		for _, end := range []int{meeting.cell, meeting.neighbour} {
			for cell := end; !isKept(cell); cell = int(cameFrom[cell]) {
				m.cells[m.index(b.place(cell))] = whole.At(b.place(cell))
			}
		}
	}
}
