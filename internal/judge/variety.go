package judge

import (
	"slices"

	"maze/internal/marks"
	"maze/internal/suite"
	"maze/model"
)

// Mazes agree by chance when they are small, so nothing is concluded from fewer cells than these.
const (
	fewestCellsForMany = 25 // when most mazes of a run agree
	fewestCellsForTwo  = 48 // when just two are compared
)

func canTellChance(c suite.Case, mazes int) bool {
	cells := c.Rows * c.Cols
	isNarrow := min(c.Rows, c.Cols) < 3
	return !isNarrow && mazes >= 2 && (cells >= fewestCellsForTwo || (cells >= fewestCellsForMany && mazes > 2))
}

// judgeVariety asks whether the K mazes of one CS300 run differ. One that seeds from the clock for
// each maze makes a new one each second, so the mazes need not all be the same.
func (r *cs300Run) judgeVariety() {
	isAskedSize := r.rows*r.cols >= r.Case.Rows*r.Case.Cols
	// A grid that is never reset ends with no walls, and then repeats for that reason.
	if !isAskedSize || r.Has(model.CodeLoop) || !canTellChance(r.Case, len(r.mazes)) {
		return
	}
	r.pass(marks.Random)
	repeats := len(r.mazes) - len(slices.Compact(slices.Clone(r.mazes)))
	if 2*repeats > len(r.mazes)-1 {
		r.failf(marks.Random, marks.CodeNotRandom, "%d of the run's %d mazes are the same as the one before", repeats, len(r.mazes))
	}
}

// pairs calls compare for every two trials that made mazes of a size at which equal ones are no chance.
func pairs(trials []*Trial, compare func(earlier, later *Trial)) {
	isTelling := func(t *Trial) bool {
		made := suite.Case{Rows: t.rows, Cols: t.cols}
		return len(t.mazes) > 0 && canTellChance(made, len(t.mazes)+1)
	}
	for i, later := range trials {
		for _, earlier := range trials[:i] {
			if isTelling(earlier) && isTelling(later) {
				compare(earlier, later)
			}
		}
	}
}

// compareCS300 looks at runs of one case, which fell in different seconds.
func compareCS300(trials []*Trial) {
	var repeated []*Trial
	wereCompared := false
	pairs(trials, func(earlier, later *Trial) {
		if earlier.Case != later.Case {
			return
		}
		wereCompared = true
		if slices.Equal(earlier.mazes, later.mazes) && !slices.Contains(repeated, later) {
			repeated = append(repeated, later)
		}
	})
	cause := "the random generator is seeded again for each maze; seed it once, before the loop"
	if len(repeated) > 0 {
		cause = "chance plays no part: the same neighbour is always taken, or the same seed is set for each maze"
	}
	repeatsWithinARun := false
	for _, t := range trials {
		for i, f := range t.Findings {
			if f.Code == marks.CodeNotRandom {
				repeatsWithinARun = true
				if wereCompared {
					t.Findings[i].Cause = cause
				}
			}
		}
	}
	if repeatsWithinARun {
		return
	}
	for _, t := range repeated {
		t.add(marks.Finding{Aspect: marks.Random, IsWarning: true, Finding: model.Finding{
			Code: marks.CodeNotRandom, Message: "a run a second later gave the very same mazes",
			Cause: "the random generator is never seeded; call srand(time(0)) once, at the start",
		}})
	}
}

// compareECS60 demands one maze for one seed, and other mazes for other seeds.
func compareECS60(trials []*Trial) {
	isRepeatable := true
	pairs(trials, func(earlier, later *Trial) {
		a, b := earlier.Case, later.Case
		if a.Rows != b.Rows || a.Cols != b.Cols || a.Seed != b.Seed {
			return
		}
		later.pass(marks.Random)
		if earlier.mazes[0] != later.mazes[0] && !later.Has(marks.CodeNotRepeatable) {
			isRepeatable = false
			later.failf(marks.Random, marks.CodeNotRepeatable, "the seed %d gave another maze than a second before", b.Seed)
			later.last().Cause = "the clock is used in place of the third argument; call srand(seed)"
		}
	})
	if !isRepeatable {
		return // the clock also makes two seeds agree within one second
	}
	pairs(trials, func(earlier, later *Trial) {
		a, b := earlier.Case, later.Case
		if a.Rows != b.Rows || a.Cols != b.Cols || a.Seed == b.Seed {
			return
		}
		later.pass(marks.Random)
		if earlier.mazes[0] == later.mazes[0] && !later.Has(marks.CodeNotRandom) {
			later.failf(marks.Random, marks.CodeNotRandom, "the seeds %d and %d gave the same maze", a.Seed, b.Seed)
			later.last().Cause = "the third argument never reaches srand"
		}
	})
}
