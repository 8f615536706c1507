package project

import (
	"bytes"
	"slices"
	"strings"

	"maze/internal/course/results"
)

// AddFrame adds a line of the student's to a stack, and a recursion's only once.
func AddFrame(frames []results.Frame, file string, line int) []results.Frame {
	frame := results.Frame{File: file, Line: line}
	if file == "" || line <= 0 || slices.Contains(frames, frame) {
		return frames
	}
	return append(frames, frame)
}

// LineText returns the start of a line of the student's, with single spaces.
func (s *Sources) LineText(frame results.Frame) string {
	const longest = 160
	number := 0
	for line := range bytes.Lines(s.Head(frame.File, MostText)) {
		number++
		if number == frame.Line {
			text := strings.Join(strings.Fields(string(line)), " ")
			return strings.ToValidUTF8(text[:min(len(text), longest)], "?")
		}
	}
	return ""
}

// WithText returns the frames that are worth reading, each with its line's text.
func (s *Sources) WithText(frames []results.Frame) []results.Frame {
	const mostFrames = 5
	frames = frames[:min(len(frames), mostFrames)]
	for i, frame := range frames {
		frames[i].Text = s.LineText(frame)
	}
	return frames
}

// Profile says where most samples of a run's stack lie. Each sample, like the answer, is a line and then its callers.
func (s *Sources) Profile(samples [][]results.Frame) []results.Frame {
	const fewestSamples = 5
	if len(samples) < fewestSamples {
		return nil
	}
	isOnlyBraces := map[results.Frame]bool{}
	for i, frames := range samples {
		if len(frames) == 0 {
			continue
		}
		_, isKnown := isOnlyBraces[frames[0]]
		if !isKnown {
			isOnlyBraces[frames[0]] = strings.Trim(s.LineText(frames[0]), "{}; ") == ""
		}
		if isOnlyBraces[frames[0]] {
			samples[i] = frames[1:] // time in a closing brace tells nobody where to look
		}
		slices.Reverse(samples[i])
	}
	frames := busiestCalls(samples)
	slices.Reverse(frames)
	return s.WithText(frames)
}

// busiestCalls follows, from main inwards, the line that most samples lie in, for as long as that is a good part of all.
func busiestCalls(samples [][]results.Frame) (calls []results.Frame) {
	const leastPercent = 30
	all := len(samples)
	for depth := 0; ; depth++ {
		samples = slices.DeleteFunc(samples, func(frames []results.Frame) bool { return len(frames) <= depth })
		counts := map[results.Frame]int{}
		var busiest results.Frame
		for _, frames := range samples {
			counts[frames[depth]]++
			if counts[frames[depth]] > counts[busiest] {
				busiest = frames[depth]
			}
		}
		percent := 100 * counts[busiest] / all
		// A tight loop spreads its time over its lines, and the busiest of those still shows which loop it is.
		isFirstBelow := percent >= leastPercent/2 && (depth == 0 || calls[depth-1].Percent >= 90)
		if percent < leastPercent && !isFirstBelow {
			return calls
		}
		samples = slices.DeleteFunc(samples, func(frames []results.Frame) bool { return frames[depth] != busiest })
		busiest.Percent = percent
		calls = append(calls, busiest)
	}
}
