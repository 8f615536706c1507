package gui

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
)

func (w *window) showFileDialog(box *dialog.FileDialog, folder string) {
	if location, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		box.SetLocation(location)
	}
	box.SetView(dialog.ListView)
	w.showDialog(box, nil)
	box.Resize(fyne.NewSize(760, 520).Min(w.Canvas().Size()))
}

func (w *window) chooseFile() {
	w.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if w.bench.Fail(err); file != nil {
			_ = file.Close() // nothing was read
			w.open(file.URI().Path())
		}
	}, w), w.usualFolder())
}

func (w *window) browse(from string, chosen func(folder string)) {
	w.showFileDialog(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if w.bench.Fail(err); folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, w), from)
}

func (w *window) chooseFolder() { w.browse(w.usualFolder(), func(folder string) { w.open(folder) }) }

// ask asks for one line of text, until accept takes it.
func (w *window) ask(title, example, verb string, accept func(text string) error) {
	answer, problem := w.newField(""), problemLabel()
	answer.PlaceHolder = example
	box := dialog.NewCustomWithoutButtons(title, fixedWidth(380, container.NewVBox(answer, problem)), w)
	submit := func() {
		err := accept(answer.Text)
		if setProblem(problem, err); err == nil {
			box.Hide()
			w.focusMaze()
		}
	}
	answer.OnSubmitted = func(string) { submit() }
	confirm := w.newDialogButton(verb, submit)
	confirm.Importance = widget.HighImportance
	box.SetButtons([]fyne.CanvasObject{w.newDialogButton("Cancel", box.Hide), confirm})
	w.showDialog(box, answer)
}

func (w *window) askCell() {
	w.ask("Go to", "x, y", "Go", func(text string) error {
		cell, err := w.parseCell(text)
		if err == nil {
			w.stage.view.GoTo(*cell)
		}
		return err
	})
}

// askPath serves the keyboard, which Fyne's file dialog does not, and folders too full for that dialog.
func (w *window) askPath() {
	w.ask("Open a file or folder", w.usualFolder(), "Open", func(text string) error {
		path := w.resolve(text)
		if _, err := os.Stat(path); err != nil {
			return errors.New("there is no such file or folder")
		}
		w.open(path)
		return nil
	})
}

// resolve reads a typed or pasted path, which may be in quotes, begin with ~, or be relative.
func (w *window) resolve(typed string) string {
	path := strings.Trim(typed, ` "'`)
	if rest, found := strings.CutPrefix(path, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir()
		path = cmp.Or(home, "~") + rest
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(w.usualFolder(), path)
	}
	return filepath.Clean(path)
}
