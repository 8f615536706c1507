package gui

import (
	"image/color"

	"maze/gui/internal/mazeview"
	"maze/gui/internal/state"
	"maze/internal/render"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// stage is the middle of the window: the maze, with its modes above it and a hint below.
type stage struct {
	*window
	root, banner  fyne.CanvasObject
	view          *mazeview.View
	modes         []*widget.Button
	undo, redo    *widget.Button
	restart       *widget.Button
	caption, hint *widget.Label
	failure       *widget.Label
	walker        model.Cell
}

var (
	modeNames = [...]string{state.ModePick: "Pick", state.ModeEdit: "Edit", state.ModePlay: "Play", state.ModeWatch: "Watch"}
	modeTools = [...]mazeview.Tool{state.ModePick: mazeview.ToolCells, state.ModeEdit: mazeview.ToolWalls, state.ModePlay: mazeview.ToolDirections, state.ModeWatch: mazeview.ToolNone}
)

func newStage(w *window) *stage {
	s := &stage{window: w, view: mazeview.New(), caption: oneLine(), hint: oneLine(), failure: paragraph("")}
	s.connect()
	s.caption.Importance, s.caption.Alignment = widget.LowImportance, fyne.TextAlignCenter
	s.hint.Alignment, s.hint.SizeName = fyne.TextAlignCenter, theme.SizeNameSubHeadingText

	modes := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for mode, name := range modeNames {
		s.modes = append(s.modes, widget.NewButton(" "+name+" ", func() { w.setMode(state.Mode(mode)) }))
		modes.Add(s.modes[mode])
	}
	s.undo, s.redo = quietButton("", theme.ContentUndoIcon(), w.bench.Undo), quietButton("", theme.ContentRedoIcon(), w.bench.Redo)
	s.restart = quietButton("", theme.MediaReplayIcon(), func() { w.setMode(state.ModePlay) })
	zoom := container.NewHBox(
		quietButton("", theme.ZoomOutIcon(), func() { s.view.Zoom(1 / mazeview.ZoomStep) }),
		quietButton("", theme.ZoomInIcon(), func() { s.view.Zoom(mazeview.ZoomStep) }),
		quietButton("Fit", nil, s.view.Fit))
	tools := container.NewHBox(onBackdrop(themed(theme.ColorNameBackground), 6, modes), s.undo, s.redo, s.restart)
	toolbar := container.NewBorder(nil, nil, tools, zoom, s.caption)

	dismiss := container.NewCenter(quietButton("", theme.CancelIcon(), func() { w.bench.Fail(nil) }))
	s.banner = inset(onBackdrop(func() color.Color { p := mazeview.Palette(); return render.Mix(p.Floor, p.Fault, 0.16) }, 6,
		container.NewBorder(nil, nil, container.NewPadded(widget.NewIcon(verdictIcon(state.Failed))), dismiss, s.failure)))
	s.root = onBackdrop(func() color.Color { return mazeview.Palette().Background }, 0,
		container.NewBorder(container.NewVBox(inset(toolbar), s.banner), s.hint, nil, nil, s.view))
	return s
}

func (s *stage) connect() {
	bench := s.bench
	s.view.OnCell, s.view.OnWall, s.view.OnDirection = bench.Pick, bench.EditWall, bench.Walk
	s.view.OnHover = func(c *model.Cell) {
		s.status.point(c)
		bench.Hover(c)
	}
	s.view.OnDrag = func(marker render.Symbol, to model.Cell) {
		which := state.Entry
		if marker == render.SymbolExit {
			which = state.Exit
		}
		s.status.point(&to)
		bench.SetEnd(which, &to)
	}
	s.view.OnKey = func(key fyne.KeyName) {
		switch label, _ := bench.Progress(); {
		case key == fyne.KeyEscape && label != "":
			bench.Cancel()
		case key == fyne.KeyEscape && bench.Failure != "":
			bench.Fail(nil)
		case key == fyne.KeyEscape && bench.Mode != state.ModePick:
			bench.SetMode(state.ModePick)
		case key == fyne.KeyEscape:
			bench.SetEnds(nil, nil)
		case key == fyne.KeyPageDown:
			bench.SelectNext(1)
		case key == fyne.KeyPageUp:
			bench.SelectNext(-1)
		case bench.Mode == state.ModeWatch:
			s.watch.typedKey(key)
		}
	}
}

func (w *window) setMode(mode state.Mode) {
	if mode == state.ModeWatch {
		w.bench.StartWatching()
	} else {
		w.bench.SetMode(mode)
	}
	w.focusMaze()
}

func (s *stage) refresh() {
	bench := s.bench
	s.view.Tool = modeTools[bench.Mode]
	s.view.SetScene(bench.Scene())
	if game := bench.Game; game != nil && game.At() != s.walker {
		s.walker = game.At()
		s.view.Follow(s.walker)
	}
	for mode, button := range s.modes {
		importance := widget.LowImportance
		if state.Mode(mode) == bench.Mode {
			importance = widget.HighImportance
		}
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
	canUndo, canRedo := bench.CanUndo()
	for button, enabled := range map[*widget.Button]bool{s.undo: canUndo, s.redo: canRedo} {
		setVisible(button, bench.Mode == state.ModeEdit)
		setEnabled(button, enabled)
	}
	setVisible(s.restart, bench.Mode == state.ModePlay)
	setText(s.caption, bench.Caption())
	setText(s.hint, bench.Hint())
	setText(s.failure, bench.Failure)
	setVisible(s.banner, bench.Failure != "")
}
