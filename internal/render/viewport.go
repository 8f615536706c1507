package render

import (
	"image"
	"math"
	"strconv"

	"maze/model"
)

// Sizes in display units, which Density turns into pixels.
const (
	padding      = 14
	digitWidth   = 7
	axisHeight   = 28
	largestFit   = 88 // a small maze is not blown up beyond this cell size
	largestZoom  = 128
	readableCell = 18
	overviewSide = 132
)

// With fewer pixels a cell than this, walls cannot be drawn.
const smallestDetail = 2

// Point is a position in pixels, with y downward.
type Point struct{ X, Y float64 }

// Viewport maps a maze to a picture. It is the one place where cells and screen pixels meet.
type Viewport struct {
	Rows, Cols    int
	Width, Height int     // of the picture, in pixels
	Density       float64 // pixels in a display unit
	// Scale is the pixels a cell. From smallestDetail up it is whole, so all cells are equal and crisp.
	Scale  float64
	corner Point // the maze's top left
}

func (v *Viewport) pixels(units float64) int { return int(math.Round(units * v.Density)) }

// stage is the part of the picture that the axes leave to the maze.
func (v *Viewport) stage() image.Rectangle {
	axis := v.pixels(float64(len(strconv.Itoa(v.Rows-1))*digitWidth + padding + 4))
	corner := image.Pt(axis, v.pixels(padding))
	size := image.Pt(max(1, v.Width-axis-v.pixels(padding)), max(1, v.Height-corner.Y-v.pixels(axisHeight)))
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

func (v *Viewport) scaleFor(cols, rows int) float64 {
	stage := v.stage()
	return snap(min(float64(stage.Dx())/float64(cols), float64(stage.Dy())/float64(rows), largestFit*v.Density))
}

// Fit shows the whole maze.
func (v *Viewport) Fit() {
	v.Scale = v.scaleFor(v.Cols, v.Rows)
	v.Pan(0, 0)
}

// Fitted reports whether the view is zoomed all the way out.
func (v *Viewport) Fitted() bool { return v.Scale <= v.scaleFor(v.Cols, v.Rows) }

// Resize changes the picture's size. A fitted view stays fitted, and any other keeps its middle.
func (v *Viewport) Resize(width, height int, density float64) {
	fitted, before := v.Width == 0 || v.Fitted(), v.stageCentre()
	v.Width, v.Height, v.Density = width, height, density
	if after := v.stageCentre(); fitted || v.Fitted() {
		v.Fit()
	} else {
		v.Pan(after.X-before.X, after.Y-before.Y)
	}
}

// Pan moves the maze, but keeps it on the stage. Where it is smaller than the stage, it is centred.
func (v *Viewport) Pan(dx, dy float64) {
	keep := func(at float64, cells, from, to, beyond int) float64 {
		slack := float64(to-from) - float64(cells)*v.Scale
		if slack >= 0 {
			return float64(from) + slack/2
		}
		return min(max(at, float64(from-beyond)+slack), float64(from))
	}
	// The bottom right corner can be pulled out from under the overview.
	stage, beyond := v.stage(), v.Overview().Size().Add(image.Pt(v.pixels(padding), v.pixels(padding)))
	if float64(v.Cols)*v.Scale > float64(stage.Dx()) {
		beyond.Y = 0
	}
	v.corner = Point{keep(v.corner.X+dx, v.Cols, stage.Min.X, stage.Max.X, beyond.X), keep(v.corner.Y+dy, v.Rows, stage.Min.Y, stage.Max.Y, beyond.Y)}
}

// ZoomAt scales by about factor, and keeps what is under the point in place.
func (v *Viewport) ZoomAt(at Point, factor float64) {
	scale := v.Scale * factor
	if factor > 1 && scale > smallestDetail {
		scale = math.Ceil(scale) // so that the smallest step still moves
	}
	scale = min(max(snap(scale), v.scaleFor(v.Cols, v.Rows)), math.Floor(largestZoom*v.Density))
	growth := scale/v.Scale - 1
	v.Scale = scale
	v.Pan((v.corner.X-at.X)*growth, (v.corner.Y-at.Y)*growth)
}

// Zoom scales about the middle of the view.
func (v *Viewport) Zoom(factor float64) { v.ZoomAt(v.stageCentre(), factor) }

// Reveal centres on some cells, near enough to read them unless they are too far apart for that.
func (v *Viewport) Reveal(cells ...model.Cell) {
	var box image.Rectangle
	for _, c := range cells {
		x, y := min(max(c.X, 0), v.Cols-1), min(max(c.Y, 0), v.Rows-1)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	wanted := max(v.Scale, math.Floor(readableCell*v.Density))
	v.Scale = max(min(wanted, v.scaleFor(box.Dx()+2, box.Dy()+2)), v.scaleFor(v.Cols, v.Rows))
	v.centreOn(float64(box.Min.X+box.Max.X)/2, float64(v.Rows)-float64(box.Min.Y+box.Max.Y)/2)
}

// Follow pans just enough to keep a cell and its neighbours in view.
func (v *Viewport) Follow(c model.Cell) {
	at, stage := v.Centre(c), v.stage().Inset(int(1.5*v.Scale))
	if covered := v.Overview(); !covered.Empty() && at.Y > float64(covered.Min.Y)-1.5*v.Scale {
		stage.Max.X = max(stage.Min.X, covered.Min.X-int(1.5*v.Scale))
	}
	v.Pan(min(max(at.X, float64(stage.Min.X)), float64(stage.Max.X))-at.X, min(max(at.Y, float64(stage.Min.Y)), float64(stage.Max.Y))-at.Y)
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
	return image.Rect(int(o.X), int(o.Y), int(o.X+math.Ceil(float64(v.Cols)*v.Scale)), int(o.Y+math.Ceil(float64(v.Rows)*v.Scale)))
}

// wall is the thickness of a wall in pixels.
func (v *Viewport) wall() int { return max(1, min(int(v.Scale/11+0.5), v.pixels(5))) }

// Centre returns the middle of a cell's floor.
func (v *Viewport) Centre(c model.Cell) Point {
	o, nudge := v.origin(), 0.0
	if v.Scale >= smallestDetail {
		nudge = float64(v.wall()%2) / 2 // an odd wall has its extra pixel after the grid line
	}
	return Point{o.X + (float64(c.X)+0.5)*v.Scale + nudge, o.Y + (float64(v.Rows-c.Y)-0.5)*v.Scale + nudge}
}

// CellAt returns the cell nearest to a point, and whether the point is on it.
func (v *Viewport) CellAt(at Point) (model.Cell, bool) {
	o := v.origin()
	x, y := int(math.Floor((at.X-o.X)/v.Scale)), v.Rows-1-int(math.Floor((at.Y-o.Y)/v.Scale))
	nearest := model.Cell{X: min(max(x, 0), v.Cols-1), Y: min(max(y, 0), v.Rows-1)}
	// A maze thinner than a pixel is still drawn a pixel wide.
	pixel := image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
	return nearest, pixel.In(v.bounds()) && pixel.In(v.window())
}

// window is the part of the picture that the axes do not cover.
func (v *Viewport) window() image.Rectangle {
	stage, rim := v.stage(), v.pixels(5)
	return image.Rect(stage.Min.X-rim, 0, v.Width, stage.Max.Y+rim)
}

// WallAt returns the wall nearest to a point, and how far its middle is, as a fraction of a cell.
func (v *Viewport) WallAt(at Point) (c model.Cell, side model.Walls, distance float64) {
	c, _ = v.CellAt(at)
	centre := v.Centre(c)
	dx, dy := (at.X-centre.X)/v.Scale, (at.Y-centre.Y)/v.Scale
	if math.Abs(dx) > math.Abs(dy) {
		return c, model.Left.If(dx < 0) | model.Right.If(dx > 0), math.Hypot(0.5-math.Abs(dx), dy)
	}
	return c, model.Up.If(dy < 0) | model.Down.If(dy >= 0), math.Hypot(0.5-math.Abs(dy), dx)
}

// Overview returns where the small map of the whole maze stands. It is empty while the view is fitted.
func (v *Viewport) Overview() image.Rectangle {
	if v.Fitted() {
		return image.Rectangle{}
	}
	side := func(cells int) int {
		return v.pixels(max(16, overviewSide*float64(cells)/float64(max(v.Rows, v.Cols))))
	}
	corner := v.stage().Max.Sub(image.Pt(v.pixels(4), v.pixels(8)))
	return image.Rectangle{corner.Sub(image.Pt(side(v.Cols), side(v.Rows))), corner}
}

// Steer centres the view on the place that a point of the overview shows.
func (v *Viewport) Steer(at Point) {
	if box := v.Overview(); !box.Empty() {
		v.centreOn((at.X-float64(box.Min.X))/float64(box.Dx())*float64(v.Cols), (at.Y-float64(box.Min.Y))/float64(box.Dy())*float64(v.Rows))
	}
}
