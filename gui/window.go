// Package gui is the window. Each panel is given the parts of the workbench that it shows and works.
package gui

import (
	"fmt"
	"path/filepath"
	"slices"

	"maze/gui/internal/examples"
	"maze/gui/internal/jobs"
	"maze/gui/internal/marking"
	"maze/gui/internal/recovery"
	"maze/gui/internal/session"
	"maze/gui/internal/workbench"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	appID   = "app.mazeworkbench.maze"
	appName = "Maze Workbench"
)

// The widths of the side panels.
const leftWidth, rightWidth = 248, 272

// window builds the pages, and is the one place that knows them all.
type window struct {
	fyne.Window
	app     fyne.App
	version string
	bench   *workbench.Workbench
	prefs   preferences
	guard   *refreshGuard

	clipboard  clipboard
	dialogs    *dialogs
	places     *places
	opener     *opener
	saver      *saveDialogs
	previewing *jobs.Lane // the slow work of dialogs
	printer    *printer
	exported   exportSettings          // as Export was last used
	openPath   func(path string) error // hands it to the desktop

	examplesFolder string

	maze    *mazePage
	test    *testPage
	learn   *learnPage
	print   *printPage
	current page

	presentation *presentation

	tabs    *tabBar
	failure *banner
	status  *statusBar
	menu    *menuBar
}

func newWindow(app fyne.App, frame fyne.Window, version string, bench *workbench.Workbench) *window {
	w := &window{Window: frame, app: app, version: version, bench: bench, prefs: preferences{app.Preferences()}, guard: &refreshGuard{}}
	app.Settings().SetTheme(w.prefs.theme())
	bench.Marking.SetSuite(marking.ParseSuiteChoice(w.prefs.String(keySuite)))
	bench.Marking.Elsewhere = w.prefs.String(keyMarksFolder)
	w.buildPages()
	w.layOut()
	w.listen()
	bench.OnChange = w.refresh
	w.show(w.maze)
	return w
}

func (w *window) buildPages() {
	bench, shown := w.bench, w.bench.Session
	w.clipboard = clipboard{setText: w.app.Clipboard().SetContent, setPNG: copyPNG}
	w.dialogs = &dialogs{parent: w.Window, focusHome: w.focusHome}
	w.places = &places{dialogs: w.dialogs, prefs: w.prefs, notices: bench.Notices, folderOnShow: shown.Folder}
	w.opener = &opener{places: w.places, title: "Open a file or folder", verb: "Open", open: w.open}
	w.saver = &saveDialogs{places: w.places, saver: bench.Saver, session: shown, library: bench.Library}
	w.previewing = bench.Jobs.NewLane()
	w.openPath = func(path string) error { return openOutside(w.app, path) }
	w.printer = &printer{lane: bench.Jobs.NewLane(), notices: bench.Notices, folder: filepath.Join(cacheFolder(), "print")}
	w.examplesFolder = filepath.Join(storageFolder(), "examples")
	w.dialogs.help = w.showGuide
	w.printer.open = func(path string) error { return w.openPath(path) }
	w.failure = newBanner(failureColour, theme.NewErrorThemedResource(theme.ErrorIcon()), bench.Notices.Dismiss)
	w.status = newStatusBar(shown, bench.Notices, bench.Jobs, bench.Cancel, func(path string) { bench.Notices.Fail(w.openPath(path)) })

	w.maze = newMazePage(w.saver, bench.Jobs, w.guard, mazeActions{w.generate, w.opener.chooseFolder, w.testOffered, w.status.point, w.typedKey})
	w.maze.example.OnTapped = func() { w.openExample(examples.SoundMaze) }
	w.test = newTestPage(bench.Marking, w.saver, w.guard, w.app, w.testFaultyProgram)
	w.learn = newLearnPage(shown, w.guard, learnActions{w.present, w.export, w.typedKey})
	w.presentation = w.newPresentation()
	w.print = newPrintPage(w.saver, bench.Jobs, w.guard, w.refresh)
	w.current = w.maze
	w.tabs = newTabBar([]tab{{"Maze", fyne.Key1, w.maze}, {"Test", fyne.Key2, w.test}, {"Learn", fyne.Key3, w.learn}, {"Print", fyne.Key4, w.print}}, w.show)
	w.menu = newMenuBar(w.Window, w.menus)
}

func (w *window) layOut() {
	w.SetContent(framed(tight(w.tabs.row, w.failure.root), w.tabs.pages, w.status.root))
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
		w.drop(paths...)
	})
	w.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { // with no control in focus
		view := w.mazeView()
		switch {
		case w.dialogs.isOpen():
			w.dialogs.typedKey(event.Name)
		case view != nil:
			view.TypedKey(event)
		default:
			w.typedKey(event.Name)
		}
	})
}

// show turns to a page. The session watches an algorithm for just as long as Learn is on show.
func (w *window) show(next page) {
	w.endPresentation()
	before := w.current
	w.current = next
	switch {
	case next == before:
	case next == w.learn:
		w.bench.Session.SetMode(session.ModeWatch)
	case before == w.learn:
		w.bench.Session.SetMode(session.ModePick)
		// The runs are large, so all that showed them must let go.
		w.guard.during(w.learn.refresh)
		w.presentation.board.refresh()
	}
	hideTips(w.Canvas())
	w.tabs.show(next)
	w.status.point(nil)
	w.refresh()
	next.focus()
}

// typedKey takes the keys that the page on show has no use for.
func (w *window) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyF1:
		w.showGuide()
	case w.current == w.test:
		w.test.typedKey(key)
	case w.current == w.learn && key == fyne.KeyF5:
		w.present()
	case key == fyne.KeyEscape:
		w.backOut()
	case w.current == w.print:
		w.print.preview.typedKey(key)
	case key == fyne.KeyPageDown:
		w.bench.Library.SelectNext(1)
	case key == fyne.KeyPageUp:
		w.bench.Library.SelectNext(-1)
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
	case w.current != w.maze:
	case bench.Session.Mode() != session.ModePick:
		bench.Session.SetMode(session.ModePick)
	default:
		bench.Session.Route.Clear()
	}
}

// start opens what was asked for or else, like mazeDrawer, the mazes in a folder nearby.
func (w *window) start(paths, nearby []string) {
	w.open(paths...)
	if !w.hasFiles() {
		spec := model.Spec{Algorithm: model.Backtracker, Rows: usualRows, Cols: usualCols, Seed: w.maze.form.freshSeed}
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

func (w *window) generate(batch persistence.Batch) {
	notice := repeatNotice(w.bench.Library.Batch(), batch)
	w.bench.Library.Generate(batch)
	w.bench.Notices.Say(notice)
	w.showMazes()
}

// showMazes leaves the one page that does not show the list's mazes.
func (w *window) showMazes() {
	if w.current == w.test {
		w.show(w.maze)
	}
	w.current.focus()
}

// drop runs what is dropped on the Test page. Anywhere else, it is only opened.
func (w *window) drop(paths ...string) {
	if w.current != w.test {
		w.open(paths...)
		return
	}
	w.dialogs.closeAll() // they are about what was there before
	w.test.open(paths...)
}

// open lists mazes on the Maze page. It runs nothing: for sources and archives, it offers the Test page.
func (w *window) open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	w.bench.Notices.Dismiss()
	w.maze.offerToTest(absolute(paths))
	mazes := slices.DeleteFunc(slices.Clone(paths), marking.IsProgramFile)
	if len(mazes) > 0 {
		w.bench.Library.Open(mazes...)
		w.maze.form.section.setOpen(false) // the list needs the room
		w.prefs.addRecent(absolute(mazes))
		w.menu.rebuild()
	}
	w.show(w.maze)
}

func (w *window) testOffered(path string) {
	w.show(w.test)
	w.test.open(path)
}

func (w *window) refresh() {
	w.guard.during(func() {
		if w.Title() != w.title() {
			w.SetTitle(w.title())
		}
		if w.presentation.isOn {
			w.presentation.board.refresh()
			return
		}
		w.current.refresh()
		w.failure.show(w.bench.Notices.Failure())
		w.status.refresh()
		w.menu.refresh()
		refreshTips(w.Canvas())
	})
}

func (w *window) title() string {
	name := w.bench.Library.Choice().Row.Name()
	switch {
	case w.current == w.test && w.bench.Marking.Path() != "":
		return w.bench.Marking.Name() + " – " + appName
	case w.current == w.test:
		return appName
	case w.bench.Session.Editor.IsUnsaved():
		return "• " + name + " – " + appName
	case name != "":
		return name + " – " + appName
	}
	return appName
}

func (w *window) confirmClose() {
	w.dialogs.closeAll() // the question is not asked above another, or above itself
	askAboutEdits := func() { w.saver.beforeClosing(w.quit) }
	if w.bench.Saver.Busy() || w.bench.Marking.IsSaving() {
		w.dialogs.confirm("Close now?", "A file is still being saved.", "Close anyway", askAboutEdits)
		return
	}
	askAboutEdits()
}

func (w *window) quit() {
	w.endPresentation()
	w.prefs.setWindowSize(w.Canvas().Size())
	w.maze.form.remember()
	w.print.remember()
	w.bench.AbandonEdits()
	w.Close()
}
