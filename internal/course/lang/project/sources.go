package project

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// MostText is how far we look into a file, in bytes.
const MostText = 2 << 20

// OurFolder holds what a build adds to the sources. No student's file is in it, as hidden ones are not copied.
const OurFolder = ".maze"

// Sources are a submission's files, with all its archives unpacked. They are our own copy, which a build may change.
type Sources struct {
	fs.FS
	Root    string   // the folder on disk, for a compiler
	Names   []string // of the files, sorted
	Chosen  string   // the source or the executable that the user named, if they did
	Refused []*Fault // archives that were not unpacked

	origins     map[string]Origin
	byLooseName map[string][]string
	byOutline   map[string][]string // of the names that are not ASCII
	mains       map[*Language][]string
	outlines    map[reading]Outline
}

// A reading is a file, taken to be in some language.
type reading struct {
	language *Language
	name     string
}

// Origin is what tells a student's newest work from their older.
type Origin struct {
	Depth    int       // how many archives the file was in
	Modified time.Time // zero if unknown
}

// NewSources lists the files below a folder.
func NewSources(root string, origins map[string]Origin) *Sources {
	s := &Sources{FS: os.DirFS(root), Root: root, Names: slices.Sorted(maps.Keys(origins)), origins: origins}
	s.byLooseName, s.byOutline, s.mains = map[string][]string{}, map[string][]string{}, map[*Language][]string{}
	s.outlines = map[reading]Outline{}
	for _, name := range s.Names {
		s.byLooseName[LooseName(name)] = append(s.byLooseName[LooseName(name)], name)
		if notASCII.MatchString(path.Base(name)) {
			s.byOutline[outline(name)] = append(s.byOutline[outline(name)], name)
		}
	}
	return s
}

// PathOf returns a file's place on disk.
func (s *Sources) PathOf(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// Has reports whether the student has handed in a file of this name.
func (s *Sources) Has(name string) bool {
	_, found := s.origins[name]
	return found
}

// Depth returns how many archives a file was in.
func (s *Sources) Depth(name string) int { return s.origins[name].Depth }

// Matching returns some of the names.
func (s *Sources) Matching(isWanted func(name string) bool) []string {
	return slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return !isWanted(name) })
}

// Head returns the start of a file, or as much of that as can be read.
func (s *Sources) Head(name string, size int64) []byte {
	file, err := s.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, size))
	return text
}

func (s *Sources) outline(l *Language, name string) Outline {
	found, isKnown := s.outlines[reading{l, name}]
	if !isKnown {
		found = l.Outline(s.Head(name, MostText))
		s.outlines[reading{l, name}] = found
	}
	return found
}

// Write adds or replaces a file in our copy.
func (s *Sources) Write(name string, content []byte) error {
	// A Makefile has had the run of this folder, and may have left a link in the file's place.
	root, err := os.OpenRoot(s.Root)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	err = root.MkdirAll(path.Dir(name), 0o755)
	if err != nil {
		return err
	}
	return root.WriteFile(name, content, 0o755)
}

// Namesakes are the files that a name may mean: in any folder or letter case, or spoilt by an archive's code page.
func (s *Sources) Namesakes(written string) []string {
	written = strings.ReplaceAll(written, `\`, "/")
	if !notASCII.MatchString(written) {
		return s.byLooseName[LooseName(written)]
	}
	for _, name := range append([]string{written}, misreadings(written)...) {
		if len(s.byLooseName[LooseName(name)]) > 0 {
			return s.byLooseName[LooseName(name)]
		}
	}
	alike := s.byOutline[outline(written)]
	if slices.ContainsFunc(alike, func(name string) bool { return LooseName(name) != LooseName(alike[0]) }) {
		return nil // we will not guess between two
	}
	return alike
}
