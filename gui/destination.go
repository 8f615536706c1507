package gui

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"maze/gui/internal/library"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// destination is the folder and name of a file to write. Fyne's own save dialog is not used, because
// it empties the chosen file before anything is written.
type destination struct {
	places       *places
	root         *fyne.Container
	folder, name *field
	problem      *widget.Label
	extension    string // for a name that is typed without one
}

var hasExtension = regexp.MustCompile(`\.[[:alpha:]]{2,4}$`).MatchString

func newDestination(places *places, name string, submit func()) *destination {
	newField := func(text string) *field {
		f := places.dialogs.newField(text)
		f.CursorColumn = len([]rune(text))
		f.OnSubmitted = func(string) { submit() }
		return f
	}
	d := &destination{places: places, folder: newField(places.usualFolder()), name: newField(name), problem: problemLabel(), extension: filepath.Ext(name)}
	browse := places.dialogs.newButton("Choose…", func() { places.browse(places.resolve(d.folder.Text), d.folder.SetText) })
	browse.Icon = theme.FolderOpenIcon()
	const width = 56
	d.root = container.NewVBox(
		labelled(width, "Folder", container.NewBorder(nil, nil, nil, browse, d.folder)),
		labelled(width, "Name", d.name),
		d.problem)
	return d
}

// read returns the folder and the name, or says at the fields what is wrong with them.
func (d *destination) read() (folder, name string, ok bool) {
	folder, name = d.places.resolve(d.folder.Text), strings.TrimSpace(d.name.Text)
	err := checkDestination(folder, name)
	setProblem(d.problem, err)
	if err != nil {
		return "", "", false
	}
	d.places.prefs.SetString(keySaveFolder, folder)
	if !hasExtension(name) {
		name += d.extension
	}
	return folder, name, true
}

func checkDestination(folder, name string) error {
	if name == "" || strings.ContainsAny(name, `/\`) {
		return errors.New("type a name, without a folder in it")
	}
	info, err := os.Stat(folder)
	exists := err == nil // one that does not is made
	if exists && (!info.IsDir() || !library.IsWritable(folder)) {
		return errors.New("this folder cannot be written to; choose another")
	}
	return nil
}
