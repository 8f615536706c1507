package marks

import (
	"slices"

	"maze/model"
)

// BuildRun is the name of the first run of every result.
const BuildRun = "build"

// Result is the test of one program.
type Result struct {
	Course   string
	Rubric   []Line
	Runs     []Run     // the build, then the suite's cases in order
	Problems []Problem // errors first, and of those first the one to mend first
	Forgiven []string  // what had to be done to the sources to build them, a sentence each
}

// Line is a line of the rubric.
type Line struct {
	Name       string
	Aspect     Aspect
	Score, Max float64
}

// Run is the build, or one run of the program.
type Run struct {
	Name     string
	Input    string // what it was given: CS300's answers, or ECS 60's arguments
	Command  string // a shell command that repeats it
	Findings []Finding
	// Skipped says why it was not run, or is "". A skipped run has no findings.
	Skipped string
	Output  string // the end of what the program or the compiler printed
	Drawing Drawing
}

// Problem is one fault of a program, with all the runs in which it shows.
type Problem struct {
	Title   string  // in a few words that fit any student with this fault: "Crashes"
	Finding Finding // as the smallest of those runs has it, with the likely cause that all of them suggest
	Run     int     // the place of that run in Runs
	Count   int     // how many runs show it
}

// OK reports whether the run has no error.
func (r Run) OK() bool {
	return !slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.IsWarning })
}

// OK reports whether no run has an error.
func (r *Result) OK() bool {
	return !slices.ContainsFunc(r.Runs, func(run Run) bool { return !run.OK() })
}

// Score returns the points that the program has earned, and the most that it could.
func (r *Result) Score() (score, most float64) {
	for _, line := range r.Rubric {
		score += line.Score
		most += line.Max
	}
	return score, most
}

// Verdict sums a result up.
type Verdict string

// The verdicts.
const (
	Passed       Verdict = "passed"
	Warned       Verdict = "passed with warnings"
	Failed       Verdict = "failed"
	NoBuild      Verdict = "no build"
	NoSubmission Verdict = "no submission"
)

// NothingHandedIn is the build's finding for a student without any file.
var NothingHandedIn = Finding{Finding: model.Finding{Code: CodeBuild, Message: "nothing was handed in"}}

// Verdict returns the result's verdict.
func (r *Result) Verdict() Verdict {
	build := r.Runs[0]
	switch {
	case !build.OK() && build.Findings[0].Message == NothingHandedIn.Message:
		return NoSubmission
	case !build.OK():
		return NoBuild
	case !r.OK():
		return Failed
	case len(r.Problems) > 0:
		return Warned
	}
	return Passed
}
