package kit

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit/examples"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/jobs"
)

// AppName is the program's name for people.
const AppName = "Maze Workbench"

// Env is what the window lends to every page. All of it belongs to the window's goroutine.
type Env struct {
	Shell
	System
	Prefs fyne.Preferences // users' files hold its keys, so they never change
	Guard *RefreshGuard

	Jobs    *jobs.Runner
	Notices *jobs.Notices
	Writer  *jobs.Writer
	Dialogs *Dialogs
	Places  *Places
	Saver   *Saver
	Printer *Printer

	// What the pages hand to each other. The Maze page sets the first, and the Test page the second.
	Mazes       *handover.Mazes
	TestProgram func(path string)
}

// Shell is what a page can ask of the window.
type Shell struct {
	Changed      func() // updates every page, and refreshes the one on show
	Show         func(*Page)
	Current      func() *Page
	FillScreen   func(*Page) // with its content alone, until it is called with nil
	TypedKey     func(fyne.KeyName)
	BackOut      func() bool       // cancels slow work or else dismisses a failure, if there is either
	ShowCell     func(line string) // in the status bar
	RebuildMenus func()
}

// System is the world outside the pages. Tests put their own in its place.
type System struct {
	App     fyne.App
	Window  fyne.Window
	Version string
	// The folders for what must be kept, and for what may be lost.
	Storage, Cache string
	Nearby         []string // the working folder, and the program's

	Post     func(func())            // runs a function on the window's goroutine
	OpenPath func(path string) error // hands a file or a folder to the desktop
	CopyPNG  func([]byte) error      // may be called on any goroutine
}

// NewEnv makes the parts that the pages share.
func NewEnv(system System, shell Shell, focusHome func()) *Env {
	e := &Env{Shell: shell, System: system, Prefs: system.App.Preferences(), Guard: &RefreshGuard{}, Mazes: &handover.Mazes{}}
	e.Notices = jobs.NewNotices(e.Changed)
	e.Jobs = jobs.NewRunner(e.Post, e.Changed, e.Notices.Fail)
	e.Writer = jobs.NewWriter(e.Jobs, e.Notices) // the first lane, as its progress matters most
	e.Dialogs = &Dialogs{window: e.Window, FocusHome: focusHome, help: func() { e.TypedKey(fyne.KeyF1) }}
	e.Places = &Places{dialogs: e.Dialogs, prefs: e.Prefs, notices: e.Notices, mazes: e.Mazes}
	e.Saver = &Saver{places: e.Places, dialogs: e.Dialogs, writer: e.Writer}
	e.Printer = &Printer{lane: e.Jobs.NewLane(), notices: e.Notices, folder: filepath.Join(e.Cache, "print"), open: e.OpenPath}
	return e
}

// IsLow reports whether the window has no height to spare, so that a page leaves out what it can do without.
func (e *Env) IsLow() bool { return e.Window.Canvas().Size().Height < 540 }

// OpenOutside hands a file or a folder to the desktop, or shows why it could not.
func (e *Env) OpenOutside(path string) { e.Notices.Fail(e.OpenPath(path)) }

// Unpack returns an example's file, or shows why it could not be written.
func (e *Env) Unpack(example examples.Example) (path string, ok bool) {
	path, err := example.Unpack(filepath.Join(e.Storage, "examples"))
	e.Notices.Dismiss()
	e.Notices.Fail(err)
	return path, err == nil
}
