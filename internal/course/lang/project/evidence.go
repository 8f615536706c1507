package project

import (
	"maps"
	"path"
	"slices"
	"strings"

	"maze/internal/course/results"
)

// Code is the files that are surely part of a program, without any leftover beside them.
type Code struct {
	Files []results.File
	IsAll bool // the program has no other, so what these lack is not in it
}

// Blocks is the memory that one new in a C++ program has made, in one run.
type Blocks struct {
	// Template is the class template whose member has made them, or of which they are smart pointers; or "".
	Template     string
	Made, Leaked int
	Turns        int           // how often one was made just after another had been deleted
	Place        results.Frame // of the new, if it is the student's and has leaked
}

// CodeOf reads some files. isAll says that the program has no other.
func (s *Sources) CodeOf(names []string, isAll bool) Code {
	const mostOfAll = 512 << 10 // far more than any maze takes
	code, room := Code{IsAll: isAll}, mostOfAll
	for _, name := range names {
		if IsDrawer(name) && name != names[0] {
			continue
		}
		file := results.NewFile(name, string(s.Head(name, mostOfAll+1)), max(0, room))
		if file.IsCut || strings.Contains(file.Text, "\x00") { // the second is UTF-16
			code.IsAll = false
			continue
		}
		room -= len(file.Text)
		code.Files = append(code.Files, file)
	}
	return code
}

// CodeFrom reads a main and the files that it names, in a language whose compiler finds them by itself.
func (s *Sources) CodeFrom(l *Language, main string) Code {
	if !l.IsSource(main) {
		return Code{} // it would be read as another language
	}
	names := []string{main}
	for _, name := range slices.Sorted(maps.Keys(s.partsOf(l, main))) {
		isBesideMain := path.Dir(name) == path.Dir(main) && FirstCopy(name) == name
		if isBesideMain || len(s.Namesakes(name)) == 1 { // any other may be a backup
			names = append(names, name)
		}
	}
	others := s.Matching(func(name string) bool { return l.IsSource(name) && !slices.Contains(names, name) })
	return s.CodeOf(names, len(others) == 0)
}
