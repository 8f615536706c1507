package cc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/lang/project"
	"maze/internal/course/results"
)

// traceLine is what the harness writes on standard error: a word, and the addresses of a stack's frames.
var traceLine = regexp.MustCompile(`\x01([a-z]+)((?: [0-9a-f]+)*)\n`)

const sampleWord = "sample"

// untangle gives as traces what the harness wrote, and the end of the rest, which may tell of an exception.
func untangle(stderr []byte) (own []byte, traces string) {
	const mostTraces, mostOther = 1000, 4 << 10
	own = traceLine.ReplaceAll(stderr, nil)
	return own, string(slices.Concat(slices.Concat(traceLine.FindAll(stderr, mostTraces)...), own[max(0, len(own)-mostOther):]))
}

// ownFrames returns the student's lines among some addresses, and a recursion's only once.
func (d *debugger) ownFrames(addresses []string) (frames []results.Frame) {
	if d.lines == nil {
		d.lines = d.readLineTable(d.program)
	}
	for _, digits := range addresses {
		address, _ := strconv.ParseUint(digits, 16, 64) // one that is too long is in no table
		file, line := d.lines.at(address)
		frames = project.AddFrame(frames, file, line)
	}
	return frames
}

func (d *debugger) profile(traces string) []results.Frame {
	var samples [][]results.Frame
	for _, match := range traceLine.FindAllStringSubmatch(traces, -1) {
		if match[1] == sampleWord {
			samples = append(samples, d.ownFrames(strings.Fields(match[2])))
		}
	}
	return d.Profile(samples)
}
