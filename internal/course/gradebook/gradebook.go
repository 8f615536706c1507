// Package gradebook is the folder of a class's marks. It knows its students, their work and its suite,
// keeps the grader's overrides, and refuses a grading that would lose any of that.
package gradebook

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/disk"
	"maze/persistence"
)

// The files below a class's folder.
const (
	ownFolder      = ".maze-grading"
	rollName       = ownFolder + "/class.json"
	suiteFolder    = ownFolder + "/suite"
	workFolder     = ownFolder + "/work"
	runsFolder     = "runs"
	replacedFolder = "replaced"
)

const rollVersion = 1

// Book is a class's folder.
type Book struct {
	root string
	roll roll
	// released are the marks that the first release gave, by student's folder. It did not keep their work.
	released map[string]*results.Result
	isNew    bool // it has no roll of its own yet
	notes    []string
	marking  results.Marking
}

// roll is the file that says whose marks a folder holds.
type roll struct {
	Version   int               `json:"version"`
	Name      string            `json:"name"`
	Download  string            `json:"download"` // a digest of its path, to know it again
	Course    assignment.Course `json:"course"`
	SuiteFile string            `json:"suite_file,omitempty"` // the name of the copy; "" for the built-in suite
	OutOf     float64           `json:"out_of"`

	Students   []*Entry `json:"students"`
	PassedOver []string `json:"passed_over,omitempty"`
}

// Entry is a student of the class.
type Entry struct {
	Name    string   `json:"name"`
	ID      string   `json:"id,omitempty"`
	Folder  string   `json:"folder"`
	Aliases []string `json:"aliases,omitempty"` // other keys that they have had
	Late    bool     `json:"late,omitempty"`
	Look    []string `json:"look,omitempty"` // doubts about the download

	FeedbackName string `json:"feedback_name,omitempty"`

	Work string `json:"work,omitempty"` // its digest; "" if that is not known
	// IsAdded says that their work came from a later download, which the class's own does not overrule
	// as long as it has none, or the Outdated work.
	IsAdded  bool     `json:"added,omitempty"`
	Outdated []string `json:"outdated,omitempty"`

	decision *decision // the grader's, or nil
}

// Open reads a folder, which may be new or absent. It writes nothing.
func Open(root string) (*Book, error) {
	b := &Book{root: root}
	err := b.readJSON(rollName, &b.roll)
	b.isNew = errors.Is(err, fs.ErrNotExist)
	switch {
	case b.isNew:
		return b, b.adoptReleased()
	case err != nil:
		return nil, err
	case b.roll.Version != rollVersion:
		return nil, fmt.Errorf("%s was written by a newer version of this program", root)
	case slices.ContainsFunc(b.roll.Students, isUnsafe):
		return nil, fmt.Errorf("%s is damaged: it names a folder outside the class's", b.path(rollName))
	}
	_, err = b.readReleased(releasedCopyName)
	if err != nil {
		return nil, err
	}
	b.marking, err = b.readMarking()
	return b, err
}

// isUnsafe is true of an entry whose folders could lie anywhere. A class's folder may come from a colleague.
func isUnsafe(e *Entry) bool {
	return e == nil || !isPlainName(e.Folder) || !isPlainName(cmp.Or(e.Work, "none"))
}

func isPlainName(name string) bool {
	return filepath.IsLocal(name) && name != "." && filepath.Base(name) == name
}

// Exists reports whether a class has been graded into a folder.
func Exists(root string) bool { return disk.Exists(filepath.Join(root, ownFolder)) }

func (b *Book) path(name string) string { return filepath.Join(b.root, filepath.FromSlash(name)) }

func (b *Book) readJSON(name string, into any) error {
	text, err := os.ReadFile(b.path(name))
	if err != nil {
		return err
	}
	err = json.Unmarshal(text, into)
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", b.path(name), err)
	}
	return nil
}

func (b *Book) save(name string, write func(io.Writer) error) error {
	err := os.MkdirAll(filepath.Dir(b.path(name)), 0o777)
	if err != nil {
		return err
	}
	return persistence.Save(b.path(name), true, write)
}

func (b *Book) saveJSON(name string, value any) error {
	return b.save(name, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	})
}

func (b *Book) saveText(name string, text []byte) error {
	return b.save(name, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// ErrUnknownSuite is Suite's error for a folder that has not kept its suite.
var ErrUnknownSuite = errors.New("this class was marked with a suite file that its folder has not kept; choose that suite, or a course")

// Suite returns the course that the class was last marked by, and the path of the copy of its suite file
// if it had one. Both are "" for a new folder.
func (b *Book) Suite() (course assignment.Course, file string, err error) {
	switch {
	case b.isNew && b.roll.SuiteFile != "":
		return "", "", ErrUnknownSuite
	case b.roll.SuiteFile != "":
		file = filepath.Join(b.path(suiteFolder), filepath.Base(b.roll.SuiteFile))
	}
	return b.roll.Course, file, nil
}

// Entries returns the students.
func (b *Book) Entries() []*Entry { return b.roll.Students }

// WorkOf returns the folder with the copy of a student's work, or "" if there is none.
func (b *Book) WorkOf(e *Entry) string {
	folder := filepath.Join(b.path(workFolder), e.Work)
	if e.Work == "" || !disk.Exists(folder) {
		return ""
	}
	return folder
}

// RunsOf returns the folder, below the class's, that keeps a student's program and the files of their problems' runs.
func RunsOf(folder string) string { return runsFolder + "/" + folder }

// Class returns the class with nobody tested yet.
func (b *Book) Class(s *assignment.Suite) results.Class {
	class := results.Class{Name: b.roll.Name, Course: string(s.Course), CourseTitle: s.CourseTitle(), Suite: s.Title(), Rubric: s.EmptyRubric()}
	class.PassedOver, class.Notes, class.Marking = b.roll.PassedOver, b.notes, b.marking
	for _, e := range b.roll.Students {
		class.Students = append(class.Students, b.Student(e, nil))
	}
	return class
}

// Student returns an entry with its result, which may be nil, and the grader's word on it.
func (b *Book) Student(e *Entry, result *results.Result) results.Student {
	student := results.Student{Name: e.Name, ID: e.ID, Folder: e.Folder, Late: e.Late, Doubts: slices.Clone(e.Look), Result: result}
	student.Work, student.Marking, student.FeedbackName = e.Work, b.marking, e.FeedbackName
	if e.decision != nil {
		e.decision.applyTo(&student, e.Work, b.roll.OutOf)
	}
	return student
}

// putAside moves the class into a folder of its own, which is then a class's folder like any other.
func (b *Book) putAside() error {
	aside := filepath.Join(b.path(replacedFolder), time.Now().Format("2006-01-02-150405"))
	for Exists(aside) {
		aside += "+"
	}
	err := os.MkdirAll(aside, 0o777)
	if err != nil {
		return err
	}
	names := []string{"marks.xlsx", "marks.csv", "index.html", "feedback.zip", "feedback", runsFolder, releasedName, overridesName, markingName, "gradebook.csv", "similar.html", ownFolder}
	for i, name := range names {
		err = os.Rename(b.path(name), filepath.Join(aside, name))
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		for _, moved := range names[:i] { // a class is never left in two places
			_ = os.Rename(filepath.Join(aside, moved), b.path(moved))
		}
		return err
	}
	*b = Book{root: b.root, notes: []string{"The class that was here is now in " + replacedFolder + "/" + filepath.Base(aside) + "."}}
	return nil
}
