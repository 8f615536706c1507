package teststate

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"maze/internal/course"
	"maze/internal/course/gradebook"
	"maze/internal/course/results"
	"maze/internal/disk"
)

// However fast students are finished, the grid takes their results at this pace.
const gridInterval = 150 * time.Millisecond

// ErrNoFolder says that the user must choose Elsewhere.
var ErrNoFolder = errors.New("the marks cannot be written beside the download, so they need another folder")

// AddWork grades a further download into the class that is open: more students, or newer work.
func (m *Marking) AddWork(download string) { m.regrade(download, gradebook.Add) }

// Conflict returns why the download was not graded into its folder, which holds other marks; or nil.
func (m *Marking) Conflict() *gradebook.ConflictError {
	conflict, _ := errors.AsType[*gradebook.ConflictError](m.Err)
	return conflict
}

// Resolve grades the download in spite of the conflict: it adds to those marks, or puts them aside.
func (m *Marking) Resolve(merge gradebook.Merge) { m.regrade(m.Path, merge) }

func (m *Marking) regrade(download string, merge gradebook.Merge) {
	before := m.Class
	m.forget()
	m.gradeClass(before, download, merge)
	m.changed()
}

// takeClassSuite chooses the suite that a folder's class was last marked by, unless the user has just chosen one.
func (m *Marking) takeClassSuite(folder string) error {
	if m.hasChosenSuite {
		return nil
	}
	book, err := gradebook.Open(folder)
	if err != nil {
		return err
	}
	course, file, err := book.Suite()
	own := SuiteChoice{Course: course}
	if file != "" {
		own = SuiteChoice{File: file}
	}
	// The user's file of that name may have been edited since, which is why they grade again.
	if err == nil && own != (SuiteChoice{}) && own.Title() != m.suite.Title() {
		m.classSuite = &own
	}
	return err
}

func (m *Marking) newClass(folder string) *Class {
	class := &Class{Folder: folder, changed: m.changed, overrides: map[string]*results.Override{}}
	class.marked = func(notice string) { m.followHand(class, notice) }
	return class
}

// gradeClass keeps the place of a grader who was looking at the class before, which may be nil.
func (m *Marking) gradeClass(before *Class, download string, merge gradebook.Merge) {
	folder, err := m.resultsFolder()
	if err == nil {
		err = m.takeClassSuite(folder)
	}
	if err != nil {
		m.Err = err
		return
	}
	class := m.newClass(folder)
	if before != nil {
		class.opened, class.Search = before.opened, before.Search
	}
	m.Class = class

	var newest atomic.Pointer[results.Class] // nil once it has been shown
	showNewest := func() {
		snapshot := newest.Swap(nil)
		if snapshot != nil {
			class.show(*snapshot)
		}
	}
	update := func(snapshot results.Class) {
		if newest.Swap(&snapshot) == nil {
			time.AfterFunc(gridInterval, func() { m.runner.Post(showNewest) })
		}
	}
	choice, grade := m.Suite(), m.Grade
	how := course.Grading{Download: download, Folder: folder, Merge: merge, AllowsUnconfined: m.allowsUnconfined, Update: update}
	m.testing.Replace("Grading", func(ctx context.Context) (func(), error) {
		var graded results.Class
		var err error
		how.Suite, err = choice.load()
		if err == nil {
			graded, err = grade(ctx, how)
		}
		if err != nil {
			return func() { m.Err = err }, nil
		}
		newest.Store(&graded)
		return func() {
			showNewest()
			m.followMarks(class)
		}, nil
	})
}

// resultsFolder is named after the download, and lies beside it or else in Elsewhere.
func (m *Marking) resultsFolder() (string, error) {
	if m.marksFolder != "" {
		return m.marksFolder, nil
	}
	info, err := os.Stat(m.Path)
	if err != nil {
		return "", err
	}
	name := m.Name()
	if !info.IsDir() {
		name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".tar")
	}
	for _, parent := range []string{filepath.Dir(m.Path), m.Elsewhere} {
		folder := filepath.Join(parent, name+marksSuffix)
		if parent != "" && canWriteOrMake(folder) {
			return folder, nil
		}
	}
	return "", ErrNoFolder
}

func canWriteOrMake(folder string) bool {
	_, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return disk.IsWritable(filepath.Dir(folder))
	}
	return disk.IsWritable(folder)
}

// Command returns what repeats the chosen run, from any folder if its program has been kept.
func (m *Marking) Command() string {
	result, run := m.Review.Result, m.Review.Run()
	if m.Class == nil || len(result.Problems) == 0 || !result.IsRepeatable {
		return run.CommandIn(result.Kept)
	}
	return run.CommandIn(filepath.Join(m.Class.Folder, filepath.FromSlash(gradebook.RunsOf(m.Student().Folder))))
}
