package gui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"maze/gui/internal/state"
	"maze/internal/words"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// destination is the folder and name of a file to write. Fyne's own save dialog is not used, because
// it empties the chosen file before anything is written.
type destination struct {
	*window
	root         *fyne.Container
	folder, name *field
	problem      *widget.Label
	extension    string // for a name that is typed without one
}

var hasExtension = regexp.MustCompile(`\.[[:alpha:]]{2,4}$`).MatchString

func (w *window) newDestination(name string, submit func()) *destination {
	d := &destination{window: w, folder: w.newField(w.usualFolder()), name: w.newField(name), problem: problemLabel(), extension: filepath.Ext(name)}
	d.folder.OnSubmitted, d.name.OnSubmitted = func(string) { submit() }, func(string) { submit() }
	d.folder.CursorColumn, d.name.CursorColumn = len([]rune(d.folder.Text)), len([]rune(name))
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() { w.browse(w.resolve(d.folder.Text), d.folder.SetText) })
	const width = 56
	d.root = container.NewVBox(labelled(width, "Folder", container.NewBorder(nil, nil, nil, browse, d.folder)), labelled(width, "Name", d.name), d.problem)
	return d
}

// read returns the folder and the name, or says at the fields what is wrong with them.
func (d *destination) read() (folder, name string, ok bool) {
	folder, name = d.resolve(d.folder.Text), strings.TrimSpace(d.name.Text)
	var err error
	if name == "" || strings.ContainsAny(name, `/\`) {
		err = errors.New("type a name, without a folder in it")
	} else if info, missing := os.Stat(folder); missing == nil && (!info.IsDir() || !isWritable(folder)) {
		err = errors.New("this folder cannot be written to; choose another")
	}
	if setProblem(d.problem, err); err == nil {
		d.prefs.SetString(keySaveFolder, folder)
	}
	if !hasExtension(name) {
		name += d.extension
	}
	return folder, name, err == nil
}

// askDestination asks where to save. The note stands below the fields.
func (w *window) askDestination(title, name string, note fyne.CanvasObject, chosen func(folder, name string)) *destination {
	var d *destination
	var box *dialog.CustomDialog
	submit := func() {
		if folder, name, ok := d.read(); ok {
			box.Hide()
			chosen(folder, name)
		}
	}
	d = w.newDestination(name, submit)
	if note != nil {
		d.root.Add(note)
	}
	box = dialog.NewCustomWithoutButtons(title, fixedWidth(520, d.root), w)
	save := w.newDialogButton("Save", submit)
	save.Importance = widget.HighImportance
	box.SetButtons([]fyne.CanvasObject{w.newDialogButton("Cancel", box.Hide), save})
	w.showDialog(box, d.name)
	return d
}

// askReplace asks first if any of the files exists.
func (w *window) askReplace(paths []string, save func(replace bool)) {
	var existing []string
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			existing = append(existing, path)
		}
	}
	if len(existing) == 0 {
		save(false)
		return
	}
	which := filepath.Base(existing[0]) + " is"
	if len(existing) > 1 {
		which = fmt.Sprintf("%s and %s are", filepath.Base(existing[0]), words.Count(len(existing)-1, "other file"))
	}
	w.confirm("Replace?", fmt.Sprintf("%s already in %s.", which, filepath.Dir(existing[0])), "Replace", "Cancel", func() { save(true) })
}

func (w *window) saveFile(path string, writing state.Writing) {
	w.askReplace([]string{path}, func(replace bool) { w.bench.Save(path, replace, writing) })
}

func bytesText(size int64) string {
	value, unit := float64(size)/1000, 0
	for ; value >= 999.5; unit++ {
		value /= 1000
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

func (w *window) saveMaze() {
	m, shown := w.bench.Maze, w.bench.Shown.Name()
	format := func(name string) persistence.Format {
		if persistence.FormatOf(name) == persistence.PBM {
			return persistence.PBM
		}
		return persistence.Cells
	}
	name := shown
	if format(shown) == persistence.Cells {
		name = strings.TrimSuffix(shown, filepath.Ext(shown)) + persistence.Cells.Extension()
	}
	size := paragraph("")
	d := w.askDestination("Save the maze as a cell file", name, size, func(folder, name string) {
		path := filepath.Join(folder, name)
		if other := persistence.FormatOf(name); other.IsDrawing() {
			w.bench.Fail(fmt.Errorf("nothing was saved: use File › Export for %s", other))
			return
		}
		w.askReplace([]string{path}, func(replace bool) { w.bench.SaveMaze(path, replace, format(name)) })
	})
	d.name.OnChanged = func(name string) {
		showSize(size, format(name).Size(m.Rows(), m.Cols()), "A name ending in .pbm takes only "+bytesText(persistence.PBM.Size(m.Rows(), m.Cols()))+".")
	}
	d.name.OnChanged(name)
}

func (w *window) saveAll() {
	batch, size := *w.bench.Batch, paragraph("")
	showSize(size, int64(batch.Count)*persistence.Cells.Size(batch.Spec.Rows, batch.Spec.Cols), "Make sure that the disk has room.")
	d := w.askDestination("Save "+words.Count(batch.Count, "maze"), batch.Names(persistence.Cells), size, func(folder, _ string) {
		w.askReplace(batch.Paths(folder, persistence.Cells), func(replace bool) { w.bench.SaveAll(batch, folder, replace) })
	})
	d.name.Disable()
	w.Canvas().Focus(d.folder)
}

// savePath puts the path file beside its maze, as the handout does. It asks where if it must, and
// among a class's folders, where the file would pass for the student's.
func (w *window) savePath() {
	name, writing := w.bench.PathFile()
	save := func(folder, name string) { w.saveFile(filepath.Join(folder, name), writing) }
	if folder := w.bench.Folder(); folder != "" && !w.bench.InClass() && isWritable(folder) {
		save(folder, name)
		return
	}
	w.askDestination("Save the path", name, nil, save)
}

func (w *window) saveReport() {
	writing, err := w.bench.ReportFile()
	if err != nil {
		w.bench.Fail(err)
		return
	}
	d := w.askDestination("Save the report", "report.csv", nil, func(folder, name string) { w.saveFile(filepath.Join(folder, name), writing) })
	if root := w.bench.Roots[0]; isWritable(root) {
		d.folder.SetText(root) // not the folder of the student on show
	}
}
