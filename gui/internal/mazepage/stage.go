package mazepage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/session"
	"maze/internal/render"
	"maze/model"
)

// stage is the middle of the Maze page: the maze, with its modes above it and a hint below.
type stage struct {
	session *session.Session
	view    *mazeview.View

	root          fyne.CanvasObject
	modes         []*kit.Button
	brush         *kit.ChoiceSelect[session.Brush]
	undo, redo    *kit.IconButton
	restart       *kit.IconButton
	caption, hint *widget.Label
	steps         *stepBar
	choices       *choicesPanel
	frame         *fyne.Container
	walker        model.Cell // where the view last followed the player to
}

var modeLooks = [...]struct {
	name string
	key  fyne.KeyName
	tool mazeview.Tool
}{
	session.ModePick: {"Pick", fyne.Key5, mazeview.ToolCells},
	session.ModeEdit: {"Edit", fyne.Key6, mazeview.ToolWalls},
	session.ModePlay: {"Play", fyne.Key7, mazeview.ToolDirections},
}

// newStage puts a view to work on a session. pointed is told the cell under the pointer.
func newStage(shown *session.Session, view *mazeview.View, choices *choicesPanel, guard *kit.RefreshGuard, pointed func(*model.Cell)) *stage {
	s := &stage{session: shown, view: view, choices: choices, caption: kit.CaptionLabel(), hint: kit.OneLine()}
	s.hint.Alignment, s.hint.SizeName = fyne.TextAlignCenter, theme.SizeNameSubHeadingText
	s.connect(pointed)
	s.steps = newStepBar(shown, view, guard)
	s.frame = container.NewBorder(kit.Inset(s.newToolbar()), kit.Tight(s.steps.root, container.New(hintLayout{}, s.hint)), nil, nil, view, choices.root)
	s.root = kit.OnBackdrop(kit.CanvasColour, 0, s.frame)
	return s
}

// hintLayout gives the hint smaller letters where large ones would not fit.
type hintLayout struct{}

func (hintLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if !objects[0].Visible() {
		return fyne.Size{}
	}
	return objects[0].MinSize()
}

func (hintLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const roomForLargeLetters = 520
	hint, letters := objects[0].(*widget.Label), theme.SizeNameSubHeadingText
	if size.Width < roomForLargeLetters {
		letters = theme.SizeNameText
	}
	if hint.SizeName != letters {
		hint.SizeName = letters
		hint.Refresh()
	}
	hint.Resize(size)
}

func (s *stage) newToolbar() fyne.CanvasObject {
	modes := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for mode, look := range modeLooks {
		button := kit.NewButton(" "+look.name+" ", func() { s.setMode(session.Mode(mode)) })
		s.modes = append(s.modes, button)
		modes.Add(button)
	}
	s.brush = kit.NewChoiceSelect(session.Brushes(), s.setBrush)
	s.brush.PlaceHolder = "Water" // which sets its width
	s.undo = kit.NewIconButton(theme.ContentUndoIcon(), "Undo", kit.ShortcutText(&fyne.ShortcutUndo{}), s.session.Editor.Undo)
	s.redo = kit.NewIconButton(theme.ContentRedoIcon(), "Redo", kit.ShortcutText(kit.RedoShortcut()), s.session.Editor.Redo)
	s.restart = kit.NewIconButton(theme.MediaReplayIcon(), "Start the game again", "", func() { s.setMode(session.ModePlay) })
	tools := container.NewHBox(kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 6, modes), s.brush.Select, s.undo, s.redo, s.restart)
	return kit.Toolbar(tools, s.caption, kit.ZoomButtons(s.view))
}

func (s *stage) connect(pointed func(*model.Cell)) {
	route := s.session.Route
	s.view.OnCell = route.Pick
	s.view.OnWall = s.session.Editor.Toggle
	s.view.OnTile = s.session.Editor.ToggleTile
	s.view.OnGround = s.session.Editor.Paint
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

func (s *stage) setBrush(brush session.Brush) {
	s.session.Editor.SetBrush(brush)
	s.view.Focus()
}

func (s *stage) refresh() {
	mode, game := s.session.Mode, s.session.Game
	s.view.Tool = modeLooks[mode].tool
	if mode == session.ModeEdit && s.session.Editor.Brush != session.BrushWalls {
		s.view.Tool = mazeview.ToolGround
	}
	if s.session.Stepper.IsStepping() {
		s.view.Tool = mazeview.ToolNone // so that the arrow keys step
	}
	s.view.SetScene(s.session.Scene())
	if game.IsOn() && game.At() != s.walker {
		s.walker = game.At()
		s.view.Follow(s.walker)
	}
	for i, button := range s.modes {
		kit.SetChosen(button, session.Mode(i) == mode)
	}
	kit.SetVisible(s.brush.Select, mode == session.ModeEdit)
	kit.SetVisible(s.undo, mode == session.ModeEdit)
	kit.SetVisible(s.redo, mode == session.ModeEdit)
	kit.SetVisible(s.restart, mode == session.ModePlay)
	kit.SetEnabled(s.undo, s.session.Editor.CanUndo())
	kit.SetEnabled(s.redo, s.session.Editor.CanRedo())
	kit.SetText(s.caption, s.session.Caption())
	kit.SetText(s.hint, s.session.Hint())
	s.choices.refresh()
	s.steps.refresh()
	kit.SetVisible(s.hint, !s.session.Stepper.IsOn()) // the bar has its own place for it
	if kit.SetVisible(s.steps.root, s.session.Stepper.IsOn()) {
		// Wrapped text knows its height only once it has its width, so it is laid out twice.
		s.frame.Refresh()
		s.frame.Refresh()
	}
}
