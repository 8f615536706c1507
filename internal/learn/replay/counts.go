package replay

import (
	"slices"

	"maze/internal/words"
	"maze/model"
)

// Count is a number by which runs can be compared.
type Count struct {
	Name  string
	Value int // or notYetKnown
}

const notYetKnown = -1

// Text is the value as it is shown.
func (c Count) Text() string {
	if c.Value == notYetKnown {
		return "?"
	}
	return words.Number(c.Value)
}

// countedActions are those of a generator that say something about its cost.
var countedActions = map[model.Action]string{
	model.Pop:    "pops",
	model.Walk:   "steps walked",
	model.Wander: "steps wasted",
	model.Hunt:   "hunts",
	model.Retire: "cells retired",
	model.EndRun: "runs ended",
	model.Shift:  "shifts",
	model.Build:  "walls built",
}

// Counts returns the run's numbers so far. All solvers have the same, so that a race can compare them.
func (r *Replay) Counts() []Count {
	counts := []Count{{"steps", r.position}}
	if !r.isGenerator() {
		counts = append(counts, Count{"visited", r.visited}, r.ofPath("on the path", len(r.path)))
		if r.maze.HasCosts() {
			counts = append(counts, r.ofPath("its cost", r.maze.CostOf(r.path)))
		}
		return counts
	}
	counts = append(counts, r.structure.counts()...)
	for _, line := range r.lesson.Lines {
		for _, action := range line.Actions {
			count := Count{countedActions[action], r.byAction[action]}
			if count.Name != "" && !slices.Contains(counts, count) {
				counts = append(counts, count)
			}
		}
	}
	return counts
}

// ofPath is a count that is 0 only once the solver has found that there is no path.
func (r *Replay) ofPath(name string, value int) Count {
	if r.path == nil && !r.isFinished() {
		return Count{name, notYetKnown}
	}
	return Count{name, value}
}

// Path returns the path, once a solver has found it.
func (r *Replay) Path() model.Path { return r.path }
