package mazeview

import (
	"unicode"

	"maze/internal/render"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

var (
	arrows = map[fyne.KeyName]model.Walls{fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right, fyne.KeyUp: model.Up, fyne.KeyDown: model.Down}
	// The letters are those of the cell file.
	wallLetters = map[rune]model.Walls{'l': model.Left, 'r': model.Right, 'u': model.Up, 'd': model.Down}
)

// Focus gives the view the keyboard.
func (v *View) Focus() {
	c := fyne.CurrentApp().Driver().CanvasForObject(v)
	if c != nil {
		c.Focus(v)
	}
}

// FocusGained implements fyne.Focusable.
func (v *View) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (v *View) FocusLost() {}

func shiftIsDown() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

// TypedKey implements fyne.Focusable.
func (v *View) TypedKey(event *fyne.KeyEvent) {
	side, isArrow := arrows[event.Name]
	picks := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeySpace
	switch {
	case v.scene.Maze == nil:
		v.OnKey(event.Name)
	case isArrow && shiftIsDown():
		v.Pan(side)
	case isArrow && v.Tool == ToolDirections:
		v.OnDirection(side)
	case isArrow && v.Tool <= ToolWalls:
		v.stepCursor(side)
	case picks && v.Tool == ToolCells && v.cursor != nil:
		v.OnCell(v.cursor.Cell)
	case picks && v.Tool == ToolCells:
		v.stepCursor(0)
	default:
		v.OnKey(event.Name)
	}
}

// stepCursor first shows the cursor, on the lowest cell in view, and from then on moves it.
func (v *View) stepCursor(side model.Walls) {
	cell, _ := v.viewport.CellAt(render.Point{Y: float64(v.viewport.Height)})
	if v.cursor != nil {
		cell = v.cursor.Cell
		if v.scene.Maze.Contains(cell.Next(side)) {
			cell = cell.Next(side)
		}
	}
	v.Follow(cell)
	v.setCursor(&render.Mark{Cell: cell, Symbol: render.SymbolCursor})
}

// TypedRune implements fyne.Focusable.
func (v *View) TypedRune(char rune) {
	switch side := wallLetters[unicode.ToLower(char)]; {
	case char == '+' || char == '=':
		v.Zoom(ZoomStep)
	case char == '-':
		v.Zoom(1 / ZoomStep)
	case char == '0':
		v.Fit()
	case side != 0 && v.Tool == ToolWalls && v.cursor != nil:
		v.OnWall(v.cursor.Cell, side, false)
	}
}
