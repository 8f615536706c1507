package gui

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"maze/gui/internal/jobs"
	"maze/gui/internal/session"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

const mostCopied = 10_000_000 // bytes

// exportDialog is the one way out for one maze, in every format that can hold it.
type exportDialog struct {
	saving    *saveDialogs
	lane      *jobs.Lane
	clipboard fyne.Clipboard
	shown     session.Snapshot

	box                  *dialog.CustomDialog
	format               *widget.Select
	withPath, withFaults *widget.Check
	axes, nodes, colours *widget.Check
	cell, wall           numberField
	forDrawing           *fyne.Container
	note                 *widget.Label
	preview              *preview
	to                   *destination
	ending               string // of the name, as the format last set it
	copy, export         *dialogButton
}

// exportJob is the dialog's settings at one moment.
type exportJob struct {
	format   persistence.Format
	shown    session.Snapshot
	withPath bool
	options  persistence.Options
}

func (j exportJob) write(ctx context.Context, w io.Writer) error {
	return persistence.Write(ctx, w, j.format, j.sheet(), j.options)
}

func (j exportJob) sheet() persistence.Sheet {
	if j.withPath {
		return j.shown.Sheet()
	}
	return j.shown.Sheet().WithoutPath()
}

// showExport opens the dialog on what is on show. Its previews are made in a lane.
func showExport(saving *saveDialogs, lane *jobs.Lane, clipboard fyne.Clipboard) *exportDialog {
	dialogs := saving.dialogs
	d := &exportDialog{saving: saving, lane: lane, clipboard: clipboard, shown: saving.session.Snapshot()}
	d.preview = newPreview(6)
	d.to = newDestination(saving.places, withoutExtension(saving.session.ID().Name()), d.save)
	d.box = dialogs.newBox("Export", container.NewBorder(nil, d.to.root, fixedWidth(290, d.newControls(dialogs)), nil, d.preview.root))
	d.copy, d.export = dialogs.newButton("Copy text", d.copyText), dialogs.newButton("Export", d.save)
	dialogs.setActions(d.box, d.export, d.copy)
	d.box.Resize(fyne.NewSize(940, 600).Min(dialogs.parent.Canvas().Size().SubtractWidthHeight(20, 20)))
	d.update()
	dialogs.show(d.box, d.to.name)
	return d
}

func (d *exportDialog) newControls(dialogs *dialogs) fyne.CanvasObject {
	newCheck := func(text string, isPossible bool) *widget.Check {
		check := &widget.Check{Text: text, Checked: isPossible, OnChanged: func(bool) { d.update() }}
		setEnabled(check, isPossible)
		return check
	}
	formatOption := func(format persistence.Format) string { return fmt.Sprintf("%s – %s", format, format.Description()) }
	var formats []string
	for _, format := range persistence.Formats() {
		if format.Holds(d.shown.Maze.Base()) == nil {
			formats = append(formats, formatOption(format))
		}
	}
	d.format = &widget.Select{Options: formats, Selected: formatOption(persistence.PNG), OnChanged: func(string) { d.update() }}
	d.withPath = newCheck("Path", d.shown.Path != nil)
	d.withFaults = newCheck("Faults", !d.shown.Faults.Findings.OK())
	m := d.shown.Maze.Base()
	d.axes, d.nodes, d.colours = newCheck("Axes", m.Grid() == model.Square), newCheck("Node numbers", true), newCheck("Colour by distance", true)
	d.axes.Checked, d.nodes.Checked, d.colours.Checked = false, false, d.saving.session.Insight.ShowsDistances()
	d.cell = dialogs.newNumberField("", d.update, d.save)
	d.wall = dialogs.newNumberField("", d.update, d.save)
	d.cell.PlaceHolder, d.wall.PlaceHolder = "automatic", "automatic"
	d.note = paragraph("")

	const width = 104
	d.forDrawing = container.NewVBox(tight(d.withFaults, d.axes, d.nodes, d.colours),
		labelled(width, "Cell size", d.cell.field), d.cell.problem,
		labelled(width, "Wall thickness", d.wall.field), d.wall.problem)
	return container.NewVBox(d.format, tight(d.withPath, d.forDrawing), d.note)
}

// job returns the settings, and an error if they cannot be exported.
func (d *exportDialog) job() (exportJob, error) {
	choice, _, _ := strings.Cut(d.format.Selected, " ")
	j := exportJob{format: persistence.Format(choice), shown: d.shown, withPath: d.withPath.Checked}
	m := d.shown.Maze.Base()
	if !d.withFaults.Checked {
		j.shown.Faults = model.Diagnosis{}
	}
	if j.format.IsDrawing() {
		cell, cellOK := d.cell.optional()
		wall, wallOK := d.wall.optional()
		j.options = persistence.Options{CellSize: cell, WallThickness: wall, Axes: d.axes.Checked, NodeNumbers: d.nodes.Checked, Distances: d.colours.Checked}
		if !cellOK || !wallOK {
			return j, errors.New("a size above is wrong")
		}
	}
	return j, j.options.FitsMaze(j.format, m)
}

func (d *exportDialog) update() {
	j, err := d.job()
	size := j.format.Size(j.shown.Maze.Base().Rows(), j.shown.Maze.Base().Cols())
	setVisible(d.withPath, j.format.ShowsPath())
	setVisible(d.forDrawing, j.format.IsDrawing())
	setEnabled(d.export, err == nil)
	setEnabled(d.copy, err == nil && j.format.IsText() && size <= mostCopied)
	d.rename(j)

	setImportance(d.note, widget.LowImportance)
	switch {
	case err != nil:
		setText(d.note, words.Sentence(err))
		setImportance(d.note, widget.DangerImportance)
	case size > 0:
		showSize(d.note, size, "The format pbm is far smaller.")
	default:
		setText(d.note, "")
	}
	d.preview.show(d.lane, j, err == nil)
}

// rename keeps what was typed, and gives it the format's ending. Text formats get their name in it,
// so that they do not take the place of the cell file.
func (d *exportDialog) rename(j exportJob) {
	ending := j.format.Extension()
	d.to.extension = ending
	if j.format.IsText() && j.format != persistence.Cells && j.format != persistence.JSON {
		ending = "_" + string(j.format) + ending
	}
	if ending != d.ending {
		d.to.name.SetText(strings.TrimSuffix(d.to.name.Text, d.ending) + ending)
		d.ending = ending
	}
}

func (d *exportDialog) save() {
	j, err := d.job()
	folder, name, ok := d.to.read()
	if ok && err == nil {
		d.box.Hide()
		d.saving.saveFile(folder, name, j.write)
	}
}

func (d *exportDialog) copyText() {
	j, _ := d.job()
	d.box.Hide()
	d.lane.Replace("Copying", func(ctx context.Context) (func(), error) {
		var text bytes.Buffer
		err := j.write(ctx, &text)
		return func() {
			d.clipboard.SetContent(text.String())
			d.saving.notices.Say(fmt.Sprintf("Copied the maze as %s", j.format))
		}, err
	})
}
