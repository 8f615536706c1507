// Package gui is the window. Each panel is given the parts of the workbench that it shows and works.
package gui

import (
	"fmt"
	"strings"

	"maze/gui/internal/jobs"
	"maze/gui/internal/mazeview"
	"maze/gui/internal/recovery"
	"maze/gui/internal/session"
	"maze/gui/internal/workbench"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const (
	appID   = "app.mazeworkbench.maze"
	appName = "Maze Workbench"
)

// The widths of the side panels.
const leftWidth, rightWidth = 248, 272

// window builds the panels, and is the one place that knows them all.
type window struct {
	fyne.Window
	app     fyne.App
	version string
	bench   *workbench.Workbench
	prefs   preferences
	guard   *refreshGuard

	dialogs    *dialogs
	opener     *opener
	saver      *saveDialogs
	previewing *jobs.Lane // the slow work of dialogs

	view      *mazeview.View
	form      *generateForm
	list      *listPanel
	stage     *stage
	path      *pathPanel
	findings  *findingsPanel
	insight   *statisticsPanel
	watch     *watchPanel
	status    *statusBar
	menu      *menuBar
	inspector fyne.CanvasObject
}

func newWindow(app fyne.App, frame fyne.Window, version string, bench *workbench.Workbench) *window {
	w := &window{Window: frame, app: app, version: version, bench: bench, prefs: preferences{app.Preferences()}, guard: &refreshGuard{}}
	app.Settings().SetTheme(w.prefs.theme())
	w.buildPanels()
	w.layOut()
	w.listen()
	bench.OnChange = w.refresh
	w.refresh()
	w.view.Focus()
	return w
}

func (w *window) buildPanels() {
	bench, shown := w.bench, w.bench.Session
	w.view = mazeview.New()
	w.dialogs = &dialogs{parent: w.Window, focusHome: w.view.Focus}
	places := &places{dialogs: w.dialogs, prefs: w.prefs, notices: bench.Notices, folderOnShow: shown.Folder}
	w.opener = &opener{places: places, open: w.open}
	w.saver = &saveDialogs{places: places, saver: bench.Saver, session: shown, library: bench.Library}

	w.previewing = bench.Jobs.NewLane()

	w.form = newGenerateForm(w.prefs, w.dialogs, w.generate)
	w.list = newListPanel(bench.Library, w.guard, listActions{w.opener.chooseFolder, w.saver.saveReport, w.view.Focus})
	w.status = newStatusBar(shown, bench.Notices, bench.Jobs, bench.Cancel)
	w.stage = newStage(shown, bench.Notices, w.view, w.status.point)
	w.path = newPathPanel(shown, w.view, w.dialogs, w.guard, w.saver.savePath)
	w.findings = newFindingsPanel(shown.Findings, w.view, shown.Retry, func() { w.inspector.Refresh() })
	w.insight = newStatisticsPanel(shown.Insight, shown.Game, w.guard)
	w.watch = newWatchPanel(shown.Watch, w.guard, w.view.Focus)
	w.menu = newMenuBar(w.Window, w.menus)
}

func (w *window) layOut() {
	w.inspector = container.NewVBox(w.path.root, widget.NewSeparator(), w.findings.root, widget.NewSeparator(), w.insight.section.root)
	left := container.NewBorder(container.NewVBox(w.form.section.root, widget.NewSeparator()), nil, nil, nil, w.list.root)
	right := container.NewVScroll(inset(container.NewStack(w.inspector, w.watch.root)))
	middle := container.NewBorder(nil, w.watch.transport, nil, nil, w.stage.root)
	w.SetContent(container.New(columns{}, fixedWidth(leftWidth, inset(left)), middle, fixedWidth(rightWidth, right), w.status.root))
	w.SetPadded(false)
	w.Resize(w.prefs.windowSize())
	w.SetMaster()
}

func (w *window) listen() {
	w.SetCloseIntercept(w.confirmClose)
	w.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		var paths []string
		for _, uri := range dropped {
			paths = append(paths, uri.Path())
		}
		w.open(paths...)
	})
	w.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { // with no control in focus
		if event.Name == fyne.KeyEscape {
			w.dialogs.escape()
		} else if !w.dialogs.isOpen() {
			w.view.TypedKey(event)
		}
	})
	w.view.OnKey = w.typedOnMaze
}

// typedOnMaze takes the keys that the canvas has no use for.
func (w *window) typedOnMaze(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		w.backOut()
	case key == fyne.KeyPageDown:
		w.bench.Library.SelectNext(1)
	case key == fyne.KeyPageUp:
		w.bench.Library.SelectNext(-1)
	case w.bench.Session.Mode() == session.ModeWatch:
		w.watch.typedKey(key)
	}
}

// backOut ends the most recent thing: slow work, a failure, a mode or a path.
func (w *window) backOut() {
	bench := w.bench
	slowWork, _ := bench.Jobs.Progress()
	switch {
	case slowWork != "":
		bench.Cancel()
	case bench.Notices.Failure() != "":
		bench.Notices.Dismiss()
	case bench.Session.Mode() != session.ModePick:
		bench.Session.SetMode(session.ModePick)
	default:
		bench.Session.Route.Clear()
	}
}

// start opens what was asked for or else, like mazeDrawer, the mazes in a folder nearby.
func (w *window) start(paths, nearby []string) {
	if len(paths) > 0 {
		w.open(paths...)
	} else {
		spec := model.Spec{Algorithm: model.Backtracker, Rows: usualRows, Cols: usualCols, Seed: w.form.freshSeed}
		w.bench.Library.Start(nearby, persistence.Batch{Spec: spec, Count: usualCount})
	}
	w.bench.FindLeftovers(w.offerLeftovers)
}

func (w *window) offerLeftovers(leftovers *recovery.Leftovers) {
	question := fmt.Sprintf("%s ended before the edits to %s were saved.", appName, namesOf(leftovers.Mazes))
	w.dialogs.choose("Restore unsaved edits?", question,
		answer{text: "Restore", importance: widget.HighImportance, isDefault: true, then: func() { w.bench.Restore(leftovers) }},
		answer{text: "Not now"},
		answer{text: "Discard", then: func() { w.bench.Notices.Fail(leftovers.Discard()) }})
}

func namesOf(mazes []session.Edited) string {
	names := make([]string, len(mazes))
	for i, maze := range mazes {
		names[i] = maze.ID.Name()
	}
	return strings.Join(names, ", ")
}

func (w *window) generate(batch persistence.Batch) {
	w.bench.Notices.Dismiss()
	w.bench.Library.Generate(batch)
	w.view.Focus()
}

func (w *window) open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	w.bench.Notices.Dismiss()
	w.bench.Library.Open(paths...)
	w.form.section.setOpen(false) // the list needs the room
	w.prefs.addRecent(w.bench.Library.Roots())
	w.menu.rebuild()
	w.view.Focus()
}

func (w *window) refresh() {
	w.guard.during(func() {
		if w.Title() != w.title() {
			w.SetTitle(w.title())
		}
		isWatching := w.bench.Session.Mode() == session.ModeWatch
		setVisible(w.inspector, !isWatching)
		w.watch.refresh(isWatching)
		w.list.refresh()
		w.stage.refresh()
		w.path.refresh()
		w.findings.refresh()
		w.insight.refresh()
		w.status.refresh()
		w.menu.refresh()
	})
}

func (w *window) title() string {
	name := w.bench.Library.Choice().Row.Name()
	switch {
	case w.bench.Session.Editor.IsUnsaved():
		return "• " + name + " – " + appName
	case name != "":
		return name + " – " + appName
	}
	return appName
}

func (w *window) confirmClose() {
	var losses []string
	unsaved := w.bench.Session.Editor.Unsaved()
	if len(unsaved) > 0 {
		losses = append(losses, fmt.Sprintf("The edits to %s are not saved.", namesOf(unsaved)))
	}
	if w.bench.Saver.Busy() {
		losses = append(losses, "A file is still being saved.")
	}
	if losses == nil {
		w.quit()
		return
	}
	w.dialogs.confirm("Close without saving?", strings.Join(losses, " "), "Close anyway", "Keep working", w.quit)
}

func (w *window) quit() {
	w.prefs.setWindowSize(w.Canvas().Size())
	w.form.remember()
	w.bench.AbandonEdits()
	w.Close()
}
