package grid

import (
	"math"
	"slices"
	"testing"
)

// eachSide calls test for every side of every cell of a grid of each kind.
func eachSide(t *testing.T, test func(t *testing.T, g Grid, c Cell, side Side, hasNeighbour bool)) {
	const rows = 14
	grids := map[string]Grid{"squares": Squares{rows, 5}, "hexagons": Hexagons{rows, 5}, "triangles": Triangles{rows, 5}, "rings": NewRings(rows)}
	for name, g := range grids {
		t.Run(name, func(t *testing.T) {
			for y := range rows {
				for x := range g.RowLength(y) {
					for _, side := range g.Sides(Cell{x, y}) {
						next := g.Next(Cell{x, y}, side)
						isInside := 0 <= next.Y && next.Y < rows && 0 <= next.X && next.X < g.RowLength(next.Y)
						test(t, g, Cell{x, y}, side, isInside)
					}
				}
			}
		})
	}
}

func isNear(p, q Point) bool { return math.Hypot(p.X-q.X, p.Y-q.Y) < 1e-9 }

func TestNeighboursShareOneEdge(t *testing.T) {
	eachSide(t, func(t *testing.T, g Grid, c Cell, side Side, hasNeighbour bool) {
		if !hasNeighbour {
			return
		}
		next := g.Next(c, side)
		back := slices.IndexFunc(g.Sides(next), func(s Side) bool { return g.Next(next, s) == c })
		if back < 0 {
			t.Fatalf("no side of %v leads back to %v", next, c)
		}
		own, other := g.Edge(c, side), g.Edge(next, g.Sides(next)[back])
		if !isNear(own.From, other.To) || !isNear(own.To, other.From) || own.Radius != -other.Radius {
			t.Fatalf("%v has the edge %v, and %v has %v", c, own, next, other)
		}
	})
}

func TestSidesRunCounterClockwiseWithinTheExtent(t *testing.T) {
	eachSide(t, func(t *testing.T, g Grid, c Cell, side Side, _ bool) {
		sides, centre, edge := g.Sides(c), g.Centre(c), g.Edge(c, side)
		following := sides[(slices.Index(sides, side)+1)%len(sides)]
		turn := (edge.From.X-centre.X)*(edge.To.Y-centre.Y) - (edge.From.Y-centre.Y)*(edge.To.X-centre.X)
		if !isNear(edge.To, g.Edge(c, following).From) || turn <= 0 {
			t.Fatalf("side %d of %v is %v", side, c, edge)
		}
		inBox := Point{min(max(edge.To.X, 0), g.Extent().X), min(max(edge.To.Y, 0), g.Extent().Y)}
		if !isNear(inBox, edge.To) {
			t.Fatalf("%v lies beyond %v", edge.To, g.Extent())
		}
	})
}

func TestAPointBesideAnEdgeIsInTheCellOnThatSide(t *testing.T) {
	eachSide(t, func(t *testing.T, g Grid, c Cell, side Side, _ bool) {
		centre, edge := g.Centre(c), g.Edge(c, side)
		toward := func(p Point, share float64) Point { return centre.plus((p.X-centre.X)*share, (p.Y-centre.Y)*share) }
		for _, inside := range []Point{centre, toward(edge.Middle, 0.99), toward(edge.From, 0.9)} {
			if got := g.CellAt(inside); got != c {
				t.Fatalf("%v is in %v, not %v", inside, c, got)
			}
		}
		if got := g.CellAt(toward(edge.Middle, 1.01)); got != g.Next(c, side) {
			t.Fatalf("beyond side %d of %v lies %v, not %v", side, c, g.Next(c, side), got)
		}
	})
}

func TestAStepChangesFewestStepsByOneAtMost(t *testing.T) {
	eachSide(t, func(t *testing.T, g Grid, c Cell, side Side, hasNeighbour bool) {
		goal := Cell{2, 7}
		change := g.FewestSteps(c, goal) - g.FewestSteps(g.Next(c, side), goal)
		if hasNeighbour && abs(change) > 1 || g.FewestSteps(c, c) != 0 {
			t.Fatalf("side %d of %v changes it by %d", side, c, change)
		}
	})
}

func TestRingsDivideAsTheyGrow(t *testing.T) {
	if got := NewRings(13).lengths; !slices.Equal(got, []int{1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96}) {
		t.Error(got)
	}
}
