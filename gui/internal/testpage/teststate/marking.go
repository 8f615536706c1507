// Package teststate is the state of the Test page: what was handed to it, and what testing that has found.
// It knows nothing of Fyne.
package teststate

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"time"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
)

// Kind says what a file or a folder is taken for.
type Kind uint8

// The kinds.
const (
	Undecided Kind = iota
	OneProgram
	WholeClass
)

// Title names a kind for people.
func (k Kind) Title() string {
	if k == WholeClass {
		return "A class"
	}
	return "One program"
}

// Marking tests one program, or grades one class. Nothing is run before Open or TryExample is called.
type Marking struct {
	// Test, Grade and Recall are package course's. Tests put others in their place, and need no compiler.
	Test   func(ctx context.Context, path string, s *assignment.Suite, options course.Options) (*results.Result, error)
	Grade  func(ctx context.Context, how course.Grading) (results.Class, error)
	Recall func(ctx context.Context, folder string, s *assignment.Suite) (results.Class, error)

	// Elsewhere takes the results of a class whose own folder cannot be written to. It may be "".
	Elsewhere string
	Review    *Review

	// Only the methods change these.
	Path  string // what is open, or ""
	Kind  Kind   // what it is taken for
	Class *Class // nil unless one is open
	Err   error  // why the last test gave no result, or nil
	// Of one program: IsStale says that its result is from before the latest test began, and Changes what that test changed.
	IsStale bool
	Changes string

	// The runner is its own, so that cancelling work on another page does not stop the grading.
	runner          *jobs.Runner
	testing, saving *jobs.Lane
	confinement     *jobs.Result[struct{}, results.Confinement]
	changed         func()
	notices         *jobs.Notices

	marksFolder string // where the user has opened the marks themselves, or ""
	reports     reportQueue
	handNotice  string // what was last said of a change by hand

	suite            SuiteChoice  // the user's
	classSuite       *SuiteChoice // the open class's own, where that is another
	triedSuite       *SuiteChoice // the editor's, for what is open and nothing after it
	hasChosenSuite   bool         // since the class was opened
	allowsUnconfined bool         // for what is open, and nothing after it

	result       *results.Result // of one program
	stopWatching context.CancelFunc
	examplePath  string // once the example has been tried
}

// New returns a marking with nothing open. post must run a function on the window's goroutine, and
// changed must call Update.
func New(post func(func()), changed func(), notices *jobs.Notices) *Marking {
	m := &Marking{Test: course.Test, Grade: course.Grade, Recall: course.Recall, changed: changed, notices: notices, stopWatching: func() {}}
	m.suite = SuiteChoice{Course: assignment.Courses()[0]}
	m.runner = jobs.NewRunner(post, changed, notices.Fail)
	m.saving, m.testing = m.runner.NewLane(), m.runner.NewLane()
	m.confinement = jobs.NewResult(m.runner, "", func(context.Context, struct{}) (results.Confinement, error) { return course.Confinement(), nil })
	m.Review = newReview(m.runner, changed)
	return m
}

// Update brings the review in line with the program, or with the student who is open.
func (m *Marking) Update() {
	student := m.Student()
	m.Review.follow(student.Folder, student.Result)
}

// Student returns whose work is on show: the one program, or the student who is open. Beside the grid, it is nobody.
func (m *Marking) Student() results.Student {
	if m.Class == nil {
		return results.Student{Name: m.Name(), Result: m.result}
	}
	student, _ := m.Class.Opened()
	return student
}

// Open builds and runs what is at a path, as one program or as a class. A folder of marks is only shown.
func (m *Marking) Open(path string) {
	if gradebook.Exists(path) {
		m.Reopen(path, "")
		return
	}
	m.begin(path)
	m.Again()
}

func (m *Marking) begin(path string) {
	m.forget()
	m.Path, m.Kind, m.classSuite, m.hasChosenSuite = path, Undecided, nil, false
	m.allowsUnconfined, m.triedSuite, m.marksFolder = false, nil, ""
}

// Try builds and runs one program, with a suite that need not be in any file.
func (m *Marking) Try(path, suiteText string) {
	m.Path, m.allowsUnconfined, m.triedSuite = path, false, &SuiteChoice{Text: &suiteText}
	m.SetKind(OneProgram)
}

// Clear stops the work and empties the page.
func (m *Marking) Clear() {
	m.begin("")
	m.changed()
}

func (m *Marking) forget() {
	m.testing.Stop()
	m.stopWatching()
	m.result, m.Class, m.Err = nil, nil, nil
	m.IsStale, m.Changes = false, ""
}

// Again tests what is open from the start. Of a class, only what has changed is run. One program's result stays meanwhile.
func (m *Marking) Again() {
	if m.Path == "" {
		m.changed()
		return
	}
	if m.Path == m.marksFolder {
		m.notices.Fail(errors.New("the download of this class is not beside its marks; drop it here to grade it again"))
		return
	}
	before, earlier := m.Class, m.result
	m.forget()
	switch m.Kind {
	case Undecided:
		m.decideKind()
	case OneProgram:
		m.result, m.IsStale = earlier, earlier != nil
		m.testProgram()
	case WholeClass:
		m.gradeClass(before, m.Path, gradebook.SameClass)
	}
	m.changed()
}

func (m *Marking) decideKind() {
	path := m.Path
	m.testing.Replace("Looking inside", func(ctx context.Context) (func(), error) {
		kind := OneProgram
		if submission.IsClass(ctx, path) {
			kind = WholeClass
		}
		return func() { m.SetKind(kind) }, nil
	})
}

// Name returns the name of what is open.
func (m *Marking) Name() string { return filepath.Base(m.Path) }

// SetKind overrules the guess, and tests again.
func (m *Marking) SetKind(kind Kind) {
	m.Kind, m.result = kind, nil
	m.Again()
}

// Suite returns what programs are tested on.
func (m *Marking) Suite() SuiteChoice {
	switch {
	case m.triedSuite != nil:
		return *m.triedSuite
	case m.IsExample():
		return SuiteChoice{Course: assignment.Courses()[0]}
	case m.HasClassSuite():
		return *m.classSuite
	}
	return m.suite
}

// HasClassSuite reports whether the suite is the one that the open class's folder keeps, and not the user's.
func (m *Marking) HasClassSuite() bool { return m.classSuite != nil && m.Kind == WholeClass }

// SetSuite chooses what programs are tested on, and tests again what is open.
func (m *Marking) SetSuite(choice SuiteChoice) {
	m.suite, m.classSuite, m.hasChosenSuite = choice, nil, true
	m.result = nil
	m.Again()
}

// Source returns the path that Reopen brings this back by. It is "" for nothing, and for a try of a suite.
func (m *Marking) Source() string {
	if m.triedSuite != nil || m.IsExample() {
		return ""
	}
	return cmp.Or(m.marksFolder, m.Path)
}

// IsRefused reports whether nothing was run because this computer cannot confine it.
func (m *Marking) IsRefused() bool {
	_, isRefused := errors.AsType[*sandbox.Refusal](m.Err)
	return isRefused
}

// RunUnconfined tests what is open all the same.
func (m *Marking) RunUnconfined() {
	m.allowsUnconfined = true
	m.Again()
}

// IsTesting reports whether a result is still to come.
func (m *Marking) IsTesting() bool { return m.testing.Active() }

// IsSaving reports whether reports are being written.
func (m *Marking) IsSaving() bool { return m.saving.Busy() }

// Busy reports whether any work is under way.
func (m *Marking) Busy() bool { return m.runner.Busy() }

// Progress describes the work that takes a while. The label is "" if there is none.
func (m *Marking) Progress() (label string, fraction float64) { return m.runner.Progress() }

// Cancel stops testing. What a class's students have scored so far is kept.
func (m *Marking) Cancel() {
	m.testing.Stop()
	m.changed()
}

// Confinement says what programs are kept from on this system. It is empty for a moment, when first asked for.
func (m *Marking) Confinement() results.Confinement {
	m.confinement.Want(struct{}{}, jobs.Long)
	confinement, _ := m.confinement.For(struct{}{})
	return confinement
}

// Close stops all work, and waits until the programs have ended and their folders are gone.
func (m *Marking) Close(atMost time.Duration) {
	m.stopWatching()
	m.runner.StopAll()
	m.runner.Wait(atMost)
	m.reports.flush()
}

// TryExample tests the example program at a path. It goes by its own course, whichever is chosen.
func (m *Marking) TryExample(path string) {
	m.Path, m.examplePath, m.triedSuite = path, path, nil
	m.SetKind(OneProgram)
}

// IsExample reports whether the example is open.
func (m *Marking) IsExample() bool { return m.Path != "" && m.Path == m.examplePath }
