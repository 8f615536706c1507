package judge

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
)

// sources are the texts in which a run may have answered.
type sources struct {
	stdout string
	files  map[string][]byte // without those that it was given, unless it has changed them
	spare  []string          // the files that no answer is wanted in, and none has been found in
}

func (t *trial) sourcesOf(output Output) *sources {
	s := &sources{stdout: terminalCodes.ReplaceAllString(string(output.Stdout), ""), files: maps.Clone(output.Files)}
	for name, text := range t.request().Files {
		if bytes.Equal(s.files[name], text) {
			delete(s.files, name)
		}
	}
	wanted := map[string]bool{t.pathSource(): true}
	for id := 1; id <= t.Count; id++ {
		wanted[t.mazeSource(id)] = true
	}
	s.spare = only(slices.Sorted(maps.Keys(s.files)), func(name string) bool { return !wanted[name] })
	slices.SortStableFunc(s.spare, func(a, b string) int { return len(a) - len(b) }) // out2 before out10
	return s
}

// mazeSource returns the name of the file in which a maze is wanted, or "" for standard output.
func (t *trial) mazeSource(id int) string {
	return strings.ReplaceAll(t.mazeName, "{n}", strconv.Itoa(id))
}

// nameMazes fills in all of that name but the maze's number, once for what may be hundreds of mazes.
func (s *slot) nameMazes() {
	values := s.asked.values()
	values["n"] = "{n}"
	s.mazeName = fileName(s.Output.Maze.Source, values)
}

func (t *trial) pathSource() string { return fileName(t.Output.Path.Source, t.asked.values()) }

func fileName(source assignment.Source, values map[string]string) string {
	if !source.IsFile() {
		return ""
	}
	return notation.Fill(source.From, values)
}

// text returns what a file holds, or for "" what was printed.
func (s *sources) text(name string) string {
	if name == "" {
		return s.stdout
	}
	return string(s.files[name])
}

func (s *sources) has(name string) bool {
	_, isThere := s.files[name]
	return isThere || name == ""
}

// find returns the source that is wanted or, if that is absent, a spare file that has what is looked for.
// So a wrong name costs nothing else.
func (s *sources) find(wanted string, hasIt func([]notation.Line) bool) (name string, isThere bool) {
	if s.has(wanted) {
		return wanted, true
	}
	place := slices.IndexFunc(s.spare, func(name string) bool { return hasIt(notation.Split(s.text(name))) })
	if place < 0 {
		return "", false
	}
	name = s.spare[place]
	s.spare = slices.Delete(s.spare, place, place+1)
	return name, true
}

// startsOf returns the starts of a run's first few files, beginning with some that matter most.
func startsOf(files map[string][]byte, first ...string) (starts []results.File) {
	const mostFiles, mostOfAFile = 6, 8 << 10
	for _, name := range slices.Concat(first, slices.Sorted(maps.Keys(files))) {
		text, isThere := files[name]
		isKept := slices.ContainsFunc(starts, func(start results.File) bool { return start.Name == name })
		if isThere && !isKept && len(starts) < mostFiles {
			starts = append(starts, results.NewFile(name, string(text[:min(len(text), mostOfAFile+1)]), mostOfAFile))
		}
	}
	return starts
}
