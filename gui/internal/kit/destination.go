package kit

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit/filedialog"
	"maze/internal/disk"
)

// Target is a file that the user has chosen to write.
type Target struct {
	Folder, Name string
	mayReplace   bool // the system's dialog has asked about that
}

// Path joins the folder and the name.
func (t Target) Path() string { return filepath.Join(t.Folder, t.Name) }

// Destination is the folder and name of a file to write. Fyne's own save dialog is not used, because
// it empties the chosen file before anything is written.
type Destination struct {
	places       *Places
	Root, fields *fyne.Container
	Folder, Name *Field
	Problem      *widget.Label
	Extension    string // for a name that is typed without one
}

// HasExtension tells "maze.txt" from "week 1.2".
var HasExtension = regexp.MustCompile(`\.[[:alpha:]]{2,4}$`).MatchString

// NewDestination offers a name in the usual folder. Enter in a field calls submit.
func NewDestination(places *Places, name string, submit func()) *Destination {
	newField := func(text string) *Field {
		f := NewField(text)
		f.CursorColumn = len([]rune(text))
		f.OnSubmitted = func(string) { submit() }
		return f
	}
	d := &Destination{places: places, Folder: newField(places.UsualFolder()), Name: newField(name), Problem: ProblemLabel(), Extension: filepath.Ext(name)}
	browse := NewButton("Choose…", func() {
		places.Browse("Choose a folder", places.Resolve(d.Folder.Text), d.Folder.SetText)
	})
	browse.Icon = theme.FolderOpenIcon()
	const width = 56
	d.fields = container.NewVBox(
		Labelled(width, "Folder", container.NewBorder(nil, nil, nil, browse, d.Folder)),
		Labelled(width, "Name", d.Name))
	d.Root = container.NewVBox(d.fields, d.Problem)
	return d
}

// LeaveToSystem hides the fields if the system has a dialog that asks the same.
// It returns what should have the keyboard: the name, or else the dialog's button.
func (d *Destination) LeaveToSystem(button fyne.Focusable) fyne.Focusable {
	if !d.places.HasSystemDialogs() {
		return d.Name
	}
	d.fields.Hide()
	return button
}

// Choose finds the target: in the fields or, if they are hidden, in the system's dialog.
func (d *Destination) Choose(title string, chosen func(Target)) {
	if d.fields.Hidden && d.places.HasSystemDialogs() {
		d.askSystem(title, chosen)
		return
	}
	if d.fields.Hidden { // the system's dialog has failed
		d.fields.Show()
		return
	}
	folder, name := d.places.Resolve(d.Folder.Text), strings.TrimSpace(d.Name.Text)
	err := checkDestination(folder, name)
	SetProblem(d.Problem, err)
	if err == nil {
		chosen(d.accept(folder, name))
	}
}

func (d *Destination) askSystem(title string, chosen func(Target)) {
	request := filedialog.Request{Kind: filedialog.SaveFile, Title: title, Folder: d.Folder.Text, Name: d.Name.Text}
	d.places.askSystem(request, func(path string) {
		d.Name.SetText(filepath.Base(path)) // a name can choose the format
		to := d.accept(filepath.Dir(path), filepath.Base(path))
		to.mayReplace = to.Path() == path && disk.Exists(path) // with an extension added, it is another file
		chosen(to)
	})
}

// accept remembers the folder, and completes the name.
func (d *Destination) accept(folder, name string) Target {
	d.places.prefs.SetString(KeySaveFolder, folder)
	if !HasExtension(name) && !strings.EqualFold(filepath.Ext(name), d.Extension) {
		name += d.Extension
	}
	return Target{Folder: folder, Name: name}
}

func checkDestination(folder, name string) error {
	if name == "" || strings.ContainsAny(name, `/\`) {
		return errors.New("type a name, without a folder in it")
	}
	info, err := os.Stat(folder)
	exists := err == nil // one that does not is made
	if exists && (!info.IsDir() || !disk.IsWritable(folder)) {
		return errors.New("this folder cannot be written to; choose another")
	}
	return nil
}

// WithoutExtension turns "maze.txt" into "maze".
func WithoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
