// Package mazeview is the widget that shows a maze. It turns pointer and keys into cells and walls,
// and leaves what they mean to its callbacks.
package mazeview

import (
	"image"
	"slices"

	"maze/internal/render"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

var (
	_ fyne.Tappable      = (*View)(nil)
	_ fyne.Draggable     = (*View)(nil)
	_ fyne.Scrollable    = (*View)(nil)
	_ fyne.Focusable     = (*View)(nil)
	_ desktop.Hoverable  = (*View)(nil)
	_ desktop.Mouseable  = (*View)(nil)
	_ desktop.Cursorable = (*View)(nil)
)

// Tool is what the pointer and the keys act on. With any tool, the view can be moved and zoomed.
type Tool uint8

// The tools.
const (
	ToolCells      Tool = iota // OnCell and OnDrag
	ToolWalls                  // OnWall or, in a tile map, OnTile
	ToolGround                 // OnGround
	ToolDirections             // OnDirection
	ToolNone                   // OnKey
)

// View shows a scene. The callbacks of its tools must be set.
type View struct {
	widget.BaseWidget
	Tool Tool
	// Magnification enlarges the axes and the margins, to be read from afar. It is 1 at first.
	Magnification float64

	OnCell      func(model.Cell)
	OnHover     func(*model.Cell) // nil off the maze
	OnDrag      func(marker render.Symbol, to model.Cell)
	OnWall      func(c model.Cell, side model.Walls, continues bool)
	OnTile      func(c model.Cell, continues bool)
	OnGround    func(c model.Cell, continues bool)
	OnDirection func(model.Walls)
	OnKey       func(fyne.KeyName) // a key that the view has no use for
	OnRune      func(rune)         // likewise, with ToolNone; may be nil

	scene         render.Scene
	viewport      render.Viewport
	pixelsPerUnit float64 // of the screen, at the last frame
	// parked keeps the zoom while a file that is being rewritten has another size for a moment.
	parked  render.Viewport
	painter render.Painter
	raster  *canvas.Raster
	ring    canvas.Rectangle
	cursor  *render.Mark
	pointer
}

// New returns an empty view.
func New() *View {
	v := &View{Magnification: 1, pixelsPerUnit: 1, viewport: render.Viewport{Rows: 1, Cols: 1}}
	v.viewport.Resize(1, 1, 1)
	v.raster = canvas.NewRaster(v.paint)
	v.raster.ScaleMode = canvas.ImageScalePixels
	v.raster.SetMinSize(fyne.NewSize(320, 240))
	v.ExtendBaseWidget(v)
	return v
}

// NewForLooking returns a view in which nothing can be picked. onKey gets the keys that do not move it.
func NewForLooking(onKey func(fyne.KeyName)) *View {
	v := New()
	v.Tool, v.OnKey, v.OnHover = ToolNone, onKey, func(*model.Cell) {}
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer {
	v.ring.Hidden = v.ring.StrokeWidth == 0
	return widget.NewSimpleRenderer(container.NewStack(v.raster, &v.ring))
}

// Resize implements fyne.CanvasObject. The next frame corrects the density, if that has changed too.
func (v *View) Resize(size fyne.Size) {
	v.BaseWidget.Resize(size)
	pixels := func(length float32) int { return max(1, int(float64(length)*v.pixelsPerUnit+0.5)) }
	v.viewport.Resize(pixels(size.Width), pixels(size.Height), v.pixelsPerUnit*v.Magnification)
}

// Palette returns the colours that go with the current theme.
func Palette() *render.Palette {
	if _, green, _, _ := theme.Color(theme.ColorNameBackground).RGBA(); green < 0x8000 {
		return &render.Dark
	}
	return &render.Light
}

func (v *View) paint(width, height int) image.Image {
	if (width != v.viewport.Width || height != v.viewport.Height) && v.Size().Width > 0 && width > 0 && height > 0 {
		// This ratio, unlike the canvas's scale, includes the factor of a Retina display.
		v.pixelsPerUnit = float64(width) / float64(v.Size().Width)
		v.viewport.Resize(width, height, v.pixelsPerUnit*v.Magnification)
	}
	scene := v.scene
	if v.cursor != nil && v.Tool <= ToolGround {
		scene.Marks = append(slices.Clip(scene.Marks), *v.cursor)
	}
	return v.painter.Paint(&v.viewport, &scene, Palette())
}

// SetScene shows a scene. The zoom stays as long as the maze's size does.
func (v *View) SetScene(scene render.Scene) {
	if scene.Maze != nil {
		if !v.viewport.IsFor(scene.Maze) {
			v.changeSize(scene.Maze)
		}
		v.viewport.SetMaze(scene.Maze)
	}
	v.scene = scene
	if v.cursor != nil && scene.Maze != nil && !v.canPointAt(v.cursor.Cell) {
		v.cursor = nil
	}
	v.raster.Refresh()
}

func (v *View) changeSize(m *model.Maze) {
	old := v.viewport
	v.viewport = render.Viewport{}
	if v.parked.IsFor(m) {
		v.viewport, v.parked = v.parked, render.Viewport{}
	}
	v.viewport.SetMaze(m)
	v.viewport.Resize(old.Width, old.Height, old.Density)
	if !old.Fitted() {
		v.parked = old
	}
	v.cursor = nil
}

func (v *View) move(change func(*render.Viewport)) {
	change(&v.viewport)
	v.raster.Refresh()
}

// ZoomStep is the factor of a zoom key or button.
const ZoomStep = 1.5

// Zoom scales about the middle.
func (v *View) Zoom(factor float64) { v.move(func(p *render.Viewport) { p.Zoom(factor) }) }

// Fit shows the whole maze.
func (v *View) Fit() { v.move((*render.Viewport).Fit) }

// Pan looks a third of the view farther toward a side.
func (v *View) Pan(side model.Walls) {
	step := model.Cell{}.Next(side)
	v.move(func(p *render.Viewport) { p.Pan(float64(-step.X*p.Width)/3, float64(step.Y*p.Height)/3) })
}

// Reveal brings cells into view, large enough to read.
func (v *View) Reveal(cells ...model.Cell) { v.move(func(p *render.Viewport) { p.Reveal(cells...) }) }

// Follow keeps a cell in view without zooming.
func (v *View) Follow(c model.Cell) { v.move(func(p *render.Viewport) { p.Follow(c) }) }

// GoTo reveals a cell and puts the cursor on it.
func (v *View) GoTo(c model.Cell) {
	v.Reveal(c)
	v.setCursor(&render.Mark{Cell: c, Symbol: render.SymbolCursor})
}

// PositionOf returns where the middle of a cell is in the widget.
func (v *View) PositionOf(c model.Cell) fyne.Position {
	at := v.viewport.Centre(c)
	return fyne.NewPos(float32(at.X)*v.Size().Width/float32(v.viewport.Width), float32(at.Y)*v.Size().Height/float32(v.viewport.Height))
}

func (v *View) pixel(at fyne.Position) render.Point {
	return render.Point{
		X: float64(at.X) * float64(v.viewport.Width) / float64(v.Size().Width),
		Y: float64(at.Y) * float64(v.viewport.Height) / float64(v.Size().Height),
	}
}

func (v *View) setCursor(cursor *render.Mark) {
	old := v.cursor
	if old == cursor || old != nil && cursor != nil && *old == *cursor {
		return
	}
	v.cursor = cursor
	v.raster.Refresh()
	if cursor == nil {
		v.OnHover(nil)
	} else if old == nil || old.Cell != cursor.Cell {
		v.OnHover(&cursor.Cell)
	}
}
