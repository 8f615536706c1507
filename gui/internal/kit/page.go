// Package kit is what pages are made of: the description of a page, what the window lends it, and the
// widgets and dialogs that the pages have in common.
package kit

import (
	"fyne.io/fyne/v2"

	"maze/gui/internal/kit/mazeview"
)

// Page tells the window what a page shows and what it can do. It needs a name, a key, content and a
// guide. All else may be left out.
type Page struct {
	Name    string
	Key     fyne.KeyName // with Ctrl, it turns to the page
	Content fyne.CanvasObject
	Guide   Guide

	Actions  map[Action]Command // the window has their labels and keys, and greys out those that are missing
	Commands func() map[Place][]Command
	// Without these three, the first page opens files and names the window.
	Opener *Opener
	Drop   func(paths ...string)
	Title  func() string // "" for the program's name alone
	Recent *Recent
	// Claims reports whether a file is this page's alone. Whatever page is on show, Recent.Open then gets it.
	Claims func(path string) bool

	View      func() *mazeview.View   // the maze that the View menu moves, or nil
	Focus     func()                  // gives the keyboard to the page's main part
	TypedKey  func(fyne.KeyName) bool // reports whether the page had a use for the key
	TypedRune func(rune)              // with no control in focus, and nothing over the page
	// FollowsMaze is true for a page that shows the Maze page's maze, and so stays when new ones are made.
	FollowsMaze bool

	// After any change, the state of every page is updated. Then the widgets of the one on show are refreshed.
	Update, Refresh func()
	Start           func(paths []string) // with those of the command line, once the window is there
	Enter, Leave    func()
	Cancel          func() // just before the user's Cancel stops the Env's jobs

	IsSaving      func() bool       // apart from the Env's Writer
	BeforeClosing func(quit func()) // calls quit once the unsaved documents are saved or given up
	Remember      func()            // stores the page in the preferences, at the latest when the program ends
	Quit          func()            // the user has closed the window
	Close         func() error      // the program ends, perhaps by a signal
}

// Guide is what the Help menu says of a page.
type Guide struct {
	Purpose string
	Steps   []string
	Keys    [][2]string // keys, and what they do
	Try     []Command   // buttons below the guide
}

// Action is a command of the window's own menus, to which each page gives its own meaning.
type Action uint8

// The actions.
const (
	Save Action = iota
	SaveReport
	Export
	Print
	Undo
	Redo
	Present
	GoToCell
	NextFinding
	Reload
)

// Place is where in the menus a page's own commands stand.
type Place uint8

// The commands in the first two places are offered on any page, and the others only on their own.
const (
	BeforeOpen Place = iota
	InExamples
	AfterSave
	InEdit
	InView
)
