package judge

import (
	"fmt"
	"slices"

	"maze/internal/marks"
	"maze/internal/suite"
	"maze/model"
)

// From this size up, a maze is large enough for a slow method or a fixed array to matter.
const fewestLargeCells = 500

// pattern is something that failing cases can have in common, with the mistake that it points to.
type pattern struct {
	holds func(suite.Case) bool
	cause string
}

var patterns = []pattern{
	{func(c suite.Case) bool { return c.Rows != c.Cols },
		"it fails only when rows and columns differ: M and N are swapped somewhere, or x and y are"},
	{func(c suite.Case) bool { return c.Cols > c.Rows },
		"it fails only with more columns than rows: M and N are swapped somewhere, or x and y are"},
	{func(c suite.Case) bool { return c.Rows > c.Cols },
		"it fails only with more rows than columns: M and N are swapped somewhere, or x and y are"},
	{func(c suite.Case) bool { return c.Entry != [2]int{} },
		"it fails only when the entry is not (0,0): the entry that was read is not the one used"},
	{func(c suite.Case) bool { return c.Count == 1 },
		"it fails only with K = 1: the maze ID must be asked for then too"},
	{func(c suite.Case) bool { return c.Count > 1 },
		"it fails only with more than one maze: each needs a file, a grid and a stack of its own"},
	{func(c suite.Case) bool { return c.Solve > 1 },
		"it fails only for a maze ID above 1: is the chosen maze the one that is solved?"},
	{func(c suite.Case) bool { return c.Count > 0 && c.Solve == c.Count },
		"it fails only for the last maze: IDs start at 1, but an array's places at 0"},
	{func(c suite.Case) bool { return c.Solve >= 10 },
		"it fails only for IDs from 10 up: is the ID taken for one digit, or an array too short?"},
}

// causeAcrossRuns reasons from the runs that show a fault, and from those that do not. It may find nothing.
func causeAcrossRuns(f *fault, trials []*Trial) string {
	first := f.sightings[0]
	if first.trial.Case.WarnOnly {
		return "only the case " + fmt.Sprintf("%q", first.trial.Case.Name) + " shows it, which costs no points"
	}
	var failing, passing []*Trial
	for _, t := range trials {
		switch {
		case t.Case.WarnOnly:
		case f.shownBy(t):
			failing = append(failing, t)
		case t.holds[first.Aspect]:
			passing = append(passing, t)
		}
	}
	isLarge := func(c suite.Case) bool { return c.Rows*c.Cols >= fewestLargeCells }
	isOnlyLarge := count(failing, isLarge) == len(failing) && len(passing) > 0
	cause, isFound := bestPattern(failing, passing)
	// A case with many mazes has many chances to show a rare fault, whatever else it has.
	isRareInMazes := first.Aspect == marks.Maze && len(passing) > len(failing)
	followsFromSize := first.Aspect != marks.Size && !slices.ContainsFunc(failing, func(t *Trial) bool { return !t.Has(marks.CodeWrongSize) })
	switch {
	case first.Code == marks.CodeWrongSize && haveOneSize(failing):
		return fmt.Sprintf("every maze has %d rows and %d columns: the size that was read is not used", first.trial.rows, first.trial.cols)
	case isOnlyLarge && first.Code == marks.CodeTimeout:
		return "only large mazes are too slow: does each step search, count or copy the whole maze or stack?"
	case isOnlyLarge && first.Code == marks.CodeCrash:
		return "only large mazes fail: is an array of a fixed size, or a recursion too deep?"
	case followsFromSize:
		return "it shows only where the mazes have the wrong size; mend that first"
	case isFound && !isRareInMazes:
		return cause
	case len(passing) > len(failing):
		return "it shows in some runs only, and may depend on how the maze turns out; repeat the command a few times"
	}
	return usualCause(first, failing)
}

// bestPattern returns the pattern that all failing runs have, and fewest of the passing ones. Most
// runs with the pattern must fail, and some without it must pass.
func bestPattern(failing, passing []*Trial) (cause string, isFound bool) {
	fewestExceptions := len(failing)/2 + 1
	for _, p := range patterns {
		exceptions := count(passing, p.holds)
		hasContrast := len(passing)-exceptions >= 2
		if len(failing) >= 2 && count(failing, p.holds) == len(failing) && hasContrast && exceptions < fewestExceptions {
			cause, isFound, fewestExceptions = p.cause, true, exceptions
		}
	}
	return cause, isFound
}

func count(trials []*Trial, holds func(suite.Case) bool) int {
	n := 0
	for _, t := range trials {
		if holds(t.Case) {
			n++
		}
	}
	return n
}

func haveOneSize(trials []*Trial) bool {
	sizes, asked := map[[2]int]bool{}, map[[2]int]bool{}
	for _, t := range trials {
		sizes[[2]int{t.rows, t.cols}] = true
		asked[[2]int{t.Case.Rows, t.Case.Cols}] = true
	}
	return len(sizes) == 1 && len(asked) > 2
}

// usualCause is for a fault of most runs. What the runs got done says in which phase to look.
func usualCause(first sighting, failing []*Trial) string {
	withMazes, withPath := 0, 0
	for _, t := range failing {
		if t.holds[marks.Size] {
			withMazes++
		}
		if t.holds[marks.Path] {
			withPath++
		}
	}
	isEndless := first.Code == marks.CodeTimeout || first.Code == marks.CodeOutputLimit
	isMissing := first.Code == marks.CodeMissingFile || first.Code == marks.CodeMissingOutput
	switch {
	case isEndless && withPath == len(failing):
		return "all its output is right, so look at what follows: does it wait for more input than the handout asks for?"
	case first.Code == marks.CodeCrash && withPath == len(failing):
		return "all its output is right, so look at what follows: the destructors, and what main returns"
	case isEndless && withMazes == len(failing):
		return "the mazes are written, so look in the solver: does it mark each cell as visited, and go back at a dead end?"
	case isEndless && withMazes == 0:
		return "no maze is written, so look in the generator: does it go back at a dead end, and count the visited cells rightly?"
	case first.Code == marks.CodeCrash && withMazes == len(failing):
		return "the mazes are written, so look in the solver and what follows it"
	case first.Code == model.CodePathWall:
		return "does the solver look at the wall on that side before each step, and in the maze that was asked for?"
	case first.Code == model.CodeLoop && first.trial.Case.Count == 0: // ECS 60
		return "are the two roots that Find gives compared, and are those what Union gets?"
	case first.Code == model.CodeLoop:
		return "is each cell marked as visited when it is pushed, and only an unvisited one entered?"
	case isMissing && first.Aspect != marks.Size:
		return "that part of the handout is not done yet, or its output goes elsewhere"
	}
	return ""
}
