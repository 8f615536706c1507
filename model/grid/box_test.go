package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestCellsInFindsEachCellOfABoxOnce(t *testing.T) {
	const rows = 9
	rapid.Check(t, func(t *rapid.T) {
		g := rapid.SampledFrom([]Grid{Squares{rows, 12}, Hexagons{rows, 12}, Triangles{rows, 12}, NewRings(rows)}).Draw(t, "grid")
		place := rapid.Float64Range(-3, 21)
		box := NoBox()
		for range 2 {
			box = box.With(Point{place.Draw(t, "x"), place.Draw(t, "y")})
		}
		found := slices.Collect(CellsIn(g, box))
		for y := range rows {
			for x := range g.RowLength(y) {
				c := Cell{x, y}
				at := slices.Index(found, c)
				isInBox := box.Nearest(g.Centre(c)) == g.Centre(c)
				if isInBox != (at >= 0) || slices.Contains(found[at+1:], c) {
					t.Fatalf("%v is in the box: %v, and the cells are %v", c, isInBox, found)
				}
			}
		}
	})
}
