package gui

import (
	"fmt"
	"os"
	"path/filepath"

	"maze/gui/internal/library"
	"maze/gui/internal/session"
	"maze/gui/internal/workbench"
	"maze/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

// saveDialogs asks where to save, and whether to replace. Each saves what was on show when it was opened.
type saveDialogs struct {
	*places
	saver   *workbench.Saver
	session *session.Session
	library *library.Library
}

// askDestination asks where to save. The note stands below the fields, and may be nil.
func (s *saveDialogs) askDestination(title, name string, note fyne.CanvasObject, chosen func(folder, name string)) *destination {
	var to *destination
	var box *dialog.CustomDialog
	submit := func() {
		folder, name, ok := to.read()
		if !ok {
			return
		}
		chosen(folder, name)
		if s.dialogs.isTopmost(box) { // with a question above it, it waits for the answer
			box.Hide()
		}
	}
	to = newDestination(s.places, name, submit)
	if note != nil {
		to.root.Add(note)
	}
	box = s.dialogs.newBox(title, fixedWidth(520, to.root))
	s.dialogs.setActions(box, s.dialogs.newButton("Save", submit))
	s.dialogs.show(box, to.name)
	return to
}

// askReplace asks first if any of the files exists. Dialogs stay open until the saving begins,
// so that someone who declines can change the name.
func (s *saveDialogs) askReplace(paths []string, save func(replace bool)) {
	var existing []string
	for _, path := range paths {
		_, err := os.Stat(path)
		if err == nil {
			existing = append(existing, path)
		}
	}
	if len(existing) == 0 {
		s.dialogs.closeAll()
		save(false)
		return
	}
	which := filepath.Base(existing[0]) + " is"
	if len(existing) > 1 {
		which = fmt.Sprintf("%s and %s are", filepath.Base(existing[0]), words.Count(len(existing)-1, "other file"))
	}
	question := fmt.Sprintf("%s already in %s.", which, filepath.Dir(existing[0]))
	s.confirmReplace(question, save)
}

func (s *saveDialogs) confirmReplace(question string, save func(replace bool)) {
	s.dialogs.confirm("Replace?", question, "Replace", "Cancel", func() {
		s.dialogs.closeAll()
		save(true)
	})
}

func (s *saveDialogs) saveFile(folder, name string, writing workbench.Writing) {
	path := filepath.Join(folder, name)
	s.askReplace([]string{path}, func(replace bool) { s.saver.Save(path, replace, writing) })
}

func bytesText(size int64) string {
	value, unit := float64(size)/1000, 0
	for value >= 999.5 {
		value /= 1000
		unit++
	}
	return fmt.Sprintf("%.3g %cB", value, "kMGTPE"[unit])
}

// showSize says how much will be written, and stands out from a gigabyte up.
func showSize(label *widget.Label, size int64, advice string) {
	text, importance := "This will take "+bytesText(size)+".", widget.LowImportance
	if size >= 1e9 {
		text, importance = text+" "+advice, widget.DangerImportance
	}
	setText(label, text)
	setImportance(label, importance)
}

func (s *saveDialogs) saveAll() {
	batch, size := *s.library.Batch(), paragraph("")
	format := batch.Format()
	showSize(size, int64(batch.Count)*format.Size(batch.Spec.Size()), "Make sure that the disk has room.")
	to := s.askDestination("Save "+words.Count(batch.Count, "maze"), batch.Names(format), size, func(folder, _ string) {
		s.askReplace(batch.Paths(folder, format), func(replace bool) { s.saver.SaveAll(batch, folder, replace) })
	})
	to.name.Disable()
	s.dialogs.parent.Canvas().Focus(to.folder)
}

// savePath puts the path file beside its maze, as the handout does. It asks where if it must, and
// among a class's folders, where the file would pass for the student's.
func (s *saveDialogs) savePath() {
	name, writing := s.saver.PathFile()
	save := func(folder, name string) { s.saveFile(folder, name, writing) }
	beside := s.session.Folder()
	if beside != "" && !s.session.InClass() && library.IsWritable(beside) {
		save(beside, name)
		return
	}
	s.askDestination("Save the path", name, nil, save)
}

func (s *saveDialogs) saveReport() {
	writing := s.saver.ReportFile()
	to := s.askDestination("Save the report", "report.csv", nil, func(folder, name string) { s.saveFile(folder, name, writing) })
	root := filepath.FromSlash(s.library.Roots()[0])
	if library.IsWritable(root) {
		to.folder.SetText(root) // not the folder of the student on show
	}
}
