// Package learnpage is the Learn page, on which an algorithm is watched or practised step by step.
package learnpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/learnpage/lesson"
	"maze/internal/learn/practice"
	"maze/internal/render"
	"maze/model"
)

// page plays an algorithm beside its pseudocode and its data structure.
type page struct {
	env        *kit.Env
	exportLane *jobs.Lane

	presented    *board // alone on the whole screen
	presentation *kit.Page
	watch        *lesson.Watch
	remembered   lesson.Lesson

	root                              fyne.CanvasObject
	panel                             *lessonPanel
	board                             *board
	timeline                          *timeline
	answers                           *answerBar
	caption                           *widget.Label
	zoom                              fyne.CanvasObject
	practise, sheets, present, export *kit.Button
}

// keyLessons is where users' preferences hold the lessons that they have prepared.
const keyLessons = "learn.lessons"

var guide = kit.Guide{
	Purpose: "Watch an algorithm at work, or be the algorithm.",
	Steps: []string{
		"Choose a topic. Press Enter to play, or go step by step with the arrow keys.",
		"Practise asks you for each move, and explains a wrong one.",
		"Worksheets makes an exercise for each student. Present fills the screen for a lecture.",
	},
	Keys: [][2]string{
		{"Arrows, Space, Page keys", "On Learn, one step; Home and End go all the way"},
		{"Enter; F, S", "On Learn, play or pause; faster, slower"},
		{"N, L; F5", "On Learn, the next or last event; present"},
		{"T; H, A", "On Learn, try it yourself; a hint, another maze"},
	},
}

// New makes the page.
func New(env *kit.Env) *kit.Page { return newPage(env).describe() }

func newPage(env *kit.Env) *page {
	p := &page{env: env, watch: lesson.NewWatch(env.Jobs, env.Mazes, env.Changed), exportLane: env.Jobs.NewLane(), caption: kit.CaptionLabel()}
	p.watch.Restore(env.Prefs.String(keyLessons))
	p.remembered = p.watch.Lesson
	p.panel = newLessonPanel(p.watch, env, p.focus)
	p.answers = newAnswerBar(p.watch, p.focus)
	p.timeline = newTimeline(p.watch, env.Guard, p.focus)
	p.board = newBoard(p.watch, false, env.TypedKey)
	p.board.view().OnCell = func(c model.Cell) { p.answers.give(practice.Answer{Cell: c}) }
	p.board.view().OnDrag = func(render.Symbol, model.Cell) {} // a lesson's ends stay where they are
	p.presented = newBoard(p.watch, true, p.typedKeyInPresentation)
	p.presentation = &kit.Page{
		Content: kit.OnBackdrop(kit.CanvasColour, 0, p.presented.root),
		View:    p.presented.view, Focus: p.presented.view().Focus, Refresh: p.presented.refresh,
	}
	p.zoom = kit.ZoomButtons(p.board.view())
	p.practise = kit.QuietButton("Practise", theme.ConfirmIcon(), p.togglePractice)
	p.sheets = kit.QuietButton("Worksheets", theme.DocumentIcon(), func() { p.showWorksheets() })
	p.present = kit.QuietButton("Present", theme.ViewFullScreenIcon(), p.startPresentation)
	p.export = kit.QuietButton("Export", theme.DownloadIcon(), func() { p.showExport() })

	toolbar := kit.Inset(kit.Toolbar(container.NewHBox(p.practise, p.sheets, p.export, p.present), p.caption, p.zoom))
	stage := kit.OnBackdrop(kit.CanvasColour, 0, kit.Framed(toolbar, p.board.root, nil))
	p.root = container.New(learnLayout{}, p.panel.root, kit.Framed(nil, stage, container.NewStack(p.timeline.root, p.answers.root)))
	return p
}

func (p *page) describe() *kit.Page {
	return &kit.Page{
		Name: "Learn", Key: fyne.Key3, Content: p.root, Guide: guide, FollowsMaze: true,
		Actions: map[kit.Action]kit.Command{
			kit.Export:  {Run: func() { p.showExport() }, Enabled: p.hasRun},
			kit.Present: {Run: p.startPresentation, Enabled: p.hasRun},
			kit.Reload:  {Run: p.watch.Reload},
		},
		View: p.board.view, Focus: p.focus, TypedKey: p.typedKey,
		Update: p.update, Refresh: p.refresh, Enter: p.watch.Begin, Leave: p.leave, Remember: p.remember,
		Commands: p.commands,
	}
}

func (p *page) commands() map[kit.Place][]kit.Command {
	isPractising := func() bool { return p.watch.Practice() != nil }
	return map[kit.Place][]kit.Command{
		kit.AfterSave: {{Label: "Worksheets…", Run: func() { p.showWorksheets() }}},
		kit.InView:    {{Label: "Practise", Run: p.togglePractice, Enabled: p.watch.CanPractise, Checked: isPractising}},
	}
}

func (p *page) hasRun() bool { return p.watch.Runs() != nil }

// update also stores a new lesson, so that not even a crash loses it. Its step is stored on leaving.
func (p *page) update() {
	p.watch.Update()
	if p.watch.Lesson != p.remembered {
		p.remember()
	}
}

func (p *page) remember() {
	p.remembered = p.watch.Lesson
	p.env.Prefs.SetString(keyLessons, p.watch.Stored())
}

func (p *page) typedKey(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyF5:
		p.startPresentation()
	case key == fyne.KeyT:
		p.togglePractice()
	case key == fyne.KeyA:
		p.answers.another.OnTapped()
	case p.watch.Practice() != nil:
		return p.answers.typedKey(key)
	default:
		return p.timeline.typedKey(key)
	}
	return true
}

func (p *page) togglePractice() {
	p.watch.SetPractising(p.watch.Practice() == nil)
	p.focus()
}

func (p *page) startPresentation() {
	if p.hasRun() {
		p.watch.SetPractising(false)
		p.env.FillScreen(p.presentation)
	}
}

func (p *page) typedKeyInPresentation(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.env.FillScreen(nil)
		return
	}
	p.timeline.typedKey(key)
}

// leave makes all that showed the runs let go of them, as they are large.
func (p *page) leave() {
	p.watch.End()
	p.remember()
	p.env.Guard.During(p.refresh)
	p.presented.refresh()
}

// focus names the canvas, as a view that has never been painted cannot find its own.
func (p *page) focus() {
	if p.answers.wantsNumber() {
		p.env.Window.Canvas().Focus(p.answers.number)
		return
	}
	p.env.Window.Canvas().Focus(p.board.view())
}

func (p *page) refresh() {
	p.panel.refresh()
	p.board.refresh()
	p.timeline.refresh()
	p.answers.refresh()
	isPractising := p.watch.Practice() != nil
	p.board.view().Tool = mazeview.ToolNone
	if p.answers.wantsCell() {
		p.board.view().Tool = mazeview.ToolCells
	}
	kit.SetVisible(p.timeline.root, !isPractising)
	kit.SetVisible(p.answers.root, isPractising)
	kit.SetChosen(p.practise, isPractising)
	kit.SetEnabled(p.practise, p.watch.CanPractise())
	kit.SetText(p.caption, p.watch.Caption())
	kit.SetVisible(p.zoom, !p.board.isRace()) // they would zoom one maze of several
	kit.SetEnabled(p.present, p.hasRun())
	kit.SetEnabled(p.export, p.hasRun())
}
