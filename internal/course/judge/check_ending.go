package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// The ways to end badly that share a code with another.
const (
	badStatus results.Variant = "status"
	noMemory  results.Variant = "memory"
	asleep    results.Variant = "asleep"
	slow      results.Variant = "slow"
)

// judgeEnding asks whether the run did all its work, and then ended well. How it failed makes no
// difference: a hang, a crash and an early exit leave the same undone.
func judgeEnding(t *trial, all []*trial) float64 {
	switch {
	case !t.endedWell():
		t.add(t.badEnding(all))
	case t.neededMoreTime():
		f := finding(t.slowAspect(), results.CodeTimeout, "it ended, but took more than %g s of processor time", t.plan.suite.TimeLimit(t.Case).Seconds())
		f.Variant = slow
		t.add(f)
	}
	done := t.generatorShown() * oneIf(t.hasWrittenAll())
	if t.IsSupplied() { // where the path is all the work, a token one will not do
		isOfSomeLength := !t.path.isFlood && 2*len(t.path.steps) >= len(t.supplied.Way)
		isOfSomePath := t.path.length != nil && t.lengthError() > 0 && t.lengthError()%2 == 0 && *t.path.length <= t.Cells()
		done = oneIf(t.pathCredit() > 0 || isOfSomeLength || isOfSomePath)
	}
	if slices.ContainsFunc(t.findings, func(f results.Finding) bool { return f.Aspect == results.Ending }) {
		return done * slipCredit
	}
	return done
}

// judgeSpeed gives a half each for making a huge maze within the limits and for solving it. Slips have their own lines.
func judgeSpeed(t *trial, _ []*trial) float64 {
	return t.meanOfParts(t.generatorShown(), oneIf(t.credit[results.Path] > 0))
}

// meanOfParts weighs the mazes and the path alike, as far as the case asks for them.
func (t *trial) meanOfParts(ofMazes, ofPath float64) float64 {
	switch {
	case !t.Solves():
		return ofMazes
	case !t.Generates():
		return ofPath
	}
	return (ofMazes + ofPath) / 2
}

func (t *trial) neededMoreTime() bool { return t.timeLimit > t.plan.suite.TimeLimit(t.Case) }

func (t *trial) slowAspect() results.Aspect { return cmp.Or(t.plan.timeAspect, results.Ending) }

func (t *trial) badEnding(all []*trial) results.Finding {
	limits := t.plan.suite.Limits
	aspect := results.Ending
	switch {
	case t.plan.isHuge(t.Case):
		aspect = t.plan.timeAspect
	case t.BadInput:
		aspect = results.BadInput
	case t.HasNoWay():
		aspect = results.NoPath
	}
	var f results.Finding
	if t.unbuilt != nil {
		f = *t.unbuilt
		f.Aspect, f.Variant = aspect, results.Variant(t.Input.Program)
		return f
	}
	switch t.outcome.Ending {
	case sandbox.TimedOut:
		f = finding(aspect, results.CodeTimeout, "it did not end within %g s of processor time", t.timeLimit.Seconds())
		hangs := func(other *trial) bool { return other.isOrdinary() && other.outcome.Ending == sandbox.TimedOut }
		if t.plan.isHuge(t.Case) && !slices.ContainsFunc(all, hangs) {
			f.Variant = slow
		}
	case sandbox.Overslept:
		f = finding(aspect, results.CodeTimeout, "it slept or waited for more than %g s", sandbox.Limits{CPU: t.timeLimit}.Sleep().Seconds())
		f.Variant = asleep
	case sandbox.OutputLimit:
		f = finding(aspect, results.CodeOutputLimit, "it was stopped for writing more than %d MB", limits.OutputMB)
	case sandbox.MemoryLimit:
		f = finding(aspect, results.CodeCrash, "it was stopped for using more than %d MB of memory", limits.MemoryMB)
		f.Variant = noMemory
	case sandbox.Crashed:
		f = finding(aspect, results.CodeCrash, "it crashed (%s)", t.outcome.Signal)
	default:
		f = finding(aspect, results.CodeCrash, "it ended with status %d, where %d means success", t.outcome.Status, t.wantedStatus())
		f.Variant = badStatus
	}
	return f
}

// examineEndings says where each run crashed, or where its time went.
func (t *test) examineEndings(ctx context.Context) {
	const mostExamined = 40 // each crash is run again
	examined := only(t.trials, func(trial *trial) bool { return trial.examine != nil && (!trial.endedWell() || trial.neededMoreTime()) })
	slices.SortStableFunc(examined, smallestFirst)
	for _, trial := range examined[:min(len(examined), mostExamined)] {
		found := trial.examine(ctx)
		if len(found.Trace) > 0 {
			locate(&trial.findings[0], found) // the ending is judged first
		}
	}
}

func locate(f *results.Finding, found Examination) {
	place := found.Trace[0]
	f.File, f.Line, f.Trace = place.File, place.Line, found.Trace
	if found.What == "" {
		f.Message += fmt.Sprintf("; %d%% of its time went to this line", place.Percent)
		return
	}
	f.Message += ", as this line " + found.What
	if found.Earlier != nil {
		earlier := found.Earlier.Trace[0]
		f.Message += fmt.Sprintf(". Before that, %s:%d %s", earlier.File, earlier.Line, found.Earlier.What)
	}
	// A crash in Stack::top is told from another by its caller.
	f.Variant = ""
	for _, frame := range found.Trace[:min(2, len(found.Trace))] {
		f.Variant += results.Variant(fmt.Sprintf("%s:%d ", frame.File, frame.Line))
	}
}
