package mazepage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/mazepage/session"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

const mostCopied = 10_000_000 // bytes

// exportDialog is the one way out for one maze, in every format that can hold it.
type exportDialog struct {
	env   *kit.Env
	lane  *jobs.Lane
	shown session.Snapshot
	last  *exportSettings

	box                  *kit.DialogBox
	format               *kit.Select
	withPath, withFaults *kit.Check
	axes, nodes, colours *kit.Check
	cell, wall           kit.NumberField
	forDrawing           *fyne.Container
	note                 *widget.Label
	preview              *kit.Preview
	to                   *kit.Destination
	ending               string // of the name, as the format last set it
	copy, export         *kit.Button
}

// exportSettings is what the dialog keeps from one export to the next.
type exportSettings struct {
	format      persistence.Format
	cell, wall  string
	axes, nodes bool
}

// automaticSide is about the longer side, in pixels, of a small maze's PNG.
const automaticSide = 1200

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

// showExport opens the dialog on what is on show.
func (p *page) showExport() *exportDialog {
	dialogs := p.env.Dialogs
	d := &exportDialog{env: p.env, lane: p.exportLane, shown: p.session.Snapshot(), last: &p.exported}
	d.preview = kit.NewPreview()
	d.to = kit.NewDestination(p.env.Places, kit.WithoutExtension(p.session.ID().Name()), d.save)
	d.box = dialogs.NewBox("Export", container.NewBorder(nil, d.to.Root, kit.SidePanel(306, d.newControls(p.session.Insight.ShowsDistances)), nil, d.preview.Root))
	d.copy, d.export = kit.NewButton("Copy text", d.copyText), kit.NewButton("Export", d.save)
	dialogs.SetActions(d.box, d.export, d.copy)
	d.box.Resize(fyne.NewSize(940, 600))
	d.update()
	d.to.Name.OnChanged = d.nameTyped
	dialogs.Show(d.box, d.to.LeaveToSystem(d.export))
	return d
}

func (d *exportDialog) newControls(showsDistances bool) fyne.CanvasObject {
	newCheck := func(text string, isPossible, isWanted bool) *kit.Check {
		check := kit.NewOption(text, isPossible && isWanted, d.update)
		kit.SetEnabled(check, isPossible)
		return check
	}
	var formats []string
	for _, format := range persistence.Formats() {
		if format.Holds(d.shown.Maze.Shape()) == nil {
			formats = append(formats, formatOption(format))
		}
	}
	d.format = kit.NewSelect()
	d.format.Options, d.format.Selected = formats, formatOption(persistence.PNG)
	if slices.Contains(formats, formatOption(d.last.format)) {
		d.format.Selected = formatOption(d.last.format)
	}
	d.format.OnChanged = func(string) { d.update() }
	d.withPath = newCheck("Path", d.shown.Path != nil, true)
	d.withFaults = newCheck("Faults", !d.shown.Faults.Findings.OK(), true)
	d.axes = newCheck("Axes", d.shown.Maze.Base().Grid() == model.Square, d.last.axes)
	d.nodes = newCheck("Node numbers", true, d.last.nodes)
	d.colours = newCheck("Colour by distance", true, showsDistances)
	d.cell = kit.NewNumberField(d.last.cell, d.update, d.save)
	d.wall = kit.NewNumberField(d.last.wall, d.update, d.save)
	d.cell.PlaceHolder, d.wall.PlaceHolder = "automatic", "automatic"
	d.note = kit.Paragraph("")

	const width = 104
	d.forDrawing = container.NewVBox(kit.Tight(d.withFaults, d.axes, d.nodes, d.colours),
		kit.Labelled(width, "Cell size", d.cell.Field), d.cell.Problem,
		kit.Labelled(width, "Wall thickness", d.wall.Field), d.wall.Problem)
	return container.NewVBox(d.format, kit.Tight(d.withPath, d.forDrawing), d.note)
}

func formatOption(format persistence.Format) string {
	return fmt.Sprintf("%s – %s", format, format.Description())
}

// job returns the settings, and an error if they cannot be exported.
func (d *exportDialog) job() (exportJob, error) {
	choice, _, _ := strings.Cut(d.format.Selected, " ")
	j := exportJob{format: persistence.Format(choice), shown: d.shown, withPath: d.withPath.Checked}
	m := d.shown.Maze.Shape()
	if !d.withFaults.Checked {
		j.shown.Faults = model.Diagnosis{}
	}
	if j.format.IsDrawing() {
		cell, cellOK := d.cell.Optional(kit.AtLeastOne)
		wall, wallOK := d.wall.Optional(kit.AtLeastOne)
		j.options = persistence.Options{CellSize: cell, WallThickness: wall, Axes: d.axes.Checked, NodeNumbers: d.nodes.Checked, Distances: d.colours.Checked}
		if !cellOK || !wallOK {
			return j, errors.New("a size above is wrong")
		}
		if j.format == persistence.PNG {
			j.options = j.options.EnlargedTo(automaticSide, m)
		}
	}
	return j, j.options.FitsMaze(j.format, m)
}

func (d *exportDialog) update() {
	j, err := d.job()
	size := j.format.Size(j.shown.Maze.Base().Rows(), j.shown.Maze.Base().Cols())
	kit.SetVisible(d.withPath, j.format.ShowsPath())
	kit.SetVisible(d.forDrawing, j.format.IsDrawing())
	kit.SetEnabled(d.export, err == nil)
	kit.SetEnabled(d.copy, err == nil && j.format.IsText() && size <= mostCopied)
	d.rename(j)

	switch {
	case err != nil:
		kit.SetNote(d.note, words.Sentence(err), widget.DangerImportance)
	case j.format == persistence.PNG:
		width, height := j.options.PictureSize(j.format, j.shown.Maze.Base())
		kit.SetNote(d.note, fmt.Sprintf("%s × %s pixels.", words.Number(width), words.Number(height)), widget.LowImportance)
	case size > 0:
		kit.ShowSize(d.note, size, "The format pbm is far smaller.")
	default:
		kit.SetNote(d.note, "", widget.LowImportance)
	}
	d.showPreview(j, err == nil)
}

// rename keeps what was typed, and gives it the format's ending. Text formats get their name in it,
// so that they do not take the place of the cell file.
func (d *exportDialog) rename(j exportJob) {
	ending := j.format.Extension()
	d.to.Extension = ending
	if j.format.IsText() && j.format != persistence.Cells && j.format != persistence.JSON {
		ending = "_" + string(j.format) + ending
	}
	if ending == d.ending {
		return
	}
	name, before := d.to.Name.Text, d.ending
	d.ending = ending
	if persistence.FormatOf(name) == j.format {
		return // it was the name that chose the format
	}
	if strings.HasSuffix(strings.ToLower(name), before) {
		name = name[:len(name)-len(before)]
	}
	d.to.Name.SetText(name + ending)
}

func (d *exportDialog) nameTyped(name string) {
	option := formatOption(persistence.FormatOf(strings.TrimSpace(name)))
	if slices.Contains(d.format.Options, option) && option != d.format.Selected {
		d.format.SetSelected(option)
	}
}

// checkExtension returns an error if a name would belie its file's format.
func checkExtension(name string, format persistence.Format) error {
	named := persistence.FormatOf(name)
	isFreelyNamed := named == "" && format.IsText() && format != persistence.JSON
	if named == format || isFreelyNamed {
		return nil
	}
	return fmt.Errorf("the name must end in %s, or choose another format", format.Extension())
}

func (d *exportDialog) save() {
	if !d.export.Disabled() {
		d.to.Choose("Export", d.saveTo)
	}
}

func (d *exportDialog) saveTo(to kit.Target) {
	j, err := d.job()
	if err != nil {
		return // the note says why
	}
	if err := checkExtension(to.Name, j.format); err != nil {
		kit.SetProblem(d.to.Problem, err)
		return
	}
	*d.last = exportSettings{format: j.format, cell: d.cell.Text, wall: d.wall.Text, axes: d.axes.Checked, nodes: d.nodes.Checked}
	d.env.Saver.SaveFile(to, j.write)
}

func (d *exportDialog) copyText() {
	j, _ := d.job()
	d.box.Hide()
	d.lane.Replace("Copying", func(ctx context.Context) (func(), error) {
		var text bytes.Buffer
		err := j.write(ctx, &text)
		return func() {
			d.env.App.Clipboard().SetContent(text.String())
			d.env.Notices.Say(fmt.Sprintf("Copied the maze as %s", j.format))
		}, err
	})
}

func (d *exportDialog) showPreview(j exportJob, valid bool) {
	d.lane.Replace("", func(ctx context.Context) (func(), error) {
		var picture image.Image
		var text, message string
		var err error
		switch {
		case !valid:
		case j.format.IsText():
			text, message, err = kit.PreviewText(ctx, j.write)
		default:
			picture, err = previewPicture(j)
		}
		if err != nil {
			message = words.Sentence(err)
		}
		return func() { d.preview.Set(picture, text, message) }, nil
	})
}

func previewPicture(j exportJob) (image.Image, error) {
	sheet := j.sheet()
	if j.format == persistence.PBM {
		sheet, j.options = persistence.Sheet{Maze: sheet.Maze}, persistence.Options{CellSize: 24, WallThickness: 12}
	}
	picture := j.options.Thumbnail(sheet, kit.PreviewPixels)
	if picture == nil {
		return nil, errors.New("this maze is too large to preview, but can be exported")
	}
	return picture, nil
}

// printedSide is the longer side of a printed maze, in points: the width of A4 or Letter within margins.
const printedSide = 560

// print prints the maze as it is on show, but without its faults.
func (p *page) print() {
	shown := p.session.Snapshot()
	p.env.Printer.Print(kit.WithoutExtension(p.session.ID().Name())+".pdf", func(ctx context.Context, w io.Writer) error {
		sheet := shown.Sheet()
		sheet = persistence.Sheet{Maze: sheet.Maze, Ends: sheet.Ends, Path: sheet.Path}
		if sheet.Ends == nil && sheet.Path == nil {
			sheet.Ends = new(sheet.Maze.UsualEnds())
		}
		return persistence.Write(ctx, w, persistence.PDF, sheet, persistence.Options{}.EnlargedTo(printedSide, sheet.Maze))
	})
}
