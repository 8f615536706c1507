package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"maze/internal/learn/replay"
	"maze/internal/words"
)

// Caption names the maze that is watched, and says how to make it again.
func (w *Watch) Caption() string {
	l, shown := w.Lesson, w.mazes.Shown()
	switch {
	case l.Side > 0:
		return fmt.Sprintf("%d×%d · %s · seed %d", l.Side, l.Side, l.Algorithm, l.Seed)
	case l.Task == TaskMake && shown.Version != nil:
		return fmt.Sprintf("%s · %s · seed %d", shown.Size, l.Algorithm, shown.Spec.Seed)
	}
	return shown.Caption
}

// Sentence says what has just happened, or why there is nothing to watch.
func (w *Watch) Sentence() string {
	switch {
	case w.Practice() != nil:
		return w.Practice().Remark.Text
	case w.shown == nil && w.recorded.Pending():
		return ""
	case w.shown == nil:
		return "There is no run to watch. Choose a small maze on the left"
	case w.shown.runs == nil:
		return w.shown.refusal
	case len(w.shown.runs) == 1:
		return w.shown.runs[0].Sentence()
	}
	return standings(w.shown.runs)
}

// standings names the solvers that have ended, the first first.
func standings(race replay.Timeline) string {
	byLength := func(a, b *replay.Replay) int { return a.Len() - b.Len() }
	var ended []string
	for _, run := range slices.SortedStableFunc(slices.Values(race), byLength) {
		if run.Position() == run.Len() {
			ended = append(ended, fmt.Sprintf("%s after %s", run.Solver.Title(), words.Count(run.Len(), "step")))
		}
	}
	if ended == nil {
		return "The solvers take a step each, on the same maze"
	}
	return cmp.Or(whyCostsMatter(race), "Ended: "+strings.Join(ended, "; "))
}

// whyCostsMatter sets the path of the fewest steps against the cheapest. It is "" until a race has found both.
func whyCostsMatter(race replay.Timeline) string {
	if slices.ContainsFunc(race, func(run *replay.Replay) bool { return run.Path() == nil }) {
		return ""
	}
	cells := func(run *replay.Replay) int { return len(run.Path()) }
	cost := func(run *replay.Replay) int { return run.Maze().CostOf(run.Path()) }
	shortest := slices.MinFunc(race, func(a, b *replay.Replay) int { return cmp.Or(cells(a)-cells(b), cost(a)-cost(b)) })
	cheapest := slices.MinFunc(race, func(a, b *replay.Replay) int { return cost(a) - cost(b) })
	if cost(shortest) == cost(cheapest) || cells(shortest) == cells(cheapest) {
		return ""
	}
	return fmt.Sprintf("%s has a path of only %s, but it costs %s. That of %s has %s, and costs %s",
		shortest.Solver.Title(), words.Count(cells(shortest), "cell"), words.Number(cost(shortest)),
		cheapest.Solver.Title(), words.Number(cells(cheapest)), words.Number(cost(cheapest)))
}

// Progress says how far the runs are.
func (w *Watch) Progress() string {
	return fmt.Sprintf("Step %s of %s", words.Number(w.Runs().Position()), words.Number(w.Runs().Len()))
}

// EventName says what kind of step SkipToEvent stops at.
func (w *Watch) EventName() string {
	if len(w.Runs()) != 1 {
		return "event"
	}
	return w.Runs()[0].EventName()
}
