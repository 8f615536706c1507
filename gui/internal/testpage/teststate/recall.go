package teststate

import (
	"context"
	"errors"
	"strings"

	"maze/internal/course/gradebook"
	"maze/internal/course/results"
	"maze/internal/disk"
)

// marksSuffix ends the name of the folder that lies beside a download.
const marksSuffix = "-marks"

// ErrNotRun says that something is open, of which there is no result without running it.
var ErrNotRun = errors.New("nothing has been run yet")

// Reopen shows what is at a path without running anything: a class with the marks that its folder has,
// or else only its name. The path may be that of the marks' folder. student is the Folder of the one to open, or "".
func (m *Marking) Reopen(path, student string) {
	m.begin(path)
	if gradebook.Exists(path) {
		m.Path, m.marksFolder = downloadOf(path), path
	}
	folder, err := m.resultsFolder()
	if err != nil || !gradebook.Exists(folder) {
		m.Err = ErrNotRun
		m.changed()
		return
	}
	m.Kind = WholeClass
	m.Err = m.takeClassSuite(folder)
	if m.Err == nil {
		m.recallClass(folder, student)
	}
	m.changed()
}

// recallClass shows no class with gaps, as marking that by hand would put the gaps into its reports.
func (m *Marking) recallClass(folder, student string) {
	choice, recall := m.Suite(), m.Recall
	m.testing.Replace("Reading the marks", func(ctx context.Context) (func(), error) {
		var marks results.Class
		s, err := choice.load()
		if err == nil {
			marks, err = recall(ctx, folder, s)
		}
		if errors.Is(err, gradebook.ErrNotEnrolled) || (err == nil && marks.Done() < len(marks.Students)) {
			err = ErrNotRun
		}
		return func() {
			m.Err = err
			if err == nil {
				m.Class = m.newClass(folder)
				m.Class.opened = student
				m.Class.show(marks)
			}
		}, nil
	})
}

// downloadOf returns what lies beside a marks' folder under its name, or else that folder itself.
func downloadOf(folder string) string {
	stem := strings.TrimSuffix(folder, marksSuffix)
	for _, ending := range []string{"", ".zip", ".tar.gz", ".tgz", ".tar", ".7z", ".rar"} {
		if disk.Exists(stem + ending) {
			return stem + ending
		}
	}
	return folder
}
