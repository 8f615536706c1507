package gui

import (
	"image/color"

	"maze/gui/internal/mazeview"
	"maze/gui/internal/session"
	"maze/gui/internal/workbench"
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
	session *session.Session
	notices *workbench.Notices
	view    *mazeview.View

	root, banner  fyne.CanvasObject
	modes         []*widget.Button
	undo, redo    *widget.Button
	restart       *widget.Button
	caption, hint *widget.Label
	failure       *widget.Label
	walker        model.Cell // where the view last followed the player to
}

var modeLooks = [...]struct {
	name string
	key  fyne.KeyName
	tool mazeview.Tool
}{
	session.ModePick:  {"Pick", fyne.Key1, mazeview.ToolCells},
	session.ModeEdit:  {"Edit", fyne.Key2, mazeview.ToolWalls},
	session.ModePlay:  {"Play", fyne.Key3, mazeview.ToolDirections},
	session.ModeWatch: {"Watch", fyne.Key4, mazeview.ToolNone},
}

// newStage puts a view to work on a session. pointed is told the cell under the pointer.
func newStage(shown *session.Session, notices *workbench.Notices, view *mazeview.View, pointed func(*model.Cell)) *stage {
	s := &stage{session: shown, notices: notices, view: view, caption: oneLine(), hint: oneLine(), failure: paragraph("")}
	s.connect(pointed)
	s.caption.Importance, s.caption.Alignment = widget.LowImportance, fyne.TextAlignCenter
	s.hint.Alignment, s.hint.SizeName = fyne.TextAlignCenter, theme.SizeNameSubHeadingText

	dismiss := container.NewCenter(quietButton("", theme.CancelIcon(), notices.Dismiss))
	icon := container.NewPadded(widget.NewIcon(theme.NewErrorThemedResource(theme.ErrorIcon())))
	s.banner = inset(onBackdrop(failureColour, 6, container.NewBorder(nil, nil, icon, dismiss, s.failure)))
	top := container.NewVBox(inset(s.newToolbar()), s.banner)
	s.root = onBackdrop(canvasColour, 0, container.NewBorder(top, s.hint, nil, nil, view))
	return s
}

func canvasColour() color.Color { return mazeview.Palette().Background }

func failureColour() color.Color {
	return render.Mix(mazeview.Palette().Floor, mazeview.Palette().Fault, 0.16)
}

func (s *stage) newToolbar() fyne.CanvasObject {
	modes := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for mode, look := range modeLooks {
		button := widget.NewButton(" "+look.name+" ", func() { s.setMode(session.Mode(mode)) })
		s.modes = append(s.modes, button)
		modes.Add(button)
	}
	s.undo = quietButton("", theme.ContentUndoIcon(), s.session.Editor.Undo)
	s.redo = quietButton("", theme.ContentRedoIcon(), s.session.Editor.Redo)
	s.restart = quietButton("", theme.MediaReplayIcon(), func() { s.setMode(session.ModePlay) })
	tools := container.NewHBox(onBackdrop(themed(theme.ColorNameBackground), 6, modes), s.undo, s.redo, s.restart)
	zoom := container.NewHBox(
		quietButton("", theme.ZoomOutIcon(), func() { s.view.Zoom(1 / mazeview.ZoomStep) }),
		quietButton("", theme.ZoomInIcon(), func() { s.view.Zoom(mazeview.ZoomStep) }),
		quietButton("Fit", nil, s.view.Fit))
	return container.NewBorder(nil, nil, tools, zoom, s.caption)
}

func (s *stage) connect(pointed func(*model.Cell)) {
	route := s.session.Route
	s.view.OnCell = route.Pick
	s.view.OnWall = s.session.Editor.Toggle
	s.view.OnDirection = s.session.Game.Walk
	s.view.OnHover = func(c *model.Cell) {
		pointed(c)
		route.Hover(c)
	}
	s.view.OnDrag = func(marker render.Symbol, to model.Cell) {
		which := session.Entry
		if marker == render.SymbolExit {
			which = session.Exit
		}
		pointed(&to)
		route.SetEnd(which, &to)
	}
}

func (s *stage) setMode(mode session.Mode) {
	s.session.SetMode(mode)
	s.view.Focus()
}

func (s *stage) refresh() {
	mode, game := s.session.Mode(), s.session.Game
	s.view.Tool = modeLooks[mode].tool
	s.view.SetScene(s.session.Scene())
	if game.IsOn() && game.At() != s.walker {
		s.walker = game.At()
		s.view.Follow(s.walker)
	}
	for i, button := range s.modes {
		importance := widget.LowImportance
		if session.Mode(i) == mode {
			importance = widget.HighImportance
		}
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
	setVisible(s.undo, mode == session.ModeEdit)
	setVisible(s.redo, mode == session.ModeEdit)
	setVisible(s.restart, mode == session.ModePlay)
	setEnabled(s.undo, s.session.Editor.CanUndo())
	setEnabled(s.redo, s.session.Editor.CanRedo())
	setText(s.caption, s.session.Caption())
	setText(s.hint, s.session.Hint())
	setText(s.failure, s.notices.Failure())
	setVisible(s.banner, s.notices.Failure() != "")
}
