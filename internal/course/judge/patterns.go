package judge

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/internal/course/supply"
	"maze/internal/words"
)

// pattern is something that failing runs can have in common. It is a fact about them, and no cause.
type pattern struct {
	holds func(*trial) bool
	words string
}

var patterns = []pattern{
	{func(t *trial) bool { return t.Rows != t.Cols }, "rows and columns differ in number"},
	{func(t *trial) bool { return t.Cols > t.Rows }, "there are more columns than rows"},
	{func(t *trial) bool { return t.Rows > t.Cols }, "there are more rows than columns"},
	{func(t *trial) bool { return t.Supply == supply.NoWay }, "there is no way through"},
	{func(t *trial) bool { return t.BadInput }, "the input is bad"},
	{func(t *trial) bool { return t.Supply == supply.Scattered }, "the ground is open"},
	{func(t *trial) bool { return t.IsSupplied() && t.Supply != supply.Perfect }, "the maze has loops"},
	{func(t *trial) bool { return t.Input.Tells("entry.x") && t.asked.entry != notation.Point{} }, "the entry is not (0,0)"},
	{func(t *trial) bool { return t.Input.Tells("exit.x") && t.asked.exit.X != t.asked.exit.Y }, "the exit's x and y differ"},
	{func(t *trial) bool { return t.Count == 1 }, "K is 1"},
	{func(t *trial) bool { return t.Count > 1 }, "there is more than one maze"},
	{func(t *trial) bool { return t.Count > 2 }, "there are more than two mazes"},
	{func(t *trial) bool { return t.Solve > 1 }, "the maze ID is above 1"},
	{func(t *trial) bool { return t.Input.Tells("solve") && t.Solve == t.Count }, "the last maze is chosen"},
	{func(t *trial) bool { return t.Solve >= 10 }, "the maze ID has two digits or more"},
}

// inCommon says what the runs with a fault have in common, or is "".
func (t *test) inCommon(f *fault) string {
	first := f.shown()
	if first.trial.WarnOnly {
		return fmt.Sprintf("only the case %q shows it, which costs no points", first.trial.Name)
	}
	counted := only(t.trials, func(trial *trial) bool { return !trial.WarnOnly })
	failing := only(counted, f.showsIn)
	// A run that went wrong otherwise might have shown the fault too.
	passing := only(counted, func(trial *trial) bool {
		if trial.Input.Program != first.trial.Input.Program || !trial.AsksForWork() && first.trial.AsksForWork() {
			return false
		}
		if isBadEnding(first.Finding) {
			return !f.showsIn(trial) && trial.endedWell()
		}
		return !f.showsIn(trial) && trial.credit[first.Aspect] == 1
	})
	if first.Code == results.CodeBuild || first.Code == results.CodeWrongAnswer {
		return ""
	}
	facts := []string{inputInCommon(failing, passing)}
	if isBadEnding(first.Finding) && first.Variant != slow && share(failing, func(trial *trial) bool { return trial.Generates() }) == 1 {
		facts = append(facts, progressInCommon(failing))
	}
	if first.Code == results.CodeWrongSize {
		facts = append(facts, sizeInCommon(failing))
	}
	return strings.Join(only(facts, func(fact string) bool { return fact != "" }), "; ")
}

// inputInCommon looks for what all the failing runs have, and none of the passing ones.
func inputInCommon(failing, passing []*trial) string {
	const fewestToCompare = 2
	if len(passing) < fewestToCompare {
		return ""
	}
	cells := func(t *trial) int { return t.Rows * t.Cols }
	smallest := cells(slices.MinFunc(failing, func(a, b *trial) int { return cells(a) - cells(b) }))
	isLarge := pattern{func(t *trial) bool { return cells(t) >= smallest }, "the maze has " + words.Number(smallest) + " cells or more"}
	isOfTask := pattern{func(t *trial) bool { return t.Task == failing[0].Task }, fmt.Sprintf("the task is %q", failing[0].Task)}
	holds := func(p pattern) bool { return share(failing, p.holds) == 1 && count(passing, p.holds) == 0 }
	var facts []string
	if holds(isLarge) {
		facts = append(facts, isLarge.words)
	}
	// The largest cases may differ from the rest in another way too, which is as likely to matter.
	others := only(append(slices.Clone(patterns), isOfTask), holds)
	if len(others) > 0 && (len(failing) >= fewestToCompare || facts != nil && failing[0].IsSupplied()) {
		facts = append(facts, others[0].words)
	}
	if facts == nil {
		return ""
	}
	return "it shows only where " + strings.Join(facts, ", and ")
}

// progressInCommon says how far all the runs came before they ended badly.
func progressInCommon(failing []*trial) string {
	hasNoMaze := func(t *trial) bool { return !t.mazes[0].isWhole }
	hasMazes := func(t *trial) bool { return t.mazes[len(t.mazes)-1].isWhole && t.Solves() && !t.path.isGiven() }
	hasAll := func(t *trial) bool { return t.credit[results.Path] > 0 }
	switch {
	case share(failing, hasNoMaze) == 1:
		return "no maze had been written by then"
	case share(failing, hasMazes) == 1:
		return "the mazes had been written by then, but no path"
	case share(failing, hasAll) == 1:
		return "the mazes and the path had been written by then"
	}
	return ""
}

func sizeInCommon(failing []*trial) string {
	first := failing[0].mazes[0].shape
	isAsFirst := func(t *trial) bool { return t.mazes[0].shape.rows == first.rows && t.mazes[0].shape.cols == first.cols }
	isAskedOther := func(t *trial) bool { return !haveOneSize(t.Case, failing[0].Case) }
	if share(failing, isAsFirst) == 1 && slices.ContainsFunc(failing, isAskedOther) {
		return fmt.Sprintf("the maze always has %d rows and %d columns", first.rows, first.cols)
	}
	return ""
}
