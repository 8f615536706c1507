// Package submission reads what students have handed in: course platforms' downloads, folders and archives.
// It ends at each student's sources.
package submission

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"maze/internal/course/lang"
	"maze/internal/course/lang/project"
)

// ErrNothing is Unpack's error for a submission without a single file.
var ErrNothing = errors.New("nothing was handed in")

// A Submission is one student's work. Several goroutines may use it at once.
type Submission struct {
	Name, ID string
	Folder   string // its name in the download: unique in a class, and safe as a folder's name

	FeedbackName string // what the platform wants the student's page called, if it takes no folders; or ""

	Late       bool     // as the platform says
	Look       []string // why a person should look before the mark goes out, a sentence each
	FormerKeys []string // other keys under which the first release may have stored an override, the likeliest first

	kind  kind
	path  string // on disk; empty for listed files
	files []file // for listed files; for a source, those that it included when it was opened
}

type kind uint8

const (
	listedFiles kind = iota // files of a class's download
	wholeFolder
	oneSource
	oneExecutable
	oneFile // an archive, or something that is of no use
)

// Single is an executable, a source file with those beside it that it needs, a folder or an archive.
func Single(path string) (Submission, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Submission{}, err
	}
	path, err = filepath.Abs(path)
	if err != nil {
		return Submission{}, err
	}
	name := filepath.Base(path)
	s := Submission{Name: name, Folder: safeName(name), path: path}
	switch {
	case info.IsDir():
		s.kind = wholeFolder
	case !info.Mode().IsRegular():
		return Submission{}, fmt.Errorf("%s is neither a file nor a folder", name)
	case lang.IsCode(name):
		s.kind = oneSource
		s.files, err = sourceWithNeighbours(path)
	case !isArchive(name) && isRunnable(diskFile(name, path)):
		s.kind = oneExecutable
	default:
		s.kind = oneFile
	}
	return s, err
}

func isRunnable(f file) bool {
	isScript := runtime.GOOS != "windows" && string(f.head(2)) == "#!"
	return isScript || project.SystemOf(f.name, f.head(4)) != ""
}

// list gives the files as they are now. With an error, they are those that could be listed.
func (s Submission) list() ([]file, error) {
	entries, err := s.entries()
	var files []file
	for _, f := range entries {
		if !isFolderName(f.name) {
			files = append(files, f)
		} else if f.err != nil {
			err = cannotRead(f.name, f.err)
		}
	}
	return files, err
}

func (s Submission) entries() ([]file, error) {
	switch s.kind {
	case listedFiles:
		return s.files, nil
	case wholeFolder:
		return listFolder(s.path, nil)
	case oneSource:
		return sourceWithNeighbours(s.path)
	default:
		return []file{diskFile(filepath.Base(s.path), s.path)}, nil
	}
}

// Digest is the same for the same content, also in a fresh download. It unpacks no archive.
// A file that cannot be read is an error, and never a *project.Fault.
func (s Submission) Digest(ctx context.Context) (string, error) {
	files, err := s.list()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, len(files) > 0) // nothing, or only files that are passed over
	budget := int64(maxBytes)                 // past it, Unpack refuses the submission whatever else it holds
	for _, f := range s.covered(files) {
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		size, err := f.copyTo(hash, budget)
		if err != nil {
			return "", cannotRead(f.name, err)
		}
		budget -= size
		_, _ = fmt.Fprintf(hash, "%q %d\n", f.name, size)
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

// covered picks the files that a build may need, sorted by the names that they get on disk.
func (s Submission) covered(files []file) []file {
	byName := map[string]file{}
	for _, f := range files {
		if s.kind == oneExecutable && isIrrelevant(f.name) {
			f.name = "program" // in a folder, maze_2 would be taken for a maze
		}
		if checkName(f.name) == nil {
			f.name = safePath(f.name)
		}
		if !isIrrelevant(f.name) {
			byName[f.name] = f
		}
	}
	return slices.SortedFunc(maps.Values(byName), inNameOrder)
}

// Stamp changes when sources are edited or the executable is rebuilt, but not when the program
// writes its files. It reads no file.
func (s Submission) Stamp() string {
	hash := sha256.New()
	switch s.kind {
	case wholeFolder:
		files, _ := s.list() // a folder that has gone has the stamp of no files
		for _, f := range files {
			if affectsBuild(f.name) {
				stamp(hash, f.path)
			}
		}
	case oneSource:
		for _, path := range codeBeside(s.path) {
			stamp(hash, path)
		}
	default:
		stamp(hash, s.path)
	}
	for _, f := range s.files {
		stamp(hash, f.path)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func stamp(to io.Writer, path string) {
	info, err := os.Stat(path)
	if err == nil {
		_, _ = fmt.Fprintln(to, path, info.Size(), info.ModTime().UnixNano())
	}
}

// safeName makes a name into one that every system allows for a file.
func safeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, strings.ToValidUTF8(name, "_"))
	const longest = 240 // bytes
	if len(name) > longest {
		name = strings.ToValidUTF8(name[:longest], "")
	}
	name = strings.TrimRight(name, ". ")
	if !filepath.IsLocal(name) || deviceName.MatchString(name) {
		return "_" + name
	}
	return name
}
