package mazeview

import (
	"unicode"

	"maze/internal/render"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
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
func (v *View) FocusLost() { v.showRing(0) }

// KeyDown implements desktop.Keyable.
func (v *View) KeyDown(*fyne.KeyEvent) {}

// KeyUp frames the view if Tab has led to it. Otherwise it has the keyboard as a matter of course.
func (v *View) KeyUp(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyTab {
		v.showRing(2)
	}
}

func (v *View) showRing(width float32) {
	if v.ring.StrokeWidth != width {
		v.ring.StrokeWidth, v.ring.StrokeColor = width, Palette().Path
		v.ring.Hidden = width == 0
		v.ring.Refresh()
	}
}

func shiftIsDown() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

// TypedKey implements fyne.Focusable.
func (v *View) TypedKey(event *fyne.KeyEvent) {
	toward, isArrow := arrows[event.Name]
	picks := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeySpace
	switch {
	case v.scene.Maze == nil:
		v.OnKey(event.Name)
	case isArrow && shiftIsDown():
		v.Pan(toward.squareSide())
	case isArrow && v.Tool != ToolNone:
		v.head(toward)
	case picks && (v.Tool == ToolCells || v.editsTiles()):
		v.pick()
	default:
		v.OnKey(event.Name)
	}
}

// pick first shows the cursor, and from then on acts on what is under it.
func (v *View) pick() {
	switch {
	case v.cursor == nil:
		v.putCursor(v.firstCell())
	case v.editsTiles():
		v.editTile(v.cursor.Cell, false)
	case v.contains(v.cursor.Cell):
		v.OnCell(v.cursor.Cell)
	}
}

// head walks in a game. Otherwise it first shows the cursor, and from then on moves it.
func (v *View) head(toward heading) {
	switch {
	case v.Tool == ToolDirections:
		v.walk(toward)
	case v.cursor == nil:
		v.putCursor(v.firstCell())
	default:
		v.putCursor(v.neighbour(v.cursor.Cell, toward))
	}
}

// firstCell is the one at the bottom left of the view or, if the maze has none there, its usual entry.
func (v *View) firstCell() model.Cell {
	cell, _ := v.viewport.CellAt(render.Point{Y: float64(v.viewport.Height)})
	if !v.scene.Maze.Contains(cell) {
		return v.scene.Maze.UsualEnds().Entry
	}
	return cell
}

// neighbour returns c itself if the maze ends that way.
func (v *View) neighbour(c model.Cell, toward heading) model.Cell {
	m := v.scene.Maze
	sides := m.Sides(c) &^ m.Border(c)
	if m.IsTiles() {
		sides = model.AllWalls // the cursor crosses wall tiles too
	}
	side := toward.nearestSide(m, c, sides)
	if side == 0 || !v.canPointAt(m.Beside(c, side)) {
		return c
	}
	return m.Beside(c, side)
}

func (v *View) putCursor(c model.Cell) {
	v.Follow(c)
	v.setCursor(&render.Mark{Cell: c, Symbol: render.SymbolCursor})
}

// TypedRune implements fyne.Focusable.
func (v *View) TypedRune(char rune) {
	switch char {
	case '+', '=':
		v.Zoom(ZoomStep)
	case '-':
		v.Zoom(1 / ZoomStep)
	case '0':
		v.Fit()
	default:
		v.typedHeading(unicode.ToLower(char))
	}
}

func (v *View) typedHeading(char rune) {
	padded, isOnPad := numberPad[char]
	diagonal, isDiagonal := diagonalLetters[char]
	straight, isWallLetter := wallLetters[char]
	switch {
	case v.Tool == ToolNone && v.OnRune != nil:
		v.OnRune(char)
	case v.scene.Maze == nil || v.Tool == ToolNone:
	case isOnPad:
		v.head(padded)
	case isWallLetter && v.Tool == ToolWalls:
		v.toggleWall(straight)
	case !isDiagonal || v.scene.Maze.Grid() == model.Square:
	case v.Tool == ToolWalls:
		v.toggleWall(diagonal)
	default:
		v.head(diagonal)
	}
}

// toggleWall acts on a side of the cell at the cursor, or on the tile that is there.
func (v *View) toggleWall(toward heading) {
	if v.cursor == nil {
		return
	}
	m, c := v.scene.Maze, v.cursor.Cell
	side := toward.nearestSide(m, c, m.Sides(c))
	switch {
	case side == 0:
	case m.IsTiles():
		v.OnTile(c.Next(side), false)
	default:
		v.OnWall(c, side, false)
	}
}
