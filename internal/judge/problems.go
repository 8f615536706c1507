package judge

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"maze/internal/marks"
	"maze/model"
)

// sighting is a finding of a trial.
type sighting struct {
	*marks.Finding
	trial *Trial
	place int // of the trial
}

// fault is the sightings that one mistake in the program is taken to be behind.
type fault struct {
	sightings []sighting // the first has the fault's code, and its cause if one is known
}

// causeKey is equal for causes that differ only in which maze they name.
func causeKey(cause string) string {
	return strings.Join(strings.FieldsFunc(cause, unicode.IsDigit), "")
}

// findProblems gathers the findings of all trials by mistake, and gives each a likely cause where it can.
func findProblems(trials []*Trial) []marks.Problem {
	var all []sighting
	for place, t := range trials {
		for i := range t.Findings {
			all = append(all, sighting{&t.Findings[i], t, place})
		}
	}
	slices.SortStableFunc(all, smallestFirst)
	dropChanceCauses(all)

	var problems []marks.Problem
	for _, f := range gather(all) {
		if f.isEcho(all) {
			continue
		}
		f.explain(trials)
		problems = append(problems, f.problem())
	}
	slices.SortStableFunc(problems, func(a, b marks.Problem) int {
		byAspect := slices.Index(mendingOrder, a.Finding.Aspect) - slices.Index(mendingOrder, b.Finding.Aspect)
		return cmp.Or(falseFirst(a.Finding.IsWarning, b.Finding.IsWarning), byAspect, b.Count-a.Count)
	})
	return problems
}

func smallestFirst(a, b sighting) int { return SmallestFirst(a.trial, b.trial) }

// SmallestFirst orders trials by the size of their input. A case that only warns comes last, as it
// should not stand for a fault that others show too.
func SmallestFirst(a, b *Trial) int {
	return cmp.Or(falseFirst(a.Case.WarnOnly, b.Case.WarnOnly), a.Case.Cells()-b.Case.Cells())
}

// mendingOrder puts first what other faults can follow from.
var mendingOrder = []marks.Aspect{marks.Size, marks.Maze, marks.Ending, marks.Path, marks.SolvedPicture, marks.Random, marks.Format, marks.Names}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// dropChanceCauses takes away a cause that only tiny mazes bear out, while larger ones have the fault
// without it. In a tiny maze, a wrong path can fit many an explanation.
func dropChanceCauses(all []sighting) {
	isTiny := func(s sighting) bool { return s.trial.Case.Rows*s.trial.Case.Cols < fewestCellsForMany }
	isBorneOut, failsWhenLarger := map[string]bool{}, map[marks.Aspect]bool{}
	for _, s := range all {
		if !isTiny(s) {
			isBorneOut[causeKey(s.Cause)] = true
			failsWhenLarger[s.Aspect] = true
		}
	}
	for _, s := range all {
		if failsWhenLarger[s.Aspect] && !isBorneOut[causeKey(s.Cause)] {
			s.Cause = ""
		}
	}
}

// gather puts findings with one cause together. One without a cause joins a fault that has its kind of finding.
func gather(all []sighting) []*fault {
	var faults []*fault
	join := func(s sighting, belongsWith func(other sighting) bool) {
		i := slices.IndexFunc(faults, func(f *fault) bool { return slices.ContainsFunc(f.sightings, belongsWith) })
		if i < 0 {
			i = len(faults)
			faults = append(faults, &fault{})
		}
		faults[i].sightings = append(faults[i].sightings, s)
	}
	for _, s := range all {
		if s.Cause != "" && !s.trial.Case.WarnOnly {
			join(s, func(other sighting) bool { return causeKey(other.Cause) == causeKey(s.Cause) })
		}
	}
	for _, s := range all {
		if s.Cause == "" || s.trial.Case.WarnOnly {
			join(s, func(other sighting) bool { return other.Code == s.Code && other.Aspect == s.Aspect })
		}
	}
	return faults
}

func (f *fault) shownBy(t *Trial) bool {
	return slices.ContainsFunc(f.sightings, func(s sighting) bool { return s.trial == t })
}

// isEcho reports whether only a case that warns shows the fault, in an aspect that fails elsewhere anyway.
func (f *fault) isEcho(all []sighting) bool {
	first := f.sightings[0]
	isError := func(s sighting) bool { return s.Aspect == first.Aspect && !s.IsWarning }
	return first.trial.Case.WarnOnly && slices.ContainsFunc(all, isError)
}

// explain gives a fault that has no cause the one that the runs together suggest.
func (f *fault) explain(trials []*Trial) {
	if f.sightings[0].Cause != "" {
		return
	}
	cause := causeAcrossRuns(f, trials)
	for _, s := range f.sightings {
		s.Cause = cmp.Or(s.Cause, cause)
	}
}

func (f *fault) problem() marks.Problem {
	// Of a crash, the run is shown in which its place in the source was found.
	isLocated := func(s sighting) bool { return s.Code == marks.CodeCrash && s.File != "" }
	bySize := slices.SortedStableFunc(slices.Values(f.sightings), smallestFirst)
	shown := bySize[max(0, slices.IndexFunc(bySize, isLocated))]
	shown.Cause = cmp.Or(shown.Cause, f.sightings[0].Cause)
	runs := map[int]bool{}
	for _, s := range f.sightings {
		runs[s.place] = true
	}
	return marks.Problem{Title: title(*shown.Finding), Finding: *shown.Finding, Run: 1 + shown.place, Count: len(runs)}
}

var titles = map[model.Code]string{
	marks.CodeCrash:         "Crashes",
	marks.CodeTimeout:       "Does not end in time",
	marks.CodeOutputLimit:   "Writes without end",
	marks.CodeWrongSize:     "Mazes have the wrong size",
	marks.CodeNotRepeatable: "One seed gives several mazes",
	marks.CodeNotRandom:     "Mazes repeat",
	marks.CodeNotDepthFirst: "Not the handout's algorithm",
	model.CodeHeader:        "The header is wrong",
	model.CodeFormat:        "Files have the wrong form",
	model.CodeName:          "Files have wrong names",
	model.CodeMissingCell:   "Cells are missing",
	model.CodeDuplicateCell: "Cells are written twice",
	model.CodeWallMismatch:  "Neighbours disagree about walls",
	model.CodeOpenBorder:    "The outer wall has gaps",
	model.CodeLoop:          "Mazes have loops",
	model.CodeUnreachable:   "Cells are cut off",
	model.CodePathOutside:   "The path leaves the maze",
	model.CodePathJump:      "The path jumps",
	model.CodePathWall:      "The path goes through walls",
	model.CodePathRepeat:    "The path repeats cells",
	model.CodePathEnds:      "The path has the wrong ends",
}

func title(f marks.Finding) string {
	isMissing := f.Code == marks.CodeMissingFile || f.Code == marks.CodeMissingOutput
	switch {
	case isMissing && f.Aspect == marks.Size:
		return "Mazes are missing"
	case isMissing && f.Aspect == marks.Path:
		return "The path is missing"
	case isMissing:
		return "The solved picture is missing"
	case f.Aspect == marks.SolvedPicture:
		return "The solved picture is wrong"
	case titles[f.Code] != "":
		return titles[f.Code]
	case f.Aspect == marks.Path:
		return "The path cannot be read"
	}
	return "Mazes cannot be read"
}
