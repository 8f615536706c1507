package grade

import (
	"slices"

	"maze/model"
)

// Verdict sums up the findings of a file or a student. A worse verdict is greater.
type Verdict uint8

// The verdicts.
const (
	Passed Verdict = iota
	Warned
	Unchecked
	Failed
)

// VerdictOf sums up findings.
func VerdictOf(findings model.Findings) Verdict {
	switch {
	case !findings.OK():
		return Failed
	case len(findings) > 0:
		return Warned
	}
	return Passed
}

// Result is what is known of one file, as it was when it had its stamp.
type Result struct {
	File
	Checked    bool
	Rows, Cols int // of a maze, as drawn; 0 if none could be read

	own      model.Findings // what the file and its maze show by themselves
	context  model.Findings // what only its name and the other files show
	excuse   string         // the cause of a path's wrong steps, where another file shows it
	fits     string         // another maze of its folder that a path fits
	identity uint64         // equal for equal mazes
}

// Verdict returns the file's verdict.
func (r Result) Verdict() Verdict {
	if !r.Checked {
		return Unchecked
	}
	return max(VerdictOf(r.own), VerdictOf(r.context))
}

// IsExcused reports whether a path's wrong steps are put down to a mistake in its maze.
func (r Result) IsExcused() bool { return r.excuse != "" && r.fits == "" }

// Findings returns every finding, errors first.
func (r Result) Findings() model.Findings { return r.InContext(r.own) }

// InContext takes what a fresh check found in the file, and adds what its name and the other files
// show. Errors come first.
func (r Result) InContext(own model.Findings) model.Findings {
	var errors, warnings model.Findings
	for _, finding := range slices.Concat(own, r.context) {
		if finding.Code.IsError() {
			errors = append(errors, finding)
		} else {
			warnings = append(warnings, finding)
		}
	}
	if r.excuse != "" && len(errors) > 0 {
		errors = errors.Explain(r.excuse)
	}
	return append(errors, warnings...)
}
