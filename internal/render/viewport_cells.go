package render

import (
	"image"
	"math"

	"maze/model"
	"maze/model/grid"
)

// plane returns where the maze's grid lies in the picture.
func (v *Viewport) plane() plane {
	nudge := 0.0
	if v.Scale >= smallestDetail {
		nudge = float64(v.wall()%2) / 2 // an odd wall has its extra pixel after the grid line
	}
	return planeAt(v.box(), v.origin().plus(nudge, nudge), v.Scale)
}

// place returns the middle of a cell on the grid.
func (v *Viewport) place(c model.Cell) grid.Point {
	if v.shaped != nil {
		return centreOf(v.shaped, c)
	}
	return grid.Squares{}.Centre(grid.Cell(c))
}

// Centre returns the middle of a cell's floor.
func (v *Viewport) Centre(c model.Cell) Point { return v.plane().pixel(v.place(c)) }

// CellAt returns the cell nearest to a point, and whether the point is on it.
func (v *Viewport) CellAt(at Point) (model.Cell, bool) {
	pixel := image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y)))
	if v.shaped != nil {
		point := v.plane().point(at)
		under := model.Cell(v.shaped.Layout().CellAt(point))
		if v.shaped.Contains(under) {
			return under, pixel.In(v.window())
		}
		return nearestCell(v.shaped, v.shapedBox.Nearest(point)), false
	}
	o := v.origin()
	x, y := int(math.Floor((at.X-o.X)/v.Scale)), v.Rows-1-int(math.Floor((at.Y-o.Y)/v.Scale))
	nearest := model.Cell{X: min(max(x, 0), v.Cols-1), Y: min(max(y, 0), v.Rows-1)}
	// A maze thinner than a pixel is still drawn a pixel wide.
	return nearest, pixel.In(v.bounds()) && pixel.In(v.window())
}

// WallAt returns the wall nearest to a point, and how far its middle is, as a fraction of a cell.
func (v *Viewport) WallAt(at Point) (c model.Cell, side model.Walls, distance float64) {
	c, _ = v.CellAt(at)
	if v.shaped != nil {
		side, distance = nearestSide(v.shaped, c, v.plane().point(at))
		return c, side, distance
	}
	centre := v.Centre(c)
	dx, dy := (at.X-centre.X)/v.Scale, (at.Y-centre.Y)/v.Scale
	if math.Abs(dx) > math.Abs(dy) {
		return c, model.Left.If(dx < 0) | model.Right.If(dx > 0), math.Hypot(0.5-math.Abs(dx), dy)
	}
	return c, model.Up.If(dy < 0) | model.Down.If(dy >= 0), math.Hypot(0.5-math.Abs(dy), dx)
}
