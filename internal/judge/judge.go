// Package judge holds a program's runs against what was asked of them. It runs nothing itself.
//
// Judge turns what one run left into a Trial. Conclude compares the trials with each other, and gives
// the marks and the problems.
package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"maze/internal/marks"
	"maze/internal/sandbox"
	"maze/internal/suite"
	"maze/model"
)

// Output is all that a run left.
type Output struct {
	sandbox.Outcome
	Files map[string][]byte // those in its folder, by name
}

// Trial is one run, judged by itself.
type Trial struct {
	marks.Run
	Case suite.Case

	// holds says of each aspect whether it held. An aspect is absent where the run cannot show that,
	// such as the path in a maze that has no way through.
	holds      map[marks.Aspect]bool
	endedWell  bool
	rows, cols int      // of the first maze; 0 if there is none
	mazes      []uint64 // equal for equal mazes
}

// What a trial keeps of a run, since a class has thousands.
const (
	mostOutput       = 2000
	mostDrawing      = 64 << 10
	mostFaultDrawing = 2 << 20
)

// Judge judges one run of a case. The only error is the context's.
func Judge(ctx context.Context, s *suite.Suite, c suite.Case, output Output) (*Trial, error) {
	t := &Trial{Case: c, holds: map[marks.Aspect]bool{}}
	t.Output = tail(string(output.Stdout) + string(output.Stderr))
	t.judgeEnding(s, output.Outcome)
	var err error
	if s.Course == suite.ECS60 {
		err = t.judgeECS60(ctx, string(output.Stdout))
	} else {
		err = t.judgeCS300(ctx, output.Files)
	}
	size := len(t.Drawing.MazeText) + len(t.Drawing.PathText)
	if size > mostFaultDrawing || (size > mostDrawing && t.OK()) {
		t.Drawing = marks.Drawing{}
	}
	return t, err
}

// Skip returns the trial of a run that was left out.
func Skip(c suite.Case, reason string) *Trial {
	return &Trial{Case: c, Run: marks.Run{Skipped: reason}}
}

func tail(text string) string {
	if len(text) > mostOutput {
		text = "…" + text[len(text)-mostOutput:]
	}
	return strings.ToValidUTF8(text, "?")
}

func (t *Trial) judgeEnding(s *suite.Suite, outcome sandbox.Outcome) {
	t.pass(marks.Ending)
	switch {
	case outcome.Ending == sandbox.TimedOut:
		t.failf(marks.Ending, marks.CodeTimeout, "it did not end within %g s", s.TimeLimit(t.Case).Seconds())
	case outcome.Ending == sandbox.OutputLimit:
		t.failf(marks.Ending, marks.CodeOutputLimit, "it was stopped for writing without end, past the limit of %d MB", s.Limits.OutputMB)
	case outcome.Ending == sandbox.MemoryLimit:
		t.failf(marks.Ending, marks.CodeCrash, "it was stopped for using more than %d MB of memory", s.Limits.MemoryMB)
		t.last().Cause = "a loop pushes or allocates without end"
	case outcome.Ending == sandbox.Crashed:
		t.failf(marks.Ending, marks.CodeCrash, "it crashed (%s)", outcome.Signal)
	case outcome.Status != 0:
		t.failf(marks.Ending, marks.CodeCrash, "it ended with the status %d, where 0 means success", outcome.Status)
	default:
		t.endedWell = true
	}
}

// pass notes that the run shows something about an aspect, which holds unless it has failed.
func (t *Trial) pass(aspect marks.Aspect) {
	_, isJudged := t.holds[aspect]
	if !isJudged {
		t.holds[aspect] = true
	}
}

// add lists a finding. Of one kind, only those of the first file that has it are listed, and the rest counted.
func (t *Trial) add(f marks.Finding) {
	if !f.IsWarning {
		t.holds[f.Aspect] = false
	}
	f.IsWarning = f.IsWarning || t.Case.WarnOnly
	f.Cells = slices.Clone(f.Cells[:min(2, len(f.Cells))]) // a loop's whole ring is found again for a drawing
	for i, earlier := range slices.Backward(t.Findings) {
		isAlike := earlier.Code == f.Code && earlier.Aspect == f.Aspect && causeKey(earlier.Cause) == causeKey(f.Cause)
		if isAlike && earlier.File != f.File {
			t.Findings[i].More += 1 + f.More
			return
		}
	}
	t.Findings = append(t.Findings, f)
}

func (t *Trial) failf(aspect marks.Aspect, code model.Code, format string, arguments ...any) {
	t.add(marks.Finding{Aspect: aspect, Finding: model.Finding{Code: code, Message: fmt.Sprintf(format, arguments...)}})
}

// last returns the finding that failf has just added.
func (t *Trial) last() *marks.Finding { return &t.Findings[len(t.Findings)-1] }

// lack notes that something was not written. After a crash or a hang that is no second fault, but
// still earns no points.
func (t *Trial) lack(aspect marks.Aspect, code model.Code, format string, arguments ...any) {
	t.holds[aspect] = false
	if t.endedWell {
		t.failf(aspect, code, format, arguments...)
	}
}

// Has reports whether the run has a finding of some kind.
func (t *Trial) Has(code model.Code) bool {
	return slices.ContainsFunc(t.Findings, func(f marks.Finding) bool { return f.Code == code })
}

// Locate says where in the student's source a run has crashed, and doing what.
func (t *Trial) Locate(file string, line int, what string) {
	for i := range t.Findings {
		f := &t.Findings[i]
		if f.Code == marks.CodeCrash {
			f.File, f.Line = file, line
			f.Message += ", as this line " + what
		}
	}
}

// judgeSize holds a maze's size against the case's.
func (t *Trial) judgeSize(file string, rows, cols int, faults model.Findings) {
	// These faults change the size that a maze is drawn in, and have their own finding.
	changesSize := func(f model.Finding) bool { return f.Code == model.CodeMissingCell || f.Cause == model.CauseTransposed }
	c := t.Case
	t.pass(marks.Size)
	if t.rows == 0 {
		t.rows, t.cols = rows, cols
	}
	if (rows == c.Rows && cols == c.Cols) || slices.ContainsFunc(faults, changesSize) {
		return
	}
	wrong := model.Finding{Code: marks.CodeWrongSize, Message: fmt.Sprintf(
		"the maze has %d rows and %d columns, but %d rows and %d columns were asked for", rows, cols, c.Rows, c.Cols)}
	switch {
	case rows == c.Cols && cols == c.Rows:
		wrong.Cause = "the rows and the columns are swapped; the number of rows comes first"
	case rows == c.Count && cols == c.Rows:
		wrong.Cause = "M and N are read before K; the handout asks for K first"
	}
	t.add(marks.Finding{Finding: wrong, File: file, Aspect: marks.Size})
}

// isCutOff reports whether a maze has a region that is cut off, so that no solver could join the ends.
func isCutOff(ctx context.Context, m *model.Maze, faults model.Findings, ends model.Ends) bool {
	if !slices.ContainsFunc(faults, func(f model.Finding) bool { return f.Code == model.CodeUnreachable }) {
		return false
	}
	_, err := model.Solve(ctx, m, model.Queue, ends.Entry, ends.Exit, nil)
	return err != nil
}
