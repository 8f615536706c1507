package project

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/results"
	"maze/internal/course/sandbox"
)

// The harnesses of Java and Python write each trace as one line on standard error: \x01, and then fields with tabs between.
// The fields are "crash" or "sample", the exception's name, its message, and FILE:LINE for each frame from the innermost out.
var traceLine = regexp.MustCompile(`\x01(crash|sample)\t([^\t\n]*)\t([^\t\n]*)([^\n]*)\n`)

// Exceptions say how to read one language's traces.
type Exceptions struct {
	Meanings                   []Meaning // the first that fits counts
	StackOverflow, OutOfMemory string    // their names
	FileOf                     func(traced string) string
}

// A Meaning is plain words for an exception. In the words, $1 is the sign's first group.
type Meaning struct {
	Sign  string // a pattern for the start of "Name: message"
	Words string
}

// Debugger reads the traces of a program that was made of some sources.
func (e Exceptions) Debugger(s *Sources) *Debugger {
	frames := func(fields string) (found []results.Frame) {
		for field := range strings.SplitSeq(fields, "\t") {
			colon := strings.LastIndex(field, ":")
			line, _ := strconv.Atoi(field[colon+1:])
			file := e.FileOf(field[:max(0, colon)])
			if s.Has(file) {
				found = AddFrame(found, file, line)
			}
		}
		return found
	}
	locate := func(traces string) Crash {
		name, message, stack := firstCrash(traces)
		return Crash{Frames: s.WithText(frames(stack)), What: e.explain(name, message), IsStackOverflow: name == e.StackOverflow}
	}
	profile := func(traces string) []results.Frame {
		var samples [][]results.Frame
		for _, match := range traceLine.FindAllStringSubmatch(traces, -1) {
			samples = append(samples, frames(match[4]))
		}
		return s.Profile(samples)
	}
	return &Debugger{Untangle: untangle, Ending: e.ending, Locate: locate, Profile: profile}
}

func untangle(stderr []byte) (own []byte, traces string) {
	const mostTraces = 1000
	return traceLine.ReplaceAll(stderr, nil), string(slices.Concat(traceLine.FindAll(stderr, mostTraces)...))
}

func firstCrash(traces string) (name, message, stack string) {
	for _, match := range traceLine.FindAllStringSubmatch(strings.ToValidUTF8(traces, "?"), -1) {
		if match[1] == "crash" {
			return match[2], match[3], match[4]
		}
	}
	return "", "", ""
}

func (e Exceptions) ending(outcome sandbox.Outcome, traces string) sandbox.Outcome {
	name, _, _ := firstCrash(traces)
	switch {
	case name == "" || outcome.Ending != sandbox.Exited:
	case name == e.OutOfMemory:
		outcome.Ending, outcome.Status = sandbox.MemoryLimit, 0
	default:
		outcome.Ending, outcome.Status, outcome.Signal = sandbox.Crashed, 0, name
	}
	return outcome
}

func (e Exceptions) explain(name, message string) string {
	said := name + ": " + message
	for _, meaning := range e.Meanings {
		sign := regexp.MustCompile("^(?:" + meaning.Sign + ")")
		match := sign.FindStringSubmatchIndex(said)
		if match != nil {
			return string(sign.ExpandString(nil, meaning.Words, said, match))
		}
	}
	switch {
	case name == e.StackOverflow:
		return "causes a stack overflow, by too deep a recursion"
	case message == "":
		return "throws " + name + ", which nothing catches"
	}
	return "throws " + name + ", which nothing catches (" + message + ")"
}
