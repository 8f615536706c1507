package marking

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"maze/gui/internal/library"
	"maze/internal/marks"
	"maze/internal/report"
)

// However fast students are finished, the grid takes their results at this pace.
const gridInterval = 150 * time.Millisecond

// ErrNoFolder says that the user must choose Elsewhere.
var ErrNoFolder = errors.New("the marks cannot be written beside the download, so they need another folder")

// gradeClass keeps the place of a grader who was looking at the class before, which may be nil.
func (m *Marking) gradeClass(before *Class) {
	folder, err := m.resultsFolder()
	if err != nil {
		m.err = err
		return
	}
	class := newClass(folder, m.changed)
	if before != nil {
		class.opened, class.search = before.opened, before.search
	}
	m.class = class

	var newest atomic.Pointer[marks.Class] // nil once it has been shown
	showNewest := func() {
		snapshot := newest.Swap(nil)
		if snapshot != nil {
			class.show(*snapshot)
		}
	}
	update := func(snapshot marks.Class) {
		if newest.Swap(&snapshot) == nil {
			time.AfterFunc(gridInterval, func() { m.runner.Post(showNewest) })
		}
	}
	path, choice, grade := m.path, m.Suite(), m.Grade
	m.testing.Replace("Grading", func(ctx context.Context) (func(), error) {
		var graded marks.Class
		s, err := choice.load()
		if err == nil {
			graded, err = grade(ctx, path, folder, s, update)
		}
		if err != nil {
			return func() { m.err = err }, nil
		}
		newest.Store(&graded)
		return showNewest, nil
	})
}

// resultsFolder is named after the download, and lies beside it or else in Elsewhere.
func (m *Marking) resultsFolder() (string, error) {
	info, err := os.Stat(m.path)
	if err != nil {
		return "", err
	}
	name := m.Name()
	if !info.IsDir() {
		name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".tar")
	}
	for _, parent := range []string{filepath.Dir(m.path), m.Elsewhere} {
		folder := filepath.Join(parent, name+"-marks")
		if parent != "" && canWriteOrMake(folder) {
			return folder, nil
		}
	}
	return "", ErrNoFolder
}

func canWriteOrMake(folder string) bool {
	_, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return library.IsWritable(filepath.Dir(folder))
	}
	return library.IsWritable(folder)
}

// CanSaveReports reports whether every student of a class has a result, so that no report has a gap.
func (m *Marking) CanSaveReports() bool {
	return m.class != nil && m.class.IsComplete() && !m.IsTesting() && !m.IsSaving()
}

// SaveReports writes the class's reports into its folder. Without replace, a file that someone else has
// changed is kept, and askReplace is called with the reason.
func (m *Marking) SaveReports(replace bool, askReplace func(reason error)) {
	if !m.CanSaveReports() {
		return
	}
	class := m.class
	graded, version := class.Class, class.version
	m.saving.Commit("Saving the reports", func(ctx context.Context) (func(), error) {
		err := report.SaveClass(ctx, class.Folder, graded, replace)
		if errors.Is(err, fs.ErrExist) && !replace {
			return func() { askReplace(err) }, nil
		}
		return func() {
			class.savedVersion = version
			m.notices.SayOfFolder("Saved the reports in "+class.Folder, class.Folder)
		}, err
	})
	m.changed()
}

// Report returns the test that is under review, for a page of its own. There must be one.
func (m *Marking) Report() report.Test {
	if m.class == nil {
		return report.Test{Name: m.Name(), Result: m.result, Confinement: m.Confinement()}
	}
	student, _ := m.class.Opened()
	return report.Test{Name: student.Name, Result: student.Result, Override: student.Override, Confinement: m.class.Confinement}
}
