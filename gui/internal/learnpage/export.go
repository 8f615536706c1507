package learnpage

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/internal/learn/replay"
	"maze/internal/learn/slides"
	"maze/internal/render"
	"maze/internal/words"
)

// slideChoice is a way to take a lesson away.
type slideChoice struct {
	format        slides.Format
	title         string
	width, height int
}

func (c slideChoice) Title() string { return c.title }

var slideChoices = []slideChoice{
	{slides.PNG, "This moment, as PNG", 1920, 1080},
	{slides.SVG, "This moment, as SVG", 1280, 720},
	{slides.GIF, "The run, as an animated GIF", 1280, 720},
	{slides.PDF, "The run, as a PDF with a page a step", 1280, 720},
	{slides.CSV, "The run, as a CSV table", 1280, 720},
}

// choiceFor returns the choice that a name's extension stands for, or else the zero value.
func choiceFor(name string) slideChoice {
	for _, choice := range slideChoices {
		if choice.format == slides.FormatOf(strings.TrimSpace(name)) {
			return choice
		}
	}
	return slideChoice{}
}

// slideJob is the dialog's settings at one moment. Its runs are only ever cloned, so jobs can share them.
type slideJob struct {
	format   slides.Format
	slide    slides.Slide
	position int
}

func (j slideJob) moment() slides.Slide {
	slide := j.slide
	slide.Runs = slide.Runs.Clone()
	slide.Runs.Seek(j.position)
	return slide
}

func (j slideJob) write(ctx context.Context, w io.Writer) error {
	return slides.Write(ctx, w, j.format, j.moment())
}

// slideDialog saves or copies what the Learn page showed when it was opened.
type slideDialog struct {
	env      *kit.Env
	lane     *jobs.Lane
	runs     replay.Timeline
	position int

	box              *kit.DialogBox
	format           *kit.ChoiceSelect[slideChoice]
	withCode, isDark *kit.Check
	note             *widget.Label
	preview          *kit.Preview
	to               *kit.Destination
	copy             *kit.Button
}

// showExport needs a run on show.
func (p *page) showExport() *slideDialog {
	p.watch.SetPractising(false)
	dialogs, shown := p.env.Dialogs, p.watch.Runs()
	d := &slideDialog{env: p.env, lane: p.exportLane, runs: shown.Clone(), position: shown.Position()}
	d.format = kit.NewChoiceSelect(slideChoices, d.formatChosen)
	d.withCode = kit.NewOption("With the pseudocode", false, d.update)
	d.isDark = kit.NewOption("For a dark slide", false, d.update)
	d.note = kit.Paragraph("")
	d.note.Importance = widget.LowImportance
	d.preview = kit.NewPreview()
	d.to = kit.NewDestination(p.env.Places, d.usualName(d.format.Value().format), d.save)
	d.to.Name.OnChanged = func(name string) { d.format.Set(choiceFor(name)) }

	controls := container.NewVBox(d.format.Select, d.withCode, d.isDark, d.note)
	d.box = dialogs.NewBox("Export the lesson", container.NewBorder(nil, d.to.Root, kit.FixedWidth(290, controls), nil, d.preview.Root))
	d.copy = kit.NewButton("Copy", d.copyMoment)
	export := kit.NewButton("Export", d.save)
	dialogs.SetActions(d.box, export, d.copy)
	d.box.Resize(fyne.NewSize(1000, 580))
	d.update()
	dialogs.Show(d.box, d.to.LeaveToSystem(export))
	d.box.SetOnClosed(d.dropPreview)
	return d
}

// dropPreview frees some megabytes, as Fyne holds on to a closed dialog's widgets for a while.
func (d *slideDialog) dropPreview() {
	d.lane.Stop()
	d.preview.Set(nil, "", "")
}

// usualName numbers a moment, so that the slides of one lesson do not replace each other.
func (d *slideDialog) usualName(format slides.Format) string {
	name := cmp.Or(string(d.runs[0].Algorithm), string(d.runs[0].Solver))
	if len(d.runs) > 1 {
		name = "race"
	}
	if format.IsMoment() {
		name += fmt.Sprintf("_step_%d", d.position)
	}
	return name + format.Extension()
}

// formatChosen gives the name the format's extension, unless it was the name that chose the format.
func (d *slideDialog) formatChosen(choice slideChoice) {
	name := strings.TrimSpace(d.to.Name.Text)
	d.to.Extension = choice.format.Extension()
	named := slides.FormatOf(name)
	switch {
	case named == choice.format:
	case name == d.usualName(named):
		d.to.Name.SetText(d.usualName(choice.format))
	case kit.HasExtension(name):
		d.to.Name.SetText(kit.WithoutExtension(name) + d.to.Extension)
	default:
		d.to.Name.SetText(name + d.to.Extension)
	}
	d.update()
}

func (d *slideDialog) job() slideJob {
	choice := d.format.Value()
	slide := slides.Slide{Runs: d.runs, Width: choice.width, Height: choice.height, Palette: &render.Paper, HasCode: d.withCode.Checked}
	if d.isDark.Checked {
		slide.Palette = &render.Dark
	}
	return slideJob{format: choice.format, slide: slide, position: d.position}
}

func (d *slideDialog) update() {
	j := d.job()
	kit.SetVisible(d.withCode, !j.format.IsTable() && len(d.runs) == 1)
	kit.SetVisible(d.isDark, !j.format.IsTable())
	kit.SetEnabled(d.copy, j.format.IsMoment())
	kit.SetText(d.note, j.description())
	d.lane.Replace("", func(ctx context.Context) (func(), error) {
		if !j.format.IsTable() {
			picture := render.ImageOf(j.moment())
			return func() { d.preview.Set(picture, "", "") }, nil
		}
		text, message, err := kit.PreviewText(ctx, j.write)
		if err != nil {
			message = words.Sentence(err)
		}
		return func() { d.preview.Set(nil, text, message) }, nil
	})
}

func (j slideJob) description() string {
	thinning := slides.Thinning(j.format, j.slide.Runs)
	switch {
	case j.format == slides.PNG:
		return fmt.Sprintf("Step %s, in %d×%d pixels. Copy puts it on the clipboard as an image.", words.Number(j.position), j.slide.Width, j.slide.Height)
	case j.format == slides.SVG:
		return fmt.Sprintf("Step %s, sharp at any size. Copy puts its SVG text on the clipboard.", words.Number(j.position))
	case thinning != "":
		return thinning + "."
	}
	return "Every step is kept."
}

func (d *slideDialog) save() { d.to.Choose("Export the lesson", d.saveTo) }

func (d *slideDialog) saveTo(to kit.Target) {
	if choiceFor(to.Name) == (slideChoice{}) {
		kit.SetProblem(d.to.Problem, fmt.Errorf("a lesson cannot be saved as %s; end the name in .png, .svg, .gif, .pdf or .csv", filepath.Ext(to.Name)))
		return
	}
	d.env.Saver.SaveFile(to, d.job().write)
}

func (d *slideDialog) copyMoment() {
	j := d.job()
	d.box.Hide()
	d.lane.Replace("Copying", func(ctx context.Context) (func(), error) {
		var data bytes.Buffer
		err := j.write(ctx, &data)
		if err == nil && j.format == slides.PNG {
			err = d.env.CopyPNG(data.Bytes())
		}
		return func() {
			if j.format == slides.SVG {
				d.env.App.Clipboard().SetContent(data.String())
			}
			d.env.Notices.Say(fmt.Sprintf("Copied step %s as %s", words.Number(j.position), strings.ToUpper(string(j.format))))
		}, err
	})
}
