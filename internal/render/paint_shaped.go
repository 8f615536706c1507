package render

import (
	"image"
	"iter"
	"slices"

	"maze/model"
	"maze/model/grid"
)

// Each wall is drawn as a line while cells have enough pixels, and few enough are in view.
const (
	smallestDrawn    = 8
	mostDrawnCells   = 1700
	mostDrawnSquares = 4000 // their lines are quicker
	alwaysDrawn      = 32   // display units a cell, however large the window
)

// drawsEachCell reports whether a maze that is no rectangle is drawn as a figure is.
func (v *Viewport) drawsEachCell() bool {
	whole := v.bounds() // not the part in view, or panning would change the look
	cells := float64(min(whole.Dx(), v.Width)*min(whole.Dy(), v.Height)) / (v.Scale * v.Scale)
	isFew := cells <= mostDrawnCells || v.hasAxes() && cells <= mostDrawnSquares
	return v.Scale >= smallestDrawn && isFew || v.Scale >= alwaysDrawn*v.Density
}

// paintShaped paints the floors, strokes and walls of a maze that is no plain rectangle.
func (p *Painter) paintShaped(d *drawing) {
	if !p.view.drawsEachCell() {
		p.paintSpots(d)
		return
	}
	cells := slices.Collect(d.cellsIn(p.Rect))
	// A maze that is being generated gets its crossings after the view has been told of it.
	d.isWeave = p.view.isWeave || slices.ContainsFunc(cells, func(c model.Cell) bool { return d.view.At(c).IsCrossing() })
	d.drawFloors(p, slices.Values(cells))
	d.drawShadows(p, slices.Values(cells))
	p.notes().drawBeneath(p, slices.Values(cells))
	var pieces []Piece
	for _, stroke := range d.Strokes {
		colour, share := p.palette.stroke(stroke.Style)
		width := share * (d.corridor() + d.wall)
		pieces = pieces[:0]
		for _, c := range cells {
			links := stroke.Trail.links.at(c.X, c.Y)
			if links != 0 {
				pieces = d.appendLinks(pieces, c, links, width)
			}
		}
		p.Curve(colour, width, slices.Values(pieces))
	}
	walls := wallFinder{drawing: d}
	walls.draw(p, joined(walls.around(slices.Values(cells))), slices.Values(cells))
}

// cellsIn yields the cells of which something may show in a part of the picture.
func (d *drawing) cellsIn(part image.Rectangle) iter.Seq[model.Cell] {
	const farthestCorner = 1.3 // from the centre of its cell, with the wall there
	topLeft := d.point(Point{float64(part.Min.X), float64(part.Min.Y)})
	bottomRight := d.point(Point{float64(part.Max.X), float64(part.Max.Y)})
	box := grid.NoBox().With(topLeft).With(bottomRight).Grown(farthestCorner)
	return func(yield func(model.Cell) bool) {
		for c := range grid.CellsIn(d.Maze.Layout(), box) {
			if d.Maze.Contains(model.Cell(c)) && !yield(model.Cell(c)) {
				return
			}
		}
	}
}

// paintSilhouette fills the cells of a maze whose box is shown at a scale in a part of the picture.
func (p *Painter) paintSilhouette(part image.Rectangle, scale Point, ink pixel) {
	m, box := p.scene.Maze, p.view.box()
	corner := part.Min
	part = part.Intersect(p.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			at := grid.Point{X: box.Min.X + (float64(x-corner.X)+0.5)/scale.X, Y: box.Max.Y - (float64(y-corner.Y)+0.5)/scale.Y}
			if m.Contains(model.Cell(m.Layout().CellAt(at))) {
				repeat(p.row(x, y), ink, 1)
			}
		}
	}
}
