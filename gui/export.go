package gui

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"maze/gui/internal/state"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

const (
	bookletChoice = "booklet"
	mostCopied    = 10_000_000 // bytes
)

// exportDialog is the one way out for every format.
type exportDialog struct {
	*window
	box   *dialog.CustomDialog
	sheet persistence.Sheet
	mazes state.Collection

	format, paper, perPage *widget.Select
	withPath, withFaults   *widget.Check
	cell, wall             numberField
	title                  *field
	forDrawing, forBooklet *fyne.Container
	note                   *widget.Label
	preview                *preview
	to                     *destination
	ending                 string // of the name, as the format last set it
	copy, export           *dialogButton
}

// exportJob is the dialog's settings at one moment.
type exportJob struct {
	format  persistence.Format
	sheet   persistence.Sheet
	options persistence.Options
	booklet *persistence.Booklet // nil for one maze
	mazes   state.Collection
}

func (j exportJob) write(ctx context.Context, w io.Writer) error {
	if j.booklet != nil {
		return j.booklet.Write(ctx, w, j.mazes.Len(), j.mazes.Sheet)
	}
	return persistence.Write(ctx, w, j.format, j.sheet, j.options)
}

func (w *window) showExport() *exportDialog {
	d := &exportDialog{window: w, sheet: w.bench.Sheet(), mazes: w.bench.Collection(), note: paragraph(""), preview: newPreview(), title: w.newField("")}
	options := []string{bookletChoice + " – PDF puzzles with answers"}
	for _, format := range persistence.Formats() {
		options = append(options, fmt.Sprintf("%s – %s", format, format.Description()))
	}
	d.format, d.paper, d.perPage = widget.NewSelect(options, nil), widget.NewSelect([]string{"A4", "Letter"}, nil), widget.NewSelect([]string{"1", "2", "4", "6"}, nil)
	d.format.SetSelected(fmt.Sprintf("%s – %s", persistence.PNG, persistence.PNG.Description()))
	d.paper.SetSelectedIndex(0)
	d.perPage.SetSelectedIndex(1)
	d.withPath = &widget.Check{Text: "Path", Checked: d.sheet.Path != nil}
	d.withFaults = &widget.Check{Text: "Faults", Checked: !d.sheet.Faults.Findings.OK()}
	setEnabled(d.withPath, d.withPath.Checked)
	setEnabled(d.withFaults, d.withFaults.Checked)
	d.cell, d.wall = w.newNumberField("", d.update, d.save), w.newNumberField("", d.update, d.save)
	d.cell.PlaceHolder, d.wall.PlaceHolder, d.title.PlaceHolder = "automatic", "automatic", "none"
	for _, changed := range []*func(string){&d.format.OnChanged, &d.paper.OnChanged, &d.perPage.OnChanged, &d.title.OnChanged} {
		*changed = func(string) { d.update() }
	}
	d.withPath.OnChanged, d.withFaults.OnChanged = func(bool) { d.update() }, func(bool) { d.update() }

	const width = 104
	d.forDrawing = container.NewVBox(d.withFaults, labelled(width, "Cell size", d.cell.field), d.cell.problem, labelled(width, "Wall thickness", d.wall.field), d.wall.problem)
	d.forBooklet = container.NewVBox(labelled(width, "Title", d.title), labelled(width, "Paper", d.paper), labelled(width, "Mazes a page", d.perPage))
	name := w.bench.Shown.Name()
	d.to = w.newDestination(strings.TrimSuffix(name, filepath.Ext(name)), d.save)
	controls := fixedWidth(290, container.NewVBox(d.format, d.withPath, d.forDrawing, d.forBooklet, d.note))

	d.box = dialog.NewCustomWithoutButtons("Export", container.NewBorder(nil, d.to.root, controls, nil, d.preview.root), w)
	d.copy, d.export = w.newDialogButton("Copy text", d.copyText), w.newDialogButton("Export", d.save)
	d.export.Importance = widget.HighImportance
	d.box.SetButtons([]fyne.CanvasObject{w.newDialogButton("Cancel", d.box.Hide), d.copy, d.export})
	d.box.Resize(fyne.NewSize(940, 600).Min(w.Canvas().Size().SubtractWidthHeight(20, 20)))
	d.update()
	w.showDialog(d.box, d.to.name)
	return d
}

// optional reads a field that may be left empty for the default, which is 0.
func (f numberField) optional() (int, bool) {
	if strings.TrimSpace(f.Text) == "" {
		setProblem(f.problem, nil)
		return 0, true
	}
	n, ok := f.value(func(n int64) error {
		if n < 1 {
			return errors.New("at least 1 is needed")
		}
		return nil
	})
	return int(n), ok
}

// job returns the settings, and an error if they cannot be exported.
func (d *exportDialog) job() (exportJob, error) {
	choice, _, _ := strings.Cut(d.format.Selected, " ")
	j, m := exportJob{format: persistence.Format(choice), sheet: d.sheet, mazes: d.mazes}, d.sheet.Maze
	if choice == bookletChoice {
		perPage, _ := strconv.Atoi(d.perPage.Selected)
		j.format, j.booklet = persistence.PDF, &persistence.Booklet{Title: d.title.Text, Paper: persistence.Paper(strings.ToLower(d.paper.Selected)), PerPage: perPage}
		return j, j.booklet.Fits(d.mazes.Len(), m.Rows(), m.Cols())
	}
	if !d.withPath.Checked {
		j.sheet = j.sheet.WithoutPath()
	}
	if !d.withFaults.Checked {
		j.sheet.Faults = model.Diagnosis{}
	}
	if j.format.IsDrawing() {
		cell, cellOK := d.cell.optional()
		wall, wallOK := d.wall.optional()
		if j.options = (persistence.Options{CellSize: cell, WallThickness: wall}); !cellOK || !wallOK {
			return j, errors.New("a size above is wrong")
		}
	}
	return j, j.options.Fits(j.format, m.Rows(), m.Cols())
}

func (d *exportDialog) update() {
	j, err := d.job()
	size := j.format.Size(j.sheet.Maze.Rows(), j.sheet.Maze.Cols())
	setVisible(d.withPath, j.booklet == nil && j.format.ShowsPath())
	setVisible(d.forDrawing, j.booklet == nil && j.format.IsDrawing())
	setVisible(d.forBooklet, j.booklet != nil)
	setEnabled(d.export, err == nil)
	setEnabled(d.copy, err == nil && j.format.IsText() && size <= mostCopied)
	d.rename(j)

	setImportance(d.note, widget.LowImportance)
	switch {
	case err != nil:
		setText(d.note, words.Sentence(err))
		setImportance(d.note, widget.DangerImportance)
	case j.booklet != nil:
		pages := (d.mazes.Len() + j.booklet.PerPage - 1) / j.booklet.PerPage
		note := fmt.Sprintf("%s from the list on %s, and as many with the answers.", words.Count(d.mazes.Len(), "maze"), words.Count(pages, "page"))
		if ends := d.sheet.Ends; ends != nil {
			note += fmt.Sprintf(" Those of this size run from %v to %v, as picked.", ends.Entry, ends.Exit)
		}
		setText(d.note, note)
	case size > 0:
		showSize(d.note, size, "The format pbm is far smaller.")
	default:
		setText(d.note, "")
	}
	d.preview.show(d.bench, j, err == nil)
}

// rename keeps what was typed, and gives it the format's ending. Text formats get their name in it,
// so that they do not take the place of the cell file.
func (d *exportDialog) rename(j exportJob) {
	ending := j.format.Extension()
	d.to.extension = ending
	if j.booklet != nil {
		ending = "_" + bookletChoice + ending
	} else if j.format.IsText() && j.format != persistence.Cells {
		ending = "_" + string(j.format) + ending
	}
	if ending != d.ending {
		d.to.name.SetText(strings.TrimSuffix(d.to.name.Text, d.ending) + ending)
		d.ending = ending
	}
}

func (d *exportDialog) save() {
	j, err := d.job()
	if folder, name, ok := d.to.read(); ok && err == nil {
		d.box.Hide()
		d.saveFile(filepath.Join(folder, name), j.write)
	}
}

func (d *exportDialog) copyText() {
	j, _ := d.job()
	d.box.Hide()
	d.bench.Preview(func(ctx context.Context) func() {
		var text bytes.Buffer
		if err := j.write(ctx, &text); err != nil {
			return func() { d.bench.Fail(err) }
		}
		return func() {
			d.app.Clipboard().SetContent(text.String())
			d.bench.Say(fmt.Sprintf("Copied the maze as %s", j.format))
		}
	})
}
