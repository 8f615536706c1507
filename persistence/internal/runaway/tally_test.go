package runaway

import (
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestATallyCountsAsASetWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var tally Tally
		seen := map[model.Cell]bool{}
		repeats, strays := 0, 0
		coordinate := rapid.SampledFrom([]int{-1, 0, 1, 7, 8, 9, 64, 1000, model.MaxCells})
		for range 200 {
			c := model.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
			if tally.Add(c) != seen[c] {
				t.Fatalf("%v has come before: %v", c, seen[c])
			}
			switch {
			case min(c.X, c.Y) < 0 || max(c.X, c.Y) == model.MaxCells:
				strays++
			case seen[c]:
				repeats++
			default:
				seen[c] = true
			}
		}
		if tally.Distinct != len(seen) || tally.Repeats != repeats || tally.Strays != strays {
			t.Fatalf("%+v, want %d distinct, %d repeats and %d strays", tally, len(seen), repeats, strays)
		}
	})
}

func TestASearchThatLogsEveryMoveIsNoRunaway(t *testing.T) {
	search := Tally{Distinct: 50_000_000, Repeats: 200_000_000}
	loop := Tally{Distinct: 2, Repeats: 1_100_000}
	if search.TooManyRepeats() || !loop.TooManyRepeats() {
		t.Errorf("the search is a runaway: %v; the loop: %v", search.TooManyRepeats(), loop.TooManyRepeats())
	}
}
