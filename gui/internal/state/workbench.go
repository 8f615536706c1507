// Package state is what the window has open, picked, solved and can undo. It knows nothing of Fyne.
//
// A Workbench belongs to one goroutine, the window's. Slow work runs on others and hands its result
// back through post. Mazes are never changed once they are shown, so that work can share them.
package state

import (
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// Mode is what clicks and keys on the maze do.
type Mode uint8

// The modes.
const (
	ModePick Mode = iota
	ModeEdit
	ModePlay
	ModeWatch
)

// Workbench is the state of the window. Its exported fields are for reading; methods change them.
type Workbench struct {
	// OnChange is called after anything has changed.
	OnChange func()

	Mode    Mode
	Notice  string // what last went well
	Failure string // what last went wrong, until it is dismissed

	library
	shown
	route
	insight
	Game  *Game
	Watch Watch
	edits map[ID]*edit

	post  func(func())
	lanes [laneCount]lane
}

// New returns an empty workbench. post must run a function on the workbench's own goroutine.
func New(post func(func())) *Workbench {
	w := &Workbench{OnChange: func() {}, post: post, library: newLibrary(), edits: map[ID]*edit{}}
	w.Solver, w.Chosen, w.Watch.Speed = model.Stack, noFinding, usualSpeed
	return w
}

// Close stops all work.
func (w *Workbench) Close() {
	w.stopWatchingFiles()
	w.Watch.Playing = false
	w.Cancel()
}

// SetMode changes what clicks and keys do.
func (w *Workbench) SetMode(mode Mode) {
	w.Mode, w.hover = mode, nil
	w.enterMode()
	w.OnChange()
}

// enterMode starts the mode afresh on the maze that is shown.
func (w *Workbench) enterMode() {
	w.stop(laneReplay)
	w.Game, w.Watch = nil, Watch{Speed: w.Watch.Speed, Subject: w.Watch.Subject}
	switch {
	case w.Maze == nil:
	case w.Mode == ModeEdit:
		w.leavePathFile()
	case w.Mode == ModePlay:
		w.startGame()
	case w.Mode == ModeWatch:
		w.record()
	}
}

// Fail shows an error until it is dismissed with nil.
func (w *Workbench) Fail(err error) {
	if w.Failure = ""; err != nil {
		w.Failure, w.Notice = words.Sentence(err), ""
	}
	w.OnChange()
}

// Say shows a notice.
func (w *Workbench) Say(notice string) {
	w.Notice = notice
	w.Fail(nil)
}

// Scene returns what the canvas is to draw.
func (w *Workbench) Scene() render.Scene {
	if w.Watch.Replay != nil {
		return w.Watch.Replay.Scene()
	}
	scene := render.Scene{Maze: w.Maze}
	if w.Maze == nil {
		return scene
	}
	if w.Game != nil {
		w.Game.draw(&scene)
		return scene
	}
	if w.ShowDistances && w.distancesIn == w.Maze {
		scene.Shading = render.Shading{Levels: w.distances, Ramp: render.RampDistance}
	}
	scene.CutOff = w.faults.CutOff
	scene.Strokes = append(w.pathStrokes(), w.faults.Strokes...)
	scene.AddEnds(w.Entry(), w.Exit())
	scene.Marks = append(scene.Marks, w.faults.Marks...)
	if w.steps != nil {
		scene.Marks = append(scene.Marks, w.steps.marks...)
	}
	if findings := w.Findings(); w.Chosen != noFinding && w.Chosen < len(findings) && len(findings[w.Chosen].Cells) > 0 {
		scene.Marks = append(scene.Marks, render.FaultMark(w.Maze, findings[w.Chosen], render.SymbolChosenFault))
	}
	return scene
}

// pathStrokes draws a path file over the right path, or else the path that was picked.
func (w *Workbench) pathStrokes() (strokes []render.Stroke) {
	style := render.StylePath
	switch {
	case w.steps != nil:
		style = render.StyleReference
	case w.Exit() == nil:
		style = render.StylePreview
	}
	if w.solved != nil && (w.steps == nil || !w.steps.findings.OK()) {
		strokes = append(strokes, render.Stroke{Trail: w.solved.trail, Style: style})
	}
	if w.steps != nil && w.steps.trail != nil {
		strokes = append(strokes, render.Stroke{Trail: w.steps.trail})
	}
	return strokes
}
