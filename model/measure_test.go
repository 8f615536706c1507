package model

import (
	"testing"

	"pgregory.net/rapid"
)

func TestTurnsCountsChangesOfDirection(t *testing.T) {
	for _, test := range []struct {
		path  Path
		turns int
	}{
		{nil, 0},
		{Path{{0, 0}, {1, 0}, {2, 0}}, 0},
		{Path{{0, 0}, {1, 0}, {1, 1}}, 1},
		{Path{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}, 3},
	} {
		if got := test.path.Turns(); got != test.turns {
			t.Errorf("%v has %d turns, want %d", test.path, got, test.turns)
		}
	}
}

func TestCensusCountsEachCellsWaysOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyWalls(t)
		var withWays [5]int
		for at := range m.cells {
			ways := 0
			for side := range AllWalls.Sides() {
				if m.CanStep(m.cell(at), side) {
					ways++
				}
			}
			withWays[ways]++
		}
		if deadEnds, junctions := Census(m); deadEnds != withWays[1] || junctions != withWays[3]+withWays[4] {
			t.Fatalf("%d dead ends and %d junctions; cells by their ways out: %v", deadEnds, junctions, withWays)
		}
	})
}

func TestMeasuresAgreeWithATextbookSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 8)
		m := generate(t, rectangle(Kruskal, side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Int64().Draw(t, "seed"), 1))
		longest := 0
		for at := range m.cells {
			for cell, distance := range distances(m, m.cell(at)) {
				if m.Border(m.cell(at)) != 0 && m.Border(cell) != 0 {
					longest = max(longest, distance)
				}
			}
		}
		entry, exit, err := FarthestEnds(t.Context(), m)
		from := distances(m, entry)
		if err != nil || m.Border(entry) == 0 || m.Border(exit) == 0 || from[exit] != longest {
			t.Fatalf("%v to %v has %d steps, want %d; %v", entry, exit, from[exit], longest, err)
		}
		bands, farthest, err := DistanceBands(t.Context(), m, entry)
		for cell, distance := range from {
			if want := 1 + 254*distance/max(1, farthest); err != nil || distance > farthest || int(bands[m.index(cell)]) != want {
				t.Fatalf("%v is in band %d, want %d; %v", cell, bands[m.index(cell)], want, err)
			}
		}
	})
}
