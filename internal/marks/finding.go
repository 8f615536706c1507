// Package marks is what testing a program found, and what a class's programs scored.
// Package tester makes these values, and the reports and the window only show them.
package marks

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
)

// Aspect is one thing that a run can get right or wrong. A line of the rubric gives points for one.
type Aspect string

// The aspects.
const (
	Ending        Aspect = "ending"         // it ends by itself, in time and without a crash
	Size          Aspect = "size"           // every maze is there, in the size that was asked for
	Maze          Aspect = "maze"           // the mazes are perfect
	Random        Aspect = "random"         // they differ where they should, and only there
	Path          Aspect = "path"           // the path file, or ECS 60's node list, is right
	SolvedPicture Aspect = "solved-picture" // ECS 60's second picture is right
	Format        Aspect = "format"         // the files are spelled as the handout demands
	Names         Aspect = "names"          // they are named as it demands
)

// Finding is one thing that went wrong in a run.
type Finding struct {
	model.Finding
	File   string // the program's output or source that it is in, or ""
	Aspect Aspect
	// IsWarning takes the place of the code's own severity, since a test demands more than a check does.
	IsWarning bool
}

// Severity returns "error" or "warning".
func (f Finding) Severity() string {
	if f.IsWarning {
		return "warning"
	}
	return "error"
}
