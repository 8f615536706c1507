// Package grade finds the maze and path files in folders, pairs them, checks them and reports on them.
package grade

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/model/progress"
	"maze/persistence"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// File is a maze file or a path file.
type File struct {
	Path   string
	Kind   persistence.Kind
	Format persistence.Format
	Stamp  Stamp
	// For a path file: the maze that goes with it, or nil, and whether the names failed to say so.
	Maze    *File
	Guessed bool
}

// Stamp changes when a file does.
type Stamp struct{ Size, Modified int64 }

// Name is what the file's name says about it.
func (f File) Name() persistence.Name { return persistence.ParseName(filepath.Base(f.Path)) }

// IsCourseFile is true for cell files and path files, even if they are broken.
func (f File) IsCourseFile() bool { return f.Format == "" || f.Format == persistence.Cells }

// Scope says how far List looks.
type Scope struct {
	Shallow   bool // not into subfolders
	Pictures  bool // in folders, at mazes of every format
	WithPaths bool // beside a maze file that is named, at its path files
}

// Listing is what List found.
type Listing struct {
	Files   []File   // folder by folder, each maze followed by its paths
	Folders []string // every folder that was looked into
	Empty   []string // the folders that were named and hold no such file
	Skipped []string // the text pictures that the scope leaves out
	tops    []string // what was named
}

type lister struct {
	Listing
	ctx     context.Context
	scope   Scope
	listed  map[string]bool
	scanned map[string]folder
}

type folder struct {
	files      []File
	subfolders []string
	err        error
}

// List finds the files that some files and folders stand for, in a stable order. What cannot be
// opened is listed as a maze, so that Check reports it.
func List(ctx context.Context, targets []string, scope Scope) (Listing, error) {
	l := lister{ctx: ctx, scope: scope, listed: map[string]bool{}, scanned: map[string]folder{}}
	for _, target := range targets {
		target = filepath.Clean(target)
		switch info, err := os.Stat(target); {
		case target == Stdin || err != nil || !info.IsDir() && !info.Mode().IsRegular():
			l.add(File{Path: target, Kind: persistence.KindMaze}) // a pipe can be read only once
		case !info.IsDir():
			l.addNamed(target, info)
		case l.walk(target) == 0:
			l.Empty = append(l.Empty, target)
		}
		l.tops = append(l.tops, target)
	}
	if len(l.tops) == 1 {
		l.tops[0] = l.unwrap(l.tops[0])
	}
	return l.Listing, ctx.Err()
}

func (l *lister) add(file File) {
	key, _ := filepath.Abs(file.Path)
	if !l.listed[key] {
		l.listed[key], l.Files = true, append(l.Files, file)
	}
}

func (l *lister) identify(path string, info fs.FileInfo) File {
	kind, format := persistence.Identify(l.ctx, path)
	return File{Path: path, Kind: kind, Format: format, Stamp: Stamp{info.Size(), info.ModTime().UnixNano()}}
}

func (l *lister) addNamed(path string, info fs.FileInfo) {
	file := l.identify(path, info)
	if file.Kind == "" {
		file.Kind = persistence.KindMaze
		if document, err := persistence.ReadFile(l.ctx, path); err == nil {
			file.Kind = document.Kind
		}
	}
	if file.Kind == persistence.KindPath {
		newPairing(l.scan(filepath.Dir(path)).files).pair(&file)
		if l.scope.WithPaths && file.Maze != nil {
			l.add(*file.Maze)
		}
	}
	l.add(file)
	if file.Kind == persistence.KindMaze && l.scope.WithPaths {
		for _, other := range l.scan(filepath.Dir(path)).files {
			if other.Maze != nil && other.Maze.Path == path {
				l.add(other)
			}
		}
	}
}

// walk lists a folder and returns how many files it found.
func (l *lister) walk(path string) (found int) {
	scanned := l.scan(path)
	if scanned.err != nil {
		l.add(File{Path: path, Kind: persistence.KindMaze})
		return 1
	}
	for _, file := range scanned.files {
		if file.IsCourseFile() || l.scope.Pictures {
			l.add(file)
			found++
		} else if file.Format.IsText() {
			l.Skipped = append(l.Skipped, file.Path)
		}
	}
	for _, subfolder := range scanned.subfolders {
		if !l.scope.Shallow && l.ctx.Err() == nil {
			found += l.walk(subfolder)
		}
	}
	return found
}

// isIgnored is true for what systems, editors and mazeDrawer leave beside a student's files.
func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || name == "__MACOSX" || strings.EqualFold(name, "mazeDrawn.txt")
}

func (l *lister) scan(path string) folder {
	if scanned, done := l.scanned[path]; done {
		return scanned
	}
	entries, err := os.ReadDir(path)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isIgnored(entry.Name()) })
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return compareNames(a.Name(), b.Name()) })

	scanned, files := folder{err: err}, make([]File, len(entries))
	// The only error is the context's, which List returns.
	_ = progress.Each(progress.Silent(l.ctx), len(entries), runtime.GOMAXPROCS(0), func(_ context.Context, i int) error {
		name := filepath.Join(path, entries[i].Name())
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			files[i] = l.identify(name, info)
		}
		return nil
	})
	for _, entry := range entries {
		if entry.IsDir() { // links to folders are not followed, as they can form a circle
			scanned.subfolders = append(scanned.subfolders, filepath.Join(path, entry.Name()))
		}
	}
	scanned.files = arrange(slices.DeleteFunc(files, func(file File) bool { return file.Kind == "" }))
	l.scanned[path], l.Folders = scanned, append(l.Folders, path)
	return scanned
}

// compareNames puts maze_2 before maze_10.
func compareNames(a, b string) int {
	digits := func(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }
	for x, y := strings.ToLower(a), strings.ToLower(b); x != "" && y != ""; {
		m, n := max(1, digits(x)), max(1, digits(y))
		if digits(x) == 0 || digits(y) == 0 {
			m, n = 1, 1
		}
		if order := cmp.Or(m-n, strings.Compare(x[:m], y[:n])); order != 0 {
			return order
		}
		x, y = x[m:], y[n:]
	}
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}
