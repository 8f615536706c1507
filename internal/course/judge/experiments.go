package judge

import (
	"context"
	"reflect"
	"slices"

	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// experiment tests a guess at how a program misreads its input, by giving it the input that it would then want.
// Where that mends a run, the new run is marked in its place, and only the one check pays for the slip.
type experiment struct {
	cause
	label  string         // follows the name of a run
	target results.Aspect // the check that it should mend
	keeps  float64        // of that check's credit
	change func(*input)
}

// experiments are tried in this order, each on top of those that have been confirmed.
// A slip in the size keeps nothing, since the size is all that its check asks for.
var experiments = []*experiment{
	{cause: cause{id: "size-swapped", title: "Swaps rows and columns",
		words: "rows and columns are swapped: given in the other order, the mazes have the right size"},
		label: "with the size swapped", target: results.Size,
		change: func(in *input) { in.rows, in.cols = in.cols, in.rows }},
	{cause: cause{id: "size-first", title: "Asks in another order",
		words: "the size and the number of mazes are read in the wrong order: given the other way round, the mazes have the right size"},
		label: "in the other order", target: results.Size,
		change: func(in *input) { in.isSizeFirst = true }},
	{cause: cause{id: "not-reset", title: "Keeps the last maze's passages",
		words: "the grid is not reset between mazes: each keeps the passages of the one before, and a single maze is right"},
		label: "with one maze", target: results.Maze, keeps: slipCredit,
		change: func(in *input) { in.count, in.id, in.isOneMaze = 1, 1, in.count > 1 }},
	{cause: cause{id: "reseeded", title: "Seeds again for each maze",
		words: "the random generator is seeded from the clock again and again: with a faster clock the mazes differ. Seed it once, at the start"},
		label: "with a faster clock", target: results.Random, keeps: partCredit,
		change: func(in *input) { in.hasHurriedClock = true }},
	{cause: cause{id: "no-id-for-one", title: "Asks for no maze ID",
		words: "the maze ID is not asked for when K is 1: with the ID left out, the path is found. The handout always asks for it"},
		label: "without the ID", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.hasNoID = in.count == 1 }},
	{cause: cause{id: "no-id", title: "Asks for no maze ID",
		words: "the maze ID is not asked for, so it is taken for the entry's x: with the ID left out, the path is found"},
		label: "without the ID", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.hasNoID = true }},
	{cause: cause{id: "ends-swapped", title: "Swaps x and y of the ends",
		words: "x and y of the entry and the exit are swapped: given in the other order, the path is found"},
		label: "with both ends as y x", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.entry, in.exit = swapped(in.entry), swapped(in.exit) }},
	{cause: cause{id: "exit-swapped", title: "Swaps x and y of the exit",
		words: "the exit's x and y are swapped somewhere: given in the other order, the path is found"},
		label: "with the exit as y x", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.exit = swapped(in.exit) }},
	{cause: cause{id: "entry-swapped", title: "Swaps x and y of the entry",
		words: "the entry's x and y are swapped somewhere: given in the other order, the path is found"},
		label: "with the entry as y x", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.entry = swapped(in.entry) }},
	{cause: cause{id: "id-from-zero", title: "Solves another maze",
		words: "the maze ID is taken as counting from 0: given an ID that is one less, the right maze is solved"},
		label: "with the ID from 0", target: results.Path, keeps: slipCredit,
		change: func(in *input) { in.id-- }},
}

func swapped(p notation.Point) notation.Point { return notation.Point{X: p.Y, Y: p.X} }

// canTell reports whether a trial got far enough for the experiment's check to say anything.
func (e *experiment) canTell(t *trial) bool {
	_, isJudged := t.credit[e.target]
	if !isJudged {
		return false
	}
	switch e.target {
	case results.Maze:
		return t.mazes[0].isSound
	case results.Random:
		return len(t.realMazes()) > 1
	case results.Path:
		w := t.mazes[t.solved]
		if w.meant == nil && !w.isThere {
			w = t.mazes[0]
		}
		return w.isSound && t.hasAskedSize(w)
	}
	return true
}

// fails reports whether a trial has the symptom that the experiment is for.
func (e *experiment) fails(t *trial) bool {
	switch e.target {
	case results.Maze:
		return t.keepsPassages()
	case results.Random:
		return t.repeatsItsMazes()
	}
	return t.credit[e.target] == 0
}

// keepsPassages reports whether each of several mazes has all the passages of the one before, and the last has loops.
func (t *trial) keepsPassages() bool {
	for i, w := range t.mazes[1:] {
		before := t.mazes[i]
		if w.meant == nil || before.meant == nil {
			return false
		}
		for cell := range w.meant.Cells() {
			if w.meant.At(cell)&^before.meant.At(cell) != 0 {
				return false
			}
		}
	}
	return t.mazes[len(t.mazes)-1].shape.loops > 0
}

// changed returns the trial that the experiment would run in place of one, or nil if it would be the same.
func (e *experiment) changed(t *trial) *trial {
	next := t.again(string(e.id))
	next.before, next.undone = t, e
	e.change(&next.given)
	if reflect.DeepEqual(next.given.request(t.Input, ""), t.given.request(t.Input, "")) {
		return nil
	}
	return next
}

func (t *test) runExperiments(ctx context.Context) error {
	for _, e := range experiments {
		needsOurClock := e.target == results.Random
		if needsOurClock && !t.program.HasOurChance {
			continue
		}
		err := t.runExperiment(ctx, e)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *test) runExperiment(ctx context.Context, e *experiment) error {
	var failing, passing, unchanged, uncounted []*trial
	for _, trial := range slices.SortedStableFunc(slices.Values(t.trials), smallestFirst) {
		next := e.changed(trial)
		switch {
		case !e.canTell(trial):
		case next == nil:
			unchanged = append(unchanged, trial)
		case !trial.isOrdinary():
			uncounted = append(uncounted, next)
		case e.fails(trial):
			failing = append(failing, next)
		default:
			passing = append(passing, next)
		}
	}
	// The guess says that runs which it would not change do not fail.
	if !slices.ContainsFunc(failing, (*trial).isTelling) || share(unchanged, e.fails) > 0.5 {
		return nil
	}
	isConfirmed, err := t.confirm(ctx, e, failing, passing)
	if err != nil || !isConfirmed {
		return err
	}
	uncounted = only(uncounted, func(next *trial) bool { return next.before.credit[e.target] < 1 })
	err = t.runAll(ctx, uncounted)
	for _, next := range slices.Concat(failing, passing, uncounted) {
		// A wrong path can have earned as much by fitting some slip by chance.
		was, is := next.before.credit[e.target], next.credit[e.target]
		if e.mends(next) || (is == was && 0 < is && is < 1) {
			t.trials[next.place] = next
			e.blame(next)
		}
	}
	return err
}

func (e *experiment) mends(next *trial) bool {
	return next.credit[e.target] > next.before.credit[e.target]
}

// confirm makes an experiment's runs for as long as it can still hold. It holds if it mends the failing
// runs and spoils none of the others. A few exceptions are allowed, since a program can have a second fault.
func (t *test) confirm(ctx context.Context, e *experiment, failing, passing []*trial) (bool, error) {
	const mostMissesAtFirst = 2 // a miss may be a hang, which takes seconds
	hits, misses := 0, 0
	for i, next := range slices.Concat(failing, passing) {
		err := t.run(ctx, next)
		if err != nil {
			return false, err
		}
		isSpoilt := next.credit[e.target] < next.before.credit[e.target]
		switch {
		case e.mends(next):
			hits++
		case i < len(failing) || isSpoilt:
			misses++
		}
		if !isMost(len(failing)-misses, len(failing)) || (hits == 0 && misses >= mostMissesAtFirst) {
			return false, nil
		}
	}
	return slices.ContainsFunc(failing, func(next *trial) bool { return next.isTelling() && e.mends(next) }), nil
}

// blame gives the experiment's cause to the findings that it has made go away. The others are the new run's to tell.
func (e *experiment) blame(next *trial) {
	for i := range next.before.findings {
		f := &next.before.findings[i]
		isStillThere := slices.ContainsFunc(next.findings, func(other results.Finding) bool { return kindOf(other) == kindOf(*f) })
		// With another clock the mazes are others, and a fault may be gone by luck.
		if f.Aspect == e.target || (!isStillThere && e.target != results.Random) {
			e.give(f)
		}
	}
}

// giveSlowRunsTime runs again, with more time, what may be only slow. Its work can then be marked,
// and slowness costs nothing but the line for time.
func (t *test) giveSlowRunsTime(ctx context.Context) error {
	const moreTime, fewestCells = 5, 100 // a smaller input that takes seconds will never end
	for _, trial := range slices.SortedStableFunc(slices.Values(t.trials), smallestFirst) {
		if !trial.isOrdinary() || trial.outcome.Ending != sandbox.TimedOut || trial.endedWell() || !trial.AsksForWork() {
			continue
		}
		if trial.Cells() < fewestCells {
			return nil
		}
		next := trial.again("with-more-time")
		next.timeLimit *= moreTime
		err := t.run(ctx, next)
		if err != nil || next.outcome.Ending == sandbox.TimedOut {
			return err // the larger ones would fare no better
		}
		t.trials[trial.place] = next
	}
	return nil
}

// confirmRepeatable makes one run again, as a program may have chance that is not ours, such as /dev/urandom.
// That matters only for one with a fault.
func (t *test) confirmRepeatable(ctx context.Context) error {
	for _, trial := range t.trials {
		trial.judge(t.trials)
	}
	telling := only(t.trials, func(trial *trial) bool {
		return trial.isTelling() && trial.Generates() && trial.mazes[0].meant != nil && trial.outcome.Ending != sandbox.TimedOut
	})
	hasFault := slices.ContainsFunc(t.trials, func(trial *trial) bool { return trial.hasError() || trial.before != nil })
	if !t.isRepeatable || !hasFault || len(telling) == 0 {
		return nil
	}
	first := slices.MinFunc(telling, smallestFirst)
	second := first.again("again")
	err := t.run(ctx, second)
	t.isRepeatable = err == nil && areEqual(first.mazes[0], second.mazes[0])
	return err
}
