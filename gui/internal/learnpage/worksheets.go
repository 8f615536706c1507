package learnpage

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/internal/learn/quiz"
	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/model/progress"
	"maze/persistence"
)

// sheetsDialog saves worksheets, and their key in a file beside them.
type sheetsDialog struct {
	env  *kit.Env
	lane *jobs.Lane

	topic        *kit.ChoiceSelect[topic.Topic]
	paper        *kit.ChoiceSelect[quiz.Paper]
	sheets, seed kit.NumberField
	showsKey     *kit.Check
	preview      *kit.Preview
	to           *kit.Destination
}

func (p *page) showWorksheets() *sheetsDialog {
	const labelWidth, usualSheets = 64, "30"
	dialogs := p.env.Dialogs
	d := &sheetsDialog{env: p.env, lane: p.exportLane, preview: kit.NewPreview()}
	d.topic = kit.NewChoiceSelect(topic.All(), d.topicChosen)
	if p.watch.Lesson.Topic().Validate() == nil {
		d.topic.Selected = p.watch.Lesson.Topic().Title()
	}
	d.paper = kit.NewChoiceSelect([]quiz.Paper{quiz.A4, quiz.Letter}, func(quiz.Paper) { d.update() })
	d.sheets = kit.NewNumberField(usualSheets, d.update, d.save)
	d.seed = kit.NewNumberField(strconv.FormatInt(persistence.NewSeed(), 10), d.update, d.save)
	d.showsKey = kit.NewOption("Show the key", false, d.update)
	d.to = kit.NewDestination(p.env.Places, sheetsName(d.topic.Value()), d.save)
	note := kit.Paragraph("Each sheet has another maze of like difficulty. The key is saved beside them, in a file of its own.")
	note.Importance = widget.LowImportance

	controls := container.NewVBox(
		kit.Labelled(labelWidth, "Topic", d.topic.Select),
		kit.Labelled(labelWidth, "Sheets", d.sheets.Field), d.sheets.Problem,
		kit.Labelled(labelWidth, "Seed", d.seed.Field), d.seed.Problem,
		kit.Labelled(labelWidth, "Paper", d.paper.Select), d.showsKey, note)
	box := dialogs.NewBox("Worksheets", container.NewBorder(nil, nil, kit.SidePanel(350, container.NewVBox(controls, d.to.Root)), nil, d.preview.Root))
	save := kit.NewButton("Save", d.save)
	dialogs.SetActions(box, save)
	box.Resize(fyne.NewSize(860, 680))
	d.update()
	dialogs.Show(box, d.to.LeaveToSystem(save))
	box.SetOnClosed(func() {
		d.lane.Stop()
		d.preview.Set(nil, "", "")
	})
	return d
}

func sheetsName(t topic.Topic) string { return string(t) + "_sheets.pdf" }

// topicChosen renames the file, unless the user has named it.
func (d *sheetsDialog) topicChosen(chosen topic.Topic) {
	if slices.ContainsFunc(topic.All(), func(t topic.Topic) bool { return sheetsName(t) == d.to.Name.Text }) {
		d.to.Name.SetText(sheetsName(chosen))
	}
	d.update()
}

// settings shows what is wrong at each field.
func (d *sheetsDialog) settings() (settings quiz.Settings, ok bool) {
	settings = quiz.Settings{Topic: d.topic.Value(), Paper: d.paper.Value()}
	_, sheetsOK := d.sheets.Value(func(n int64) error {
		settings.Sheets = int(n)
		return settings.Validate()
	})
	seed, seedOK := d.seed.Value(func(int64) error { return nil })
	settings.Seed = seed
	return settings, sheetsOK && seedOK
}

func (d *sheetsDialog) update() {
	settings, ok := d.settings()
	if !ok {
		return
	}
	settings.Sheets = 1
	isKey := d.showsKey.Checked
	d.lane.Replace("", func(ctx context.Context) (func(), error) {
		first, err := quiz.New(ctx, settings)
		if err != nil {
			return nil, err
		}
		page := first.Page(0, isKey)
		picture := render.PageImage(page.Paper(), kit.PreviewPixels, page.Draw)
		return func() { d.preview.Set(picture, "", "") }, nil
	})
}

func (d *sheetsDialog) save() {
	settings, ok := d.settings()
	if ok {
		d.to.Choose("Save the worksheets", func(to kit.Target) { d.saveTo(to, settings) })
	}
}

func (d *sheetsDialog) saveTo(to kit.Target, settings quiz.Settings) {
	if !strings.EqualFold(filepath.Ext(to.Name), ".pdf") {
		kit.SetProblem(d.to.Problem, fmt.Errorf("worksheets cannot be saved as %s; end the name in .pdf", filepath.Ext(to.Name)))
		return
	}
	// The search for the mazes is the first file's work, so that it too can be cancelled.
	var made *quiz.Quiz
	writeSheets := func(ctx context.Context, w io.Writer) (err error) {
		made, err = quiz.New(progress.Part(ctx, 0, 0.7), settings)
		if err != nil {
			return err
		}
		return made.WriteSheets(progress.Part(ctx, 0.7, 1), w)
	}
	writeKey := func(ctx context.Context, w io.Writer) error { return made.WriteKey(ctx, w) }
	d.env.Saver.SavePair(to, writeSheets, "_key", writeKey)
}
