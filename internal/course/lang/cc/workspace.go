// Package cc builds C and C++ with g++, clang++ or cl.exe, forgives what Visual Studio would, and places crashes.
package cc

import (
	"strings"

	"maze/internal/course/lang/project"
)

// Language is C and C++, which one program may mix.
var Language = &project.Language{
	Name:          "C or C++",
	SourceEndings: strings.Fields(".cpp .cc .cxx .c++ .cp .c"),
	HeaderEndings: strings.Fields(".h .hpp .hh .hxx .tpp .ipp .inl .tcc"),
	Outline:       outline,
	Toolchain:     compilerVersion,
}

// These two ask Language about its files in their turn.
func init() { Language.IsWhole, Language.Build = isWhole, build }

func isSource(name string) bool { return Language.IsSource(name) }

func isCode(name string) bool { return Language.IsSource(name) || Language.IsHeader(name) }

// A workspace is a submission's sources, with what has been read of them.
type workspace struct {
	*project.Sources
	parsed   map[string]*source
	included map[string][]string // the student's files that each of those includes
}

func newWorkspace(s *project.Sources) *workspace {
	return &workspace{Sources: s, parsed: map[string]*source{}, included: map[string][]string{}}
}

func isWhole(s *project.Sources) bool {
	w, mains := newWorkspace(s), s.Mains(Language)
	if len(mains) == 0 {
		return false
	}
	for _, from := range w.reach(mains[0]) {
		for _, line := range w.source(from).includes {
			name, _ := w.resolve(from, line)
			if line.quoted && name == "" {
				return false
			}
		}
	}
	return true
}

func (w *workspace) source(name string) *source {
	if w.parsed[name] == nil {
		w.parsed[name] = parseSource(w.Head(name, project.MostText))
	}
	return w.parsed[name]
}

// rewrite replaces a source by one with the same line numbers.
func (w *workspace) rewrite(name string, text []byte) error {
	w.parsed[name] = parseSource(text)
	return w.Write(name, text)
}
