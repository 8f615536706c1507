// Package gui is the window. Each panel shows a part of a state.Workbench and calls its methods.
package gui

import (
	"fmt"
	"slices"
	"strings"

	"maze/gui/internal/state"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"
)

const (
	appID   = "app.mazeworkbench.maze"
	appName = "Maze Workbench"
)

// The widths of the side panels.
const leftWidth, rightWidth = 248, 272

type window struct {
	fyne.Window
	app     fyne.App
	version string
	bench   *state.Workbench
	prefs   preferences

	form     *generateForm
	list     *listPanel
	stage    *stage
	path     *pathPanel
	findings *findingsPanel
	insight  *statisticsPanel
	watch    *watchPanel
	status   *statusBar
	menu     *menuBar

	inspector fyne.CanvasObject
	dialogs   []dialog.Dialog
	// refreshing is true while the panels are being set, when their widgets' callbacks are not the user's.
	refreshing bool
}

// newWindow builds the window. post runs a function on the main thread.
func newWindow(app fyne.App, frame fyne.Window, version string, post func(func())) *window {
	w := &window{Window: frame, app: app, version: version, bench: state.New(post), prefs: preferences{app.Preferences()}}
	app.Settings().SetTheme(w.prefs.theme())
	w.form, w.list, w.stage = newGenerateForm(w), newListPanel(w), newStage(w)
	w.path, w.findings, w.insight = newPathPanel(w), newFindingsPanel(w), newStatisticsPanel(w)
	w.watch, w.status, w.menu = newWatchPanel(w), newStatusBar(w), newMenuBar(w)

	w.inspector = container.NewVBox(w.path.root, widget.NewSeparator(), w.findings.root, widget.NewSeparator(), w.insight.section.root)
	left := container.NewBorder(container.NewVBox(w.form.section.root, widget.NewSeparator()), nil, nil, nil, w.list.root)
	right := container.NewVScroll(inset(container.NewStack(w.inspector, w.watch.root)))
	middle := container.NewBorder(nil, w.watch.transport, nil, nil, w.stage.root)
	w.SetContent(container.New(columns{}, fixedWidth(leftWidth, inset(left)), middle, fixedWidth(rightWidth, right), w.status.root))
	w.SetPadded(false)
	w.Resize(w.prefs.windowSize())
	w.SetMaster()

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
			w.escape()
		} else if len(w.dialogs) == 0 {
			w.stage.view.TypedKey(event)
		}
	})
	w.bench.OnChange = w.refresh
	w.refresh()
	w.focusMaze()
	return w
}

// start opens what was asked for or else, like mazeDrawer, the mazes in a folder nearby.
func (w *window) start(paths, nearby []string) {
	if len(paths) > 0 {
		w.open(paths...)
		return
	}
	spec := model.Spec{Algorithm: model.Backtracker, Rows: usualRows, Cols: usualCols, Seed: w.form.freshSeed}
	w.bench.Start(nearby, persistence.Batch{Spec: spec, Count: usualCount})
}

func (w *window) open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	w.bench.Open(paths...)
	w.form.section.setOpen(false) // the list needs the room
	w.prefs.addRecent(w.bench.Roots)
	w.menu.rebuild()
	w.focusMaze()
}

func (w *window) focusMaze() { w.Canvas().Focus(w.stage.view) }

func (w *window) refresh() {
	if w.refreshing {
		return
	}
	w.refreshing = true
	defer func() { w.refreshing = false }()

	title := appName
	if name := w.bench.Selected.Name(); w.bench.IsUnsaved(w.bench.Shown) {
		title = "• " + name + " – " + appName
	} else if name != "" {
		title = name + " – " + appName
	}
	if w.Title() != title {
		w.SetTitle(title)
	}
	setVisible(w.inspector, w.bench.Mode != state.ModeWatch)
	for _, panel := range []interface{ refresh() }{w.list, w.stage, w.path, w.findings, w.insight, w.watch, w.status, w.menu} {
		panel.refresh()
	}
}

// byUser wraps a widget's callback so that it ignores changes made by refresh.
func byUser[T any](w *window, callback func(T)) func(T) {
	return func(value T) {
		if !w.refreshing {
			callback(value)
		}
	}
}

func (w *window) confirm(title, question, yes, no string, then func()) {
	box := dialog.NewCustomWithoutButtons(title, paragraph(question), w)
	agree, decline := w.newDialogButton(yes, func() { box.Hide(); then() }), w.newDialogButton(no, box.Hide)
	agree.Importance = widget.DangerImportance
	box.SetButtons([]fyne.CanvasObject{decline, agree})
	box.Resize(fyne.NewSize(460, 180))
	w.showDialog(box, decline)
}

// showDialog opens a dialog with the keyboard in it.
func (w *window) showDialog(box dialog.Dialog, first fyne.Focusable) {
	w.dialogs = append(w.dialogs, box)
	box.SetOnClosed(func() { w.dialogs = slices.DeleteFunc(w.dialogs, func(open dialog.Dialog) bool { return open == box }) })
	if len(w.dialogs) == 1 {
		w.focusMaze() // where the keyboard comes back to
	}
	box.Show()
	w.Canvas().Focus(first)
}

// escape closes the topmost dialog or, with none, gives the keyboard to the maze.
func (w *window) escape() {
	if len(w.dialogs) == 0 {
		w.focusMaze()
		return
	}
	w.dialogs[len(w.dialogs)-1].Hide()
}

func (w *window) confirmClose() {
	var losses []string
	if unsaved := w.bench.Unsaved(); len(unsaved) > 0 {
		losses = append(losses, fmt.Sprintf("The edits to %s are not saved.", strings.Join(unsaved, ", ")))
	}
	if w.bench.Saving() {
		losses = append(losses, "A file is still being saved.")
	}
	if losses == nil {
		w.quit()
		return
	}
	w.confirm("Close without saving?", strings.Join(losses, " "), "Close anyway", "Keep working", w.quit)
}

// quit waits for a cancelled save to remove its partial file.
func (w *window) quit() {
	w.prefs.setWindowSize(w.Canvas().Size())
	if _, ok := w.form.read(); ok {
		w.form.remember()
	}
	w.bench.OnChange = func() {
		if !w.bench.Saving() {
			w.bench.OnChange = func() {}
			w.Close()
		}
	}
	w.bench.Close()
}
