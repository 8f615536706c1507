package kit

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/internal/words"
)

// wanted says what a chooser takes.
type wanted struct{ files, folders bool }

// chooser is the window's own dialog for a file or a folder. Fyne's has no field for a name, and keeps Escape.
type chooser struct {
	wanted wanted
	accept func(path string)

	folder         string
	entries        []chooserEntry
	where, problem *widget.Label
	list           *List
	name           *Field
}

type chooserEntry struct {
	name     string
	isFolder bool
}

func (p *Places) showChooser(title, verb, folder string, what wanted, chosen func(path string)) {
	c := &chooser{wanted: what, where: OneLine(), problem: ProblemLabel(), name: NewField("")}
	c.name.PlaceHolder, c.name.OnSubmitted = "Type a name or a whole path", func(string) { c.submit() }
	c.list = NewList(func() int { return len(c.entries) }, NewListRow, c.fill)
	c.list.OnSelected = c.pick
	up := NewIconButton(theme.MoveUpIcon(), "Go to the folder above", "", func() { c.enter(filepath.Dir(c.folder)) })
	top, bottom := container.NewBorder(nil, nil, up, nil, c.where), container.NewVBox(c.name, c.problem)
	box := p.dialogs.NewBox(title, container.New(layout.NewBorderLayout(top, bottom, nil, nil), top, c.list, bottom)) // in Tab's order
	c.accept = func(path string) {
		box.Hide()
		chosen(path)
	}
	p.dialogs.SetActions(box, NewButton(verb, c.submit))
	c.enter(folder)
	p.dialogs.Show(box, c.name)
	box.Resize(fyne.NewSize(600, 460))
}

// enter lists a folder: its folders first, and nothing that is hidden.
func (c *chooser) enter(folder string) {
	found, err := os.ReadDir(folder)
	SetProblem(c.problem, err)
	if err != nil && c.folder != "" {
		return
	}
	var folders, files []chooserEntry
	for _, entry := range found {
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir() || (entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, entry.Name()))):
			folders = append(folders, chooserEntry{entry.Name(), true})
		case c.wanted.files:
			files = append(files, chooserEntry{entry.Name(), false})
		}
	}
	order := words.NameOrder()
	for _, group := range [][]chooserEntry{folders, files} {
		slices.SortFunc(group, func(a, b chooserEntry) int { return order(a.name, b.name) })
	}
	c.folder, c.entries = folder, append(folders, files...)
	SetText(c.where, words.Printable(folder))
	c.name.SetText("")
	c.list.Refresh()
	c.list.ScrollToTop()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) fill(i int, object fyne.CanvasObject) {
	row := object.(*ListRow)
	row.Fold.Hidden, row.Status.Resource, row.Name.Text = true, theme.FileIcon(), words.Printable(c.entries[i].name)
	if c.entries[i].isFolder {
		row.Status.Resource = theme.FolderIcon()
	}
	row.Content.Refresh()
}

// pick enters a folder. A file's name goes into the field and, if it is there already, is accepted.
func (c *chooser) pick(i int) {
	c.list.UnselectAll()
	entry := c.entries[i]
	switch {
	case entry.isFolder:
		c.enter(filepath.Join(c.folder, entry.name))
	case c.name.Text == entry.name:
		c.submit()
	default:
		c.name.SetText(entry.name)
	}
}

// submit takes an empty name for the folder on show.
func (c *chooser) submit() {
	path := resolveIn(c.folder, c.name.Text)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		SetProblem(c.problem, errors.New("there is no such file or folder"))
	case info.IsDir() && !c.wanted.folders:
		c.enter(path)
	case !info.IsDir() && !c.wanted.files:
		SetProblem(c.problem, errors.New("that is a file, and a folder is needed"))
	default:
		c.accept(path)
	}
}
