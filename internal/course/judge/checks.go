package judge

import (
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
)

// What a run earns of a check that it does not pass in full.
const (
	slipCredit = 2.0 / 3 // the work is right once a known slip is undone
	partCredit = 1.0 / 3 // much of the work is there
)

// check is one thing that a line of the rubric can give points for.
type check struct {
	aspect results.Aspect
	title  string // of a problem whose finding has no title of its own
	// canShow reports whether a run of a case says anything about it, and needs says what that takes.
	canShow func(*plan, assignment.Case) bool
	needs   string
	// judge adds a trial's findings, and returns its credit, from 0 to 1. It may compare the trial with the others.
	// A credit must never rise when something is taken from the work.
	judge func(t *trial, all []*trial) float64
}

// checks come in the order in which one fault can follow from another.
var checks = []check{
	{aspect: results.Ending, canShow: asksForWork, judge: judgeEnding, needs: "a case with good input"},
	{aspect: results.Size, canShow: generates, judge: judgeSize, needs: "a case in which the program makes a maze"},
	{aspect: results.Maze, title: "Mazes cannot be read", canShow: generates, judge: judgeMazes, needs: "a case in which the program makes a maze"},
	{aspect: results.Random, canShow: canShowChance, judge: judgeChance,
		needs: `the rule "random", and two mazes of 48 cells or three of 25, with at least 3 rows and columns: in one case, or in runs of one size`},
	{aspect: results.Path, title: "The path cannot be read", canShow: solves, judge: judgePath, needs: "a case with a way through, and [output.path]"},
	{aspect: results.Shortest, canShow: hasLongerWays, judge: judgeShortest,
		needs: `kind = "shortest" below [output.path], and a case whose maze has loops`},
	{aspect: results.SolvedPicture, canShow: listsNodes, judge: judgeSolvedPicture, needs: `form = "nodes" below [output.path]`},
	{aspect: results.NoPath, canShow: hasNoWay, judge: judgeNoWay, needs: `a case with supply = "no-way"`},
	{aspect: results.BadInput, canShow: hasBadInput, judge: judgeBadInput, needs: `a case with bad_input = true, or with supply = "broken"`},
	{aspect: results.Format, canShow: hasSpelling, judge: judgeFormat, needs: `a case with good input, in another format than "ascii"`},
	{aspect: results.Names, canShow: writesFiles, judge: judgeNames, needs: "an answer in a file"},
	{aspect: results.Speed, canShow: (*plan).isHuge, judge: judgeSpeed, needs: "a case of at least 2,500 cells with seconds of its own, beside a smaller one"},
	{aspect: results.Rule, canShow: never, needs: "a case in which the program does the work that the rule is about"}, // see governed
	{aspect: results.Manual, canShow: never},
}

func never(*plan, assignment.Case) bool           { return false }
func asksForWork(_ *plan, c assignment.Case) bool { return c.AsksForWork() }
func generates(_ *plan, c assignment.Case) bool   { return c.Generates() }
func solves(_ *plan, c assignment.Case) bool      { return c.Solves() }

// Checks lists what a line of the rubric can check.
func Checks() (names []string) {
	for _, k := range checks {
		names = append(names, string(k.aspect))
	}
	return names
}

func checkFor(aspect results.Aspect) (k check, isKnown bool) {
	place := slices.IndexFunc(checks, func(k check) bool { return k.aspect == aspect })
	if place < 0 {
		return check{}, false
	}
	return checks[place], true
}

// judge gives a trial its findings and its credits anew.
func (t *trial) judge(all []*trial) {
	t.findings, t.credit = nil, map[results.Aspect]float64{}
	for _, k := range checks {
		if k.canShow(t.plan, t.Case) {
			t.credit[k.aspect] = k.judge(t, all)
		}
	}
}
