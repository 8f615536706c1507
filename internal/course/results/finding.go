// Package results is what testing a program found, and what a class's programs scored.
// Package course makes these values, and the reports and the window only show them.
package results

import "maze/model"

// The kinds of finding that only running a program can show.
const (
	CodeBuild         model.Code = "build"
	CodeCrash         model.Code = "crash"
	CodeTimeout       model.Code = "timeout"
	CodeOutputLimit   model.Code = "output-limit"
	CodeMissingFile   model.Code = "missing-file"
	CodeMissingOutput model.Code = "missing-output"
	CodeWrongSize     model.Code = "wrong-size"
	CodeNotRepeatable model.Code = "not-repeatable"
	CodeNotRandom     model.Code = "not-random"
	CodeNotDepthFirst model.Code = "not-depth-first"
	CodeNotShortest   model.Code = "not-shortest"
	CodeWrongLength   model.Code = "wrong-length"
	CodeWrongAnswer   model.Code = "wrong-answer" // where there is no way through, or the input is bad
	CodeMazeChanged   model.Code = "maze-changed"
	CodeMazeRule      model.Code = "maze-rule"
	CodeRule          model.Code = "rule"        // the evidence shows that a rule on the source is broken
	CodeRuleUnsure    model.Code = "rule-unsure" // it does not decide
	CodeHollowMaze    model.Code = "hollow-maze"
)

// Aspect is one thing that a run can get right or wrong. A line of the rubric gives points for one.
type Aspect string

// The aspects.
const (
	Ending        Aspect = "ending"         // it does all its work, and then ends by itself
	Size          Aspect = "size"           // every maze is there, in the size that was asked for
	Maze          Aspect = "maze"           // the mazes keep their rules, such as being perfect
	Random        Aspect = "random"         // they differ where they should, and only there
	Path          Aspect = "path"           // the path is right
	Shortest      Aspect = "shortest"       // and no longer than need be
	NoPath        Aspect = "no-path"        // the program says so where there is no way through
	BadInput      Aspect = "bad-input"      // and where its input is bad
	SolvedPicture Aspect = "solved-picture" // the picture below a list of nodes is right
	Format        Aspect = "format"         // the answers are spelled as the handout demands
	Names         Aspect = "names"          // their files are named as it demands
	Rule          Aspect = "rule"           // the source keeps a rule
	Manual        Aspect = "manual"         // a person gives the points
	Speed         Aspect = "speed"          // a huge maze is made and solved in time
)

// CauseID stands for a cause that an experiment has confirmed, however that is worded.
type CauseID string

// Variant tells apart the findings of one code that are not one fault, such as crashes in two places.
type Variant string

// Finding is one thing that went wrong in a run. Its code, aspect, variant and cause's ID say which
// fault it is. Its sentences are for people, and are never compared.
type Finding struct {
	model.Finding
	File    string // the program's output or source that it is in, or ""
	Aspect  Aspect
	Variant Variant
	CauseID CauseID
	Title   string // of its cause, in a few words; or ""
	// IsWarning takes the place of the code's own severity, since a test demands more than a check does.
	IsWarning bool
	Written   string  // the student's line or name, to stand beside the wanted one
	Trace     []Frame // where it crashed or spent its time, and then the callers
}

// Frame is a line of the student's source that a program was running.
type Frame struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Percent int    `json:"percent,omitempty"` // of a slow run's time; 0 in a crash
}

// Severity returns "error" or "warning".
func (f Finding) Severity() string {
	if f.IsWarning {
		return "warning"
	}
	return "error"
}
