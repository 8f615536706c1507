package judge

import (
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
)

// Mazes agree by chance when they are small, so nothing is concluded from fewer cells than these.
const (
	fewestCellsForMany = 25 // when most mazes of a run agree
	fewestCellsForTwo  = 48 // when just two are compared
)

// So many different mazes are enough in any run. Among hundreds of small ones, many agree by chance.
const enoughMazes = 10

var (
	neverSeeded = &cause{id: "never-seeded", title: "Every run gives the same mazes",
		words: "the random generator is never seeded, or always with the same number; call srand(time(0)) once, at the start"}
	noChance = &cause{id: "no-chance", title: "Mazes repeat",
		words: "chance plays no part, as a later run gave the very same mazes: the choice of a neighbour is fixed, or the seeds are"}
	seededByClock = &cause{id: "seeded-by-clock", title: "One seed gives several mazes",
		words: "the maze depends on the clock or on other chance, as it repeats when they do; seed the generator with the seed that is given"}
	sameEachRun = &cause{id: "never-seeded", title: "Every run gives the same maze",
		words: "chance plays no part, as every run gave the very same maze: the random generator is not used, or it is never seeded anew"}
)

func canTellChance(c assignment.Case, mazes int) bool {
	rows, cols := c.Rows, c.Cols
	if c.Maze.Kind == notation.Tiles { // of which every second is a wall
		rows, cols = rows/2, cols/2
	}
	cells, isNarrow := rows*cols, min(rows, cols) < 3
	return !isNarrow && mazes >= 2 && (cells >= fewestCellsForTwo || (cells >= fewestCellsForMany && mazes > 2))
}

// canShowChance compares the mazes of one run where a program makes several, and else those of several runs.
func canShowChance(p *plan, c assignment.Case) bool {
	if c.Input.Tells("mazes") {
		return c.Has(assignment.Random) && canTellChance(c, c.Count)
	}
	return c.Has(assignment.Random) && hasRunsToCompare(p, c)
}

func judgeChance(t *trial, all []*trial) float64 {
	if t.Input.Tells("mazes") {
		return judgeVariety(t, all)
	}
	return judgeSeeds(t, all)
}

// judgeVariety asks whether the mazes of a run differ. One that seeds from the clock for each
// maze makes a new one each second, so it is not enough that some do.
func judgeVariety(t *trial, all []*trial) float64 {
	made := t.realMazes()
	isRepeated := slices.ContainsFunc(all, t.isRepeatOf)
	switch {
	case t.repeatsItsMazes():
		f := finding(results.Random, results.CodeNotRandom, "among the run's %d mazes there are only %d different ones", len(made), countDifferent(made, areEqual))
		if countDifferent(made, areEqual) == 1 {
			f = finding(results.Random, results.CodeNotRandom, "the run's %d mazes are all the same", len(made))
		}
		if slices.ContainsFunc(all, func(other *trial) bool { return slices.ContainsFunc(all, other.isRepeatOf) }) {
			noChance.give(&f)
		}
		t.add(f)
	case isRepeated && !slices.ContainsFunc(all, (*trial).repeatsItsMazes):
		f := finding(results.Random, results.CodeNotRandom, "a later run gave the very same mazes")
		f.IsWarning = true
		neverSeeded.give(&f)
		t.add(f)
	}
	return oneIf(countDifferent(made, areAlike) >= fewestDifferent(t.Count))
}

// realMazes are those that can show chance. Random walls make no random maze, and small mazes agree by chance.
func (t *trial) realMazes() []writtenMaze {
	return only(t.mazes, func(w writtenMaze) bool { return w.shape.isCarved() && t.sizeShare(&w) == 1 })
}

func fewestDifferent(mazes int) int { return min(mazes/2+1, enoughMazes) }

func (t *trial) repeatsItsMazes() bool {
	made := t.realMazes()
	return canTellChance(t.Case, len(made)) && countDifferent(made, areEqual) < fewestDifferent(len(made))
}

// isRepeatOf reports whether a trial has the very mazes of an earlier one with its input.
func (t *trial) isRepeatOf(earlier *trial) bool {
	if earlier.given != t.given || earlier.round >= t.round {
		return false
	}
	made := t.realMazes()
	return canTellChance(t.Case, len(made)) && slices.EqualFunc(made, earlier.realMazes(), areEqual)
}

// countDifferent stops counting when there are enough.
func countDifferent(mazes []writtenMaze, areSame func(a, b writtenMaze) bool) int {
	var different []writtenMaze
	for _, w := range mazes {
		isKnown := slices.ContainsFunc(different, func(known writtenMaze) bool { return areSame(known, w) })
		if !isKnown && len(different) < enoughMazes {
			different = append(different, w)
		}
	}
	return len(different)
}

func areEqual(a, b writtenMaze) bool {
	if a.meant == nil || b.meant == nil {
		return a.meant == b.meant
	}
	return a.meant.Equal(b.meant)
}

// areAlike reports whether two mazes differ by no more than their flaws, so that a flaw earns nothing.
func areAlike(a, b writtenMaze) bool {
	const cellsOfAWall = 2
	allowed := cellsOfAWall * (a.shape.flaws() + b.shape.flaws())
	for cell := range a.meant.Cells() {
		if a.meant.At(cell) != b.meant.At(cell) {
			allowed--
		}
		if allowed < 0 {
			return false
		}
	}
	return true
}

func haveOneSize(a, b assignment.Case) bool { return a.Rows == b.Rows && a.Cols == b.Cols }

// differOnlyInSeed reports whether a right program has no other reason to make other mazes in two cases.
func differOnlyInSeed(a, b assignment.Case) bool {
	a.Seed, b.Seed = nil, nil
	return haveOneSize(a, b) && b.Has(assignment.Random) && !b.WarnOnly && inputOf(a) == inputOf(b)
}

func hasRunsToCompare(p *plan, c assignment.Case) bool {
	runs := 0
	for _, other := range p.suite.Cases {
		if differOnlyInSeed(c, other) {
			runs += other.Runs
		}
	}
	return canTellChance(c, runs) && canTellChance(c, 2)
}

// judgeSeeds demands one maze for one seed, and other mazes for other seeds, or for other runs without a seed. All the
// runs of a size share the worse of those two answers: neither a fixed maze nor the clock is half right.
func judgeSeeds(t *trial, all []*trial) float64 {
	var sameSeed, otherSeed []pair
	peers := only(all, func(other *trial) bool { return differOnlyInSeed(t.Case, other.Case) })
	for i, later := range peers {
		for _, earlier := range peers[:i] {
			if t.Input.Tells("seed") && earlier.asked.seed == later.asked.seed {
				sameSeed = append(sameSeed, pair{earlier, later})
			} else {
				otherSeed = append(otherSeed, pair{earlier, later})
			}
		}
	}
	endsHere := func(p pair) bool { return p.later == t }
	changed, stayed := only(sameSeed, pair.differs), only(otherSeed, pair.agrees)
	switch {
	case slices.ContainsFunc(changed, endsHere):
		t.add(finding(results.Random, results.CodeNotRepeatable, "the seed %d gave another maze than in an earlier run", t.asked.seed))
	case len(changed) > 0: // the clock also makes two seeds agree within one second
	case slices.ContainsFunc(stayed, endsHere) && !t.Input.Tells("seed"):
		f := finding(results.Random, results.CodeNotRandom, "a later run gave the very same maze")
		if len(stayed) == len(otherSeed) {
			sameEachRun.give(&f)
		}
		t.add(f)
	case slices.ContainsFunc(stayed, endsHere):
		earlier := only(stayed, endsHere)[0].earlier
		t.add(finding(results.Random, results.CodeNotRandom, "the seeds %d and %d gave the same maze", earlier.asked.seed, t.asked.seed))
	}
	repeats := 1 - share(sameSeed, func(p pair) bool { return !p.agrees() })
	varies := 1 - share(otherSeed, func(p pair) bool { return !p.differs() })
	return min(repeats, varies)
}

// nameClockAsSeed explains mazes that differ for one seed, if they repeat with our clock and chance.
func (t *test) nameClockAsSeed() {
	for _, trial := range t.trials {
		for i, f := range trial.findings {
			if f.Code == results.CodeNotRepeatable && t.isRepeatable {
				seededByClock.give(&trial.findings[i])
			}
		}
	}
}

// pair is two runs of one size. Without a real maze from each, they neither agree nor differ.
type pair struct{ earlier, later *trial }

func (p pair) areReal() bool { return len(p.earlier.realMazes()) > 0 && len(p.later.realMazes()) > 0 }

func (p pair) agrees() bool { return p.areReal() && areEqual(p.earlier.mazes[0], p.later.mazes[0]) }

func (p pair) differs() bool { return p.areReal() && !areAlike(p.earlier.mazes[0], p.later.mazes[0]) }
