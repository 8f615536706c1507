package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/words"
	"maze/model"
)

const (
	mostCompilerLines = 12
	mostProgramLines  = 4   // enough to see how far it came; more is mostly its debugging text
	longestOutputLine = 200 // characters
)

// explainedByOutput are the findings that a program's last words help to understand.
var explainedByOutput = []model.Code{
	results.CodeCrash, results.CodeTimeout, results.CodeOutputLimit, results.CodeMissingFile, results.CodeMissingOutput, results.CodeWrongAnswer,
}

// explanation is a problem in the words that the terminal, the page and Gradescope share. All of it is printable.
type explanation struct {
	Number          int
	Title           string
	IsWarning       bool
	Extent          string // "in 3 of 20 runs, costs 5 points", or "" for the build
	Case            string // the name of the smallest run, or "" for the build
	Input           string
	Place           string // "maze_1.txt:7", or ""
	Message         string
	Code            model.Code
	Written, Wanted string
	Trace           string    // a line for each frame
	Excerpts        []excerpt // the same with the lines around, or a single place; or none
	Cause           string
	InCommon        string
	Command         string
	Output          string // several lines, or "" where they would not help
	Figure          figure // only on a page

	finding results.Finding
	drawing results.Drawing
}

// Explanations returns the problems in words, in their order.
func (c scorecard) Explanations() []explanation {
	if c.Verdict == results.NoSubmission {
		return nil // the outcome says it all
	}
	list := make([]explanation, len(c.Problems))
	for i, problem := range c.Problems {
		list[i] = c.explain(problem)
		list[i].Number = i + 1
	}
	return list
}

func (c scorecard) explain(problem results.Problem) explanation {
	run := c.Runs[problem.Run]
	finding := problem.Finding
	withoutCause := model.Finding{Message: finding.Message, More: finding.More}
	e := explanation{
		Title:     words.Printable(problem.Title),
		IsWarning: finding.IsWarning,
		Input:     words.Printable(run.Input),
		Place:     PlaceText(finding.File, finding.Line),
		Message:   words.Printable(withoutCause.String()),
		Code:      finding.Code,
		Cause:     words.Printable(finding.Cause),
		Written:   words.Printable(finding.Written),
		Wanted:    words.Printable(finding.Wanted),
		Trace:     TraceText(finding.Trace),
		Excerpts:  c.excerptsOf(finding),
		InCommon:  words.Printable(problem.InCommon),
		Command:   words.Printable(run.CommandIn(c.Kept)),
		finding:   finding,
		drawing:   run.Drawing,
	}
	if run.Name != results.BuildRun {
		e.Case = words.Printable(run.Name)
		e.Extent = Extent(&c.Result, problem)
	}
	switch {
	case finding.Aspect == results.Rule: // any run would do
		e.Input, e.Case, e.Command = "", "", ""
	case finding.Code == results.CodeBuild:
		e.Output = fromFirstError(c.Runs[0].Output, mostCompilerLines)
	case slices.Contains(explainedByOutput, finding.Code):
		e.Output = lastLines(run.Output, mostProgramLines)
	}
	return e
}

// showsInARun is false for a problem of the source, which has no input and no command.
func showsInARun(problem results.Problem) bool { return problem.Finding.Aspect != results.Rule }

// Extent says in how many runs a problem shows, and what it costs.
func Extent(result *results.Result, problem results.Problem) string {
	extent := fmt.Sprintf("in %d of %s", problem.Count, words.Count(result.SuiteRuns(), "run"))
	if !showsInARun(problem) {
		extent = "in the source"
	}
	if problem.Cost > 0 {
		extent += ", costs " + pointsText(max(0.1, math.Round(problem.Cost*10)/10))
	}
	return extent
}

func pointsText(points float64) string {
	if points == 1 {
		return "1 point"
	}
	return words.Points(points) + " points"
}

// TraceText writes a line of the source and then its callers, each with its text.
func TraceText(trace []results.Frame) string {
	var lines []string
	for i, frame := range trace {
		line := fmt.Sprintf("%s:%d", frame.File, frame.Line)
		if i > 0 {
			line = "called from " + line
		}
		if frame.Percent > 0 {
			line += fmt.Sprintf(" (%d%%)", frame.Percent)
		}
		lines = append(lines, words.Printable(line+":  "+frame.Text))
	}
	return strings.Join(lines, "\n")
}

// Outcome sums the test up in a sentence.
func (c scorecard) Outcome() string {
	runs := words.Count(c.SuiteRuns(), "run")
	switch c.Verdict {
	case results.Passed:
		return fmt.Sprintf("Passed: no problems in %s.", runs)
	case results.Warned:
		return fmt.Sprintf("Passed, with %s in %s.", words.Count(len(c.Problems), "warning"), runs)
	case results.Failed:
		errors := slices.DeleteFunc(slices.Clone(c.Problems), func(p results.Problem) bool { return p.Finding.IsWarning })
		return fmt.Sprintf("Found %s to mend in %s.", words.Count(len(errors), "problem"), runs)
	case results.NoBuild:
		return "No program could be built, so nothing was run."
	case results.NoSubmission:
		return "Nothing was handed in."
	}
	return "Not tested."
}

// Reservation says that the score may still change, or is "".
func (c scorecard) Reservation() string {
	if c.IsFinal || !c.HasMark() {
		return ""
	}
	return "This mark is not final: it waits for the grader."
}

// RepeatKey says how far the runs can be repeated and how, or is "".
func (c scorecard) RepeatKey() string {
	switch {
	case !c.WasBuilt():
		return ""
	case !c.IsRepeatable:
		return "This program's clock and chance could not be fixed, as they are for sources that we build, so a fault may not show every time."
	case !slices.ContainsFunc(c.Problems, showsInARun):
		return ""
	case c.Kept == "":
		return `The commands run your program as we build it, with its clock and chance set by MAZE_SEED. "maze test FOLDER --keep runs" puts it in the folder runs.`
	}
	return "MAZE_SEED sets your program's clock and chance, so a command fails every time. To debug it, give your debugger the same settings and input."
}

// InputKey says how to read the problems' inputs, or is "" if there is no need.
func (c scorecard) InputKey() string {
	var keys []string
	for _, problem := range c.Problems {
		key := c.Runs[problem.Run].InputKey
		if key != "" && showsInARun(problem) && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return ""
	}
	return "The numbers of an input are: " + strings.Join(keys, "; or ") + "."
}

// lostElsewhere reports whether a program that ran lacks points in a line although no run has an error of its kind.
func (c scorecard) lostElsewhere(line results.Line) bool {
	for _, run := range c.Runs {
		for _, finding := range run.Findings {
			if finding.Aspect == line.Aspect && !finding.IsWarning {
				return false
			}
		}
	}
	return c.WasBuilt() && !line.IsOpen && !line.IsByHand && line.Evidence == "" && line.Score < line.Max
}

// KnockOn explains the lines that lost points through another line's problem, or is "".
func (c scorecard) KnockOn() string {
	var names []string
	for _, line := range c.Rubric {
		if c.lostElsewhere(line) {
			names = append(names, `"`+words.Printable(line.Name)+`"`)
		}
	}
	if names == nil {
		return ""
	}
	return "What is missing or cannot be judged earns nothing, so the problems below also cost points in " + strings.Join(names, ", ") + "."
}

// printableLines is words.Printable for a text that may keep its line breaks.
func printableLines(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \r\n")
		lines = append(lines, words.Printable(strings.ReplaceAll(line, "\t", "    ")))
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// lastLines returns as much of the end of an output as a reader can take in.
func lastLines(output string, most int) string {
	lines := strings.Split(printableLines(output), "\n")
	return joinShortened(lines[max(0, len(lines)-most):])
}

// fromFirstError returns a compiler's first error and what follows, as later errors come of the first.
func fromFirstError(output string, most int) string {
	lines := strings.Split(printableLines(output), "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error:") })
	if first < 0 {
		return lastLines(output, most)
	}
	// The line before an error names its function. A linker's reasons all stand before its error.
	start := max(0, min(first-1, len(lines)-most))
	return joinShortened(lines[start:min(start+most, len(lines))])
}

func joinShortened(lines []string) string {
	for i, line := range lines {
		characters := []rune(line)
		if len(characters) > longestOutputLine {
			lines[i] = string(characters[:longestOutputLine]) + "…"
		}
	}
	return strings.Join(lines, "\n")
}
