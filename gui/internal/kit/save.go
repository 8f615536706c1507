package kit

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit/jobs"
	"maze/internal/disk"
	"maze/internal/words"
	"maze/persistence"
)

// Saver asks where to save, and whether to replace.
type Saver struct {
	places  *Places
	dialogs *Dialogs
	writer  *jobs.Writer
}

// HugeSize is the number of bytes from which a save carries a warning.
const HugeSize = 1e9

// AskDestination asks where to save a file, starting in a folder.
func (s *Saver) AskDestination(title, folder, name string, chosen func(Target)) {
	if !s.places.HasSystemDialogs() {
		s.AskInFields(title, name, nil, chosen).Folder.SetText(folder)
		return
	}
	to := NewDestination(s.places, name, nil)
	to.Folder.SetText(folder)
	to.askSystem(title, chosen)
}

// AskInFields asks where to save in our own dialog. The note stands below the fields, and may be nil.
func (s *Saver) AskInFields(title, name string, note fyne.CanvasObject, chosen func(Target)) *Destination {
	var to *Destination
	var box *DialogBox
	submit := func() {
		to.Choose(title, func(file Target) {
			chosen(file)
			if s.dialogs.isTopmost(box) { // with a question above it, it waits for the answer
				box.Hide()
			}
		})
	}
	to = NewDestination(s.places, name, submit)
	if note != nil {
		to.Root.Add(note)
	}
	box = s.dialogs.NewBox(title, FixedWidth(520, to.Root))
	s.dialogs.SetActions(box, NewButton("Save", submit))
	s.dialogs.Show(box, to.Name)
	return to
}

// AskReplace asks first if any of the files exists. Dialogs stay open until the saving begins,
// so that someone who declines can change the name.
func (s *Saver) AskReplace(paths []string, save func(replace bool)) {
	isNew := func(path string) bool { return !disk.Exists(path) }
	existing := slices.DeleteFunc(slices.Clone(paths), isNew)
	if len(existing) == 0 {
		s.dialogs.CloseAll()
		save(false)
		return
	}
	which := filepath.Base(existing[0]) + " is"
	if len(existing) > 1 {
		which = fmt.Sprintf("%s and %s are", filepath.Base(existing[0]), words.Count(len(existing)-1, "other file"))
	}
	question := fmt.Sprintf("%s already in %s.", which, filepath.Dir(existing[0]))
	s.ConfirmReplace("Replace?", question, save)
}

// ConfirmReplace asks a question, and saves over the file if the user agrees.
func (s *Saver) ConfirmReplace(title, question string, save func(replace bool)) {
	s.dialogs.Confirm(title, question, "Replace", func() {
		s.dialogs.CloseAll()
		save(true)
	})
}

// AskReplaceTarget is AskReplace for one file, unless the system's dialog has asked already.
func (s *Saver) AskReplaceTarget(to Target, save func(replace bool)) {
	if !to.mayReplace {
		s.AskReplace([]string{to.Path()}, save)
		return
	}
	s.dialogs.CloseAll()
	save(true)
}

// SaveFile writes a file, after asking if it would replace another.
func (s *Saver) SaveFile(to Target, writing jobs.Writing) {
	s.AskReplaceTarget(to, func(replace bool) { s.writer.Save(to.Path(), replace, writing, func() {}) })
}

// SavePair writes a file, and beside it one that belongs to it, whose name has a suffix.
func (s *Saver) SavePair(to Target, first jobs.Writing, suffix string, second jobs.Writing) {
	secondName := WithoutExtension(to.Name) + suffix + filepath.Ext(to.Name)
	files := []persistence.File{{Path: to.Path(), Write: first}, {Path: filepath.Join(to.Folder, secondName), Write: second}}
	s.AskReplace([]string{files[0].Path, files[1].Path}, func(replace bool) { s.writer.SaveAll(replace, files, func() {}) })
}

// BytesText is a size such as "1.5 MB".
func BytesText(size int64) string {
	value, unit := float64(size)/1000, 0
	for value >= 999.5 {
		value /= 1000
		unit++
	}
	return fmt.Sprintf("%.3g %cB", value, "kMGTPE"[unit])
}

// ShowSize says how much will be written, and stands out from a gigabyte up.
func ShowSize(label *widget.Label, size int64, advice string) {
	text, importance := "This will take "+BytesText(size)+".", widget.LowImportance
	if size >= HugeSize {
		text, importance = text+" "+advice, widget.DangerImportance
	}
	SetNote(label, text, importance)
}
