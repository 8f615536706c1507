package render

import (
	"image"
	"math"
	"strconv"

	"maze/model"
	"maze/model/grid"
)

// Sizes in display units, which Density turns into pixels.
const (
	padding      = 14
	digitWidth   = 7
	axisHeight   = 28
	largestFit   = 200 // a tiny maze is not blown up beyond this cell size
	largestZoom  = 200
	weaveCell    = 88 // the size of cell for whose outer wall a weave is given room
	readableCell = 18
	overviewSide = 132
)

// With fewer pixels a cell than this, walls cannot be drawn.
const smallestDetail = 2

// Viewport maps a maze to a picture. It is the one place where cells and screen pixels meet.
type Viewport struct {
	Rows, Cols    int     // of the maze; see SetMaze
	Width, Height int     // of the picture, in pixels
	Density       float64 // pixels in a display unit
	// Scale is the pixels a cell. From smallestDetail up it is whole, so all cells are equal and crisp.
	Scale  float64
	corner Point // the maze's top left

	shaped    *model.Maze // nil for a plain rectangle or a tile map
	shapedBox grid.Box
	isWeave   bool
}

// SetMaze says which maze is shown. The zoom stays if the view is for it already, and is fitted if not.
func (v *Viewport) SetMaze(m *model.Maze) {
	if m == v.shaped {
		return
	}
	keepsZoom := v.IsFor(m) && !v.Fitted()
	v.Rows, v.Cols, v.shaped, v.isWeave = m.Rows(), m.Cols(), nil, false
	if !fillsItsBox(m) {
		v.shaped, v.shapedBox, v.isWeave = m, BoxOf(m), isWeave(m)
	}
	if !keepsZoom && v.Width > 0 {
		v.Fit()
	}
}

// IsFor reports whether a maze has the size of the one that is shown, and takes the same room.
func (v *Viewport) IsFor(m *model.Maze) bool {
	return m == v.shaped || v.Rows == m.Rows() && v.Cols == m.Cols() && v.box() == BoxOf(m)
}

// box is the part of the grid that the maze covers.
func (v *Viewport) box() grid.Box {
	if v.shaped != nil {
		return v.shapedBox
	}
	return grid.Box{Max: grid.Point{X: float64(v.Cols), Y: float64(v.Rows)}}
}

func (v *Viewport) size() grid.Point { return v.box().Size() }

// hasAxes reports whether x and y each run along a straight line.
func (v *Viewport) hasAxes() bool { return v.shaped == nil || v.shaped.Grid() == model.Square }

func (v *Viewport) pixels(units float64) int { return int(math.Round(units * v.Density)) }

// overhang is the room that a weave's thick outer wall may take beyond its cells.
func (v *Viewport) overhang() int {
	if v.isWeave {
		return v.pixels(weaveInset * weaveCell)
	}
	return 0
}

// stage is the part of the picture that the axes leave to the maze.
func (v *Viewport) stage() image.Rectangle {
	axis := v.pixels(float64(len(strconv.Itoa(v.Rows-1))*digitWidth + padding + 4))
	below := v.pixels(axisHeight)
	if !v.hasAxes() {
		axis, below = v.pixels(padding), v.pixels(padding)
	}
	spare := v.overhang()
	corner := image.Pt(axis+spare, v.pixels(padding)+spare)
	size := image.Pt(max(1, v.Width-corner.X-v.pixels(padding)-spare), max(1, v.Height-corner.Y-below-spare))
	return image.Rectangle{corner, corner.Add(size)}
}

func (v *Viewport) stageCentre() Point {
	stage := v.stage()
	return Point{float64(stage.Min.X+stage.Max.X) / 2, float64(stage.Min.Y+stage.Max.Y) / 2}
}

func snap(scale float64) float64 {
	if scale >= smallestDetail {
		return math.Floor(scale)
	}
	return scale
}

func (v *Viewport) scaleFor(size grid.Point) float64 {
	stage := v.stage()
	largest := float64(largestFit)
	if v.isWeave {
		largest = weaveCell
	}
	return snap(min(float64(stage.Dx())/size.X, float64(stage.Dy())/size.Y, largest*v.Density))
}

// Fit shows the whole maze.
func (v *Viewport) Fit() {
	v.Scale = v.scaleFor(v.size())
	v.Pan(0, 0)
}

// Fitted reports whether the view is zoomed all the way out.
func (v *Viewport) Fitted() bool { return v.Scale <= v.scaleFor(v.size()) }

// Resize changes the picture's size. A fitted view stays fitted, and any other keeps its middle.
func (v *Viewport) Resize(width, height int, density float64) {
	fitted, before := v.Width == 0 || v.Fitted(), v.stageCentre()
	v.Width, v.Height, v.Density = width, height, density
	if fitted || v.Fitted() {
		v.Fit()
	} else {
		after := v.stageCentre()
		v.Pan(after.X-before.X, after.Y-before.Y)
	}
}

// Pan moves the maze, but keeps it on the stage. Where it is smaller than the stage, it is centred.
func (v *Viewport) Pan(dx, dy float64) {
	keep := func(at, cells float64, from, to, beyond int) float64 {
		slack := float64(to-from) - cells*v.Scale
		if slack >= 0 {
			return float64(from) + slack/2
		}
		return min(max(at, float64(from-beyond)+slack), float64(from))
	}
	// The bottom right corner can be pulled out from under the overview.
	stage, beyond := v.stage(), v.Overview().Size().Add(image.Pt(v.pixels(padding), v.pixels(padding)))
	if v.size().X*v.Scale > float64(stage.Dx()) {
		beyond.Y = 0
	}
	v.corner.X = keep(v.corner.X+dx, v.size().X, stage.Min.X, stage.Max.X, beyond.X)
	v.corner.Y = keep(v.corner.Y+dy, v.size().Y, stage.Min.Y, stage.Max.Y, beyond.Y)
}

// ZoomAt scales by about factor, and keeps what is under the point in place.
func (v *Viewport) ZoomAt(at Point, factor float64) {
	scale := v.Scale * factor
	if factor > 1 && scale > smallestDetail {
		scale = math.Ceil(scale) // so that the smallest step still moves
	}
	scale = min(max(snap(scale), v.scaleFor(v.size())), math.Floor(largestZoom*v.Density))
	growth := scale/v.Scale - 1
	v.Scale = scale
	v.Pan((v.corner.X-at.X)*growth, (v.corner.Y-at.Y)*growth)
}

// Zoom scales about the middle of the view.
func (v *Viewport) Zoom(factor float64) { v.ZoomAt(v.stageCentre(), factor) }

// Reveal centres on some cells, near enough to read them unless they are too far apart for that.
func (v *Viewport) Reveal(cells ...model.Cell) {
	if len(cells) == 0 {
		return
	}
	box := grid.NoBox()
	for _, c := range cells {
		box = box.With(v.place(model.Cell{X: min(max(c.X, 0), v.Cols-1), Y: min(max(c.Y, 0), v.Rows-1)}))
	}
	wanted := max(v.Scale, math.Floor(readableCell*v.Density))
	v.Scale = max(min(wanted, v.scaleFor(box.Grown(1.5).Size())), v.scaleFor(v.size()))
	v.centreOn((box.Min.X+box.Max.X)/2-v.box().Min.X, v.box().Max.Y-(box.Min.Y+box.Max.Y)/2)
}

// Follow pans just enough to keep a cell and its neighbours in view.
func (v *Viewport) Follow(c model.Cell) {
	at, stage := v.Centre(c), v.stage().Inset(int(1.5*v.Scale))
	covered := v.Overview()
	if !covered.Empty() && at.Y > float64(covered.Min.Y)-1.5*v.Scale {
		stage.Max.X = max(stage.Min.X, covered.Min.X-int(1.5*v.Scale))
	}
	nearestX := min(max(at.X, float64(stage.Min.X)), float64(stage.Max.X))
	nearestY := min(max(at.Y, float64(stage.Min.Y)), float64(stage.Max.Y))
	v.Pan(nearestX-at.X, nearestY-at.Y)
}

// centreOn takes a position in cells from the maze's top left.
func (v *Viewport) centreOn(across, down float64) {
	centre := v.stageCentre()
	v.corner = Point{centre.X - across*v.Scale, centre.Y - down*v.Scale}
	v.Pan(0, 0)
}

// origin is the maze's top left, on a whole pixel.
func (v *Viewport) origin() Point { return Point{math.Round(v.corner.X), math.Round(v.corner.Y)} }

// bounds is where the maze lies, which can be far beyond the picture.
func (v *Viewport) bounds() image.Rectangle {
	o := v.origin()
	return image.Rect(int(o.X), int(o.Y), int(o.X+math.Ceil(v.size().X*v.Scale)), int(o.Y+math.Ceil(v.size().Y*v.Scale)))
}

// wall is the thickness of a wall in pixels.
func (v *Viewport) wall() int { return max(1, min(int(v.Scale/11+0.5), v.pixels(5))) }

// window is the part of the picture that the axes do not cover.
func (v *Viewport) window() image.Rectangle {
	if !v.hasAxes() {
		return image.Rect(0, 0, v.Width, v.Height)
	}
	stage, rim := v.stage(), v.pixels(5)+v.overhang()
	return image.Rect(stage.Min.X-rim, 0, v.Width, stage.Max.Y+rim)
}

// Overview returns where the small map of the whole maze stands. It is empty while the whole maze shows.
func (v *Viewport) Overview() image.Rectangle {
	size, stage := v.size(), v.stage()
	showsAll := size.X*v.Scale <= float64(stage.Dx()) && size.Y*v.Scale <= float64(stage.Dy())
	if v.Fitted() || showsAll {
		return image.Rectangle{}
	}
	side := func(cells float64) int {
		return v.pixels(max(16, overviewSide*cells/max(size.X, size.Y)))
	}
	corner := stage.Max.Sub(image.Pt(v.pixels(4), v.pixels(8)))
	return image.Rectangle{corner.Sub(image.Pt(side(size.X), side(size.Y))), corner}
}

// Steer centres the view on the place that a point of the overview shows.
func (v *Viewport) Steer(at Point) {
	box := v.Overview()
	if !box.Empty() {
		across := (at.X - float64(box.Min.X)) / float64(box.Dx())
		down := (at.Y - float64(box.Min.Y)) / float64(box.Dy())
		v.centreOn(across*v.size().X, down*v.size().Y)
	}
}
