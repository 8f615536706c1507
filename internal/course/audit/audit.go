// Package audit holds a program to the rules on its source: names that it must use or avoid, its own linked
// stack, and a smart union. It reads the code, and what the runs have made with new.
//
// A rule is broken only on clear evidence. Whatever is less than that is a doubt.
package audit

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

// Outcome is what the evidence says of a rule.
type Outcome int

// The outcomes, from the best.
const (
	Kept Outcome = iota
	Unsure
	Broken
)

// Verdict is an outcome with its reason.
type Verdict struct {
	Outcome  Outcome
	Evidence string        // what was seen, as a finding says it
	Place    results.Frame // where that shows; it may be empty
}

// Program is all that is known of a program.
type Program struct {
	Code project.Code
	// Runs are those whose blocks were counted.
	Runs []Run
	// OtherExits makes some runs again with nothing changed but the exit, and yields the blocks of both.
	OtherExits iter.Seq2[[]project.Blocks, []project.Blocks]
	// DeadEnds says how many cells of its mazes are such, among how many Cells.
	DeadEnds, Cells int
}

// Run is the work that one run has done.
type Run struct {
	Blocks []project.Blocks
	Mazes  int // that it has made
	Cells  int // in those of them that differ, as a copy takes no stack
	Steps  int // of its path; 0 if it has found none
	// IsPathWrong says that the steps may be more than the way, as when they keep their dead ends.
	IsPathWrong bool
}

// Check gives the worst verdict among all that a line of the rubric demands.
func Check(line assignment.Line, p Program) Verdict {
	if len(p.Code.Files) == 0 {
		return Verdict{Outcome: Unsure, Evidence: "there is no source that is surely the program's"}
	}
	c := read(p.Code)
	var verdicts []Verdict
	switch line.Rule {
	case assignment.LinkedStack:
		verdicts = append(verdicts, c.linkedStack(p))
	case assignment.SmartUnion:
		verdicts = append(verdicts, c.smartUnion(p))
	}
	for _, name := range line.Require {
		verdicts = append(verdicts, c.require(name))
	}
	for _, name := range line.Forbid {
		verdicts = append(verdicts, c.forbid(name))
	}
	worst := slices.MaxFunc(verdicts, func(a, b Verdict) int { return int(a.Outcome - b.Outcome) })
	var evidence []string
	for _, v := range verdicts {
		if v.Outcome == worst.Outcome {
			evidence = append(evidence, v.Evidence)
		}
	}
	worst.Evidence = strings.Join(evidence, "; ")
	return worst
}

// verdict places an outcome at a word, which may be nowhere.
func (c *code) verdict(outcome Outcome, at int, format string, arguments ...any) Verdict {
	return Verdict{Outcome: outcome, Evidence: fmt.Sprintf(format, arguments...), Place: c.place(at)}
}

// lacking is the verdict on something that is not in the code. That is clear only if all of the code was read.
func (c *code) lacking(at int, format string, arguments ...any) Verdict {
	if !c.IsAll {
		return c.verdict(Unsure, at, format+", but other files may be part of the program", arguments...)
	}
	return c.verdict(Broken, at, format, arguments...)
}
