package results

import (
	"runtime"
	"slices"
	"strings"

	"maze/model"
)

// BuildRun is the name of the first run of every result.
const BuildRun = "build"

// Result is the test of one program.
type Result struct {
	Course      string // "" for an assignment of a teacher's own
	CourseTitle string
	Rubric      []Line
	Runs        []Run     // the build, the suite's cases in order, and then the experiments that found something
	Problems    []Problem // the costliest first, and warnings last
	Forgiven    []string  // what had to be done to the sources to build them, a sentence each
	Look        []string  // why a person should look before the mark goes out, a sentence each
	Notes       []string  // what is worth knowing and costs nothing, such as a leak; a sentence each
	Sources     []File    // the student's code
	// IsRepeatable says that the program's clock and chance were ours, so that every test gives this result.
	IsRepeatable bool
	Kept         string // the folder with the program and its problems' runs, or ""
}

// Line is a line of the rubric. Its points are earned or lost, unless it is open.
type Line struct {
	Name       string
	Aspect     Aspect
	Score, Max float64
	IsOpen     bool // it waits for a person, and has earned nothing so far
	IsByHand   bool // a grader has given its points
	// Evidence says why a rule on the source counts as kept or broken, and Place where that shows.
	Evidence string
	Place    Frame
}

// Run is the build, or one run of the program.
type Run struct {
	Name     string
	Input    string // what it was given, in a line
	InputKey string // what the bare numbers in that are, as in "rows, columns, seed"; or ""
	Command  string // a shell command that repeats it, in the folder that keeps the program
	Folder   string // the name of the folder that it ran in
	Findings []Finding
	Output   string // the end of what the program or the compiler printed
	Drawing  Drawing
	Files    []File // the starts of a few that it was given or has written, if it has a finding
	// IsExperiment marks a run that is none of the suite's, but one of them with something changed.
	IsExperiment bool
}

// Problem is one fault of a program, with all the runs in which it shows.
type Problem struct {
	Title    string  // in a few words that fit any student with this fault: "Crashes"
	Finding  Finding // as the smallest of those runs has it
	InCommon string  // what those runs have in common, where no cause is known; or ""
	Run      int     // the place of that run in Runs
	Count    int     // how many of the suite's runs show it
	Cost     float64 // in points
}

// OK reports whether the run has no error.
func (r Run) OK() bool {
	return !slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.IsWarning })
}

// CommandIn returns a run's command such that it works from anywhere, given the folder that keeps the program.
func (r Run) CommandIn(folder string) string {
	switch {
	case folder == "" || r.Command == "":
		return r.Command
	case runtime.GOOS == "windows":
		return `cd /d "` + folder + `" && ` + r.Command
	}
	return "(cd '" + strings.ReplaceAll(folder, "'", `'\''`) + "' && " + r.Command + ")"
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

// Source returns the student's file of a name, or an empty one. The result may be nil.
func (r *Result) Source(name string) File {
	for i := 0; r != nil && i < len(r.Sources); i++ {
		if r.Sources[i].Name == name {
			return r.Sources[i]
		}
	}
	return File{}
}

// SuiteRuns returns how many of the runs are the suite's.
func (r *Result) SuiteRuns() int {
	count := 0
	for _, run := range r.Runs {
		if run.Name != BuildRun && !run.IsExperiment {
			count++
		}
	}
	return count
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
var NothingHandedIn = Finding{Finding: model.Finding{Code: CodeBuild, Message: "nothing was handed in"}, Variant: "nothing"}

// Verdict returns the result's verdict.
func (r *Result) Verdict() Verdict {
	build := r.Runs[0]
	switch {
	case !build.OK() && build.Findings[0].Variant == NothingHandedIn.Variant:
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
