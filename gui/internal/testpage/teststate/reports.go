package teststate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"maze/internal/course/report"
	"maze/internal/course/results"
)

// The reports in a class's folder follow the window: they are written again whenever a mark changes.

// reportQueue holds the newest marks of each folder whose reports are still to be written.
type reportQueue struct {
	writing sync.Mutex
	waiting sync.Map // folder to *reportsToWrite
}

type reportsToWrite struct {
	class   *Class
	marks   results.Class
	version int
	replace bool
	err     error
}

// flush writes all that waits. It cannot be cancelled, or the folder would tell another mark than the window did.
func (q *reportQueue) flush() (written []*reportsToWrite) {
	q.writing.Lock()
	defer q.writing.Unlock()
	for folder := range q.waiting.Range {
		waiting, _ := q.waiting.LoadAndDelete(folder)
		reports := waiting.(*reportsToWrite)
		reports.err = report.SaveClass(context.Background(), reports.class.Folder, reports.marks, reports.replace)
		written = append(written, reports)
	}
	return written
}

// CanSaveReports reports whether every student of a class has had their turn, so that no report has a gap.
func (m *Marking) CanSaveReports() bool {
	return m.Class != nil && m.Class.IsComplete() && !m.IsTesting() && !m.IsSaving()
}

// SaveReports writes the class's reports at the user's wish. Without replace, a file that someone else has
// changed is kept, and askReplace is called with the reason.
func (m *Marking) SaveReports(replace bool, askReplace func(reason error)) {
	if m.CanSaveReports() {
		m.notices.Say("")
		m.writeReports(m.Class, replace, askReplace)
	}
}

// followMarks brings the reports up to date, and says so if it cannot.
func (m *Marking) followMarks(class *Class) {
	m.writeReports(class, false, func(reason error) {
		m.notices.Fail(fmt.Errorf("the reports do not show these marks, as %w. Save reports can replace it", reason))
	})
}

// followHand says what the grader has done, which then stays in sight while the reports follow.
func (m *Marking) followHand(class *Class, notice string) {
	m.handNotice = notice
	m.notices.Say(notice)
	m.followMarks(class)
}

func (m *Marking) writeReports(class *Class, replace bool, isNotOurs func(reason error)) {
	m.reports.waiting.Store(class.Folder, &reportsToWrite{class: class, marks: class.Class, version: class.version, replace: replace})
	m.saving.Commit("Saving the reports", func(context.Context) (func(), error) {
		written := m.reports.flush()
		return func() {
			for _, reports := range written {
				switch {
				case errors.Is(reports.err, fs.ErrExist) && !reports.replace:
					isNotOurs(reports.err)
				case reports.err != nil:
					m.notices.Fail(reports.err)
				default:
					reports.class.savedVersion = reports.version
					m.saySaved(reports.class.Folder)
				}
			}
		}, nil
	})
	m.changed()
}

// saySaved gives way to what matters more.
func (m *Marking) saySaved(folder string) {
	isAfterHand := m.handNotice != "" && m.notices.Notice == m.handNotice
	if m.notices.Failure == "" && !isAfterHand {
		m.notices.SayOfFolder("Saved the reports in "+folder, folder)
	}
}

// Report returns the test that is under review, for a page of its own. There must be one.
func (m *Marking) Report() report.Test {
	if m.Class == nil {
		return report.Test{Student: m.Student(), Confinement: m.Confinement()}
	}
	return report.Test{Student: m.Student(), Confinement: m.Class.Confinement}
}
