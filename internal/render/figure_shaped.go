package render

import (
	"math"

	"maze/model"
	"maze/model/grid"
)

// drawShaped is Draw for a maze that is no plain rectangle.
func (f *Figure) drawShaped(pen Pen, d *drawing) {
	d.drawFloors(pen, f.Maze.Cells())
	d.drawShadows(pen, f.Maze.Cells())
	d.notes().drawBeneath(pen, f.Maze.Cells())
	f.drawStrokes(pen, d, d.path)
	roomForArrows := float64(f.margin())
	if f.showsAxes() {
		roomForArrows = 0
	}
	d.openEnds(pen, roomForArrows)
	if f.Maze.IsTiles() {
		d.drawTiles(pen)
	} else {
		walls := wallFinder{drawing: d}
		walls.draw(pen, joined(walls.all), f.Maze.Cells())
	}
	for _, mark := range f.Marks {
		d.drawMark(pen, mark, d.corridor())
	}
	f.drawText(pen, d)
}

// openEnds opens the outer wall at the entry and the exit, and draws an arrow beside each opening.
func (d *drawing) openEnds(pen Pen, margin float64) {
	var outside model.Outside
	for _, mark := range d.Marks {
		isEnd := mark.Symbol == SymbolEntry || mark.Symbol == SymbolExit
		if !isEnd || !d.Maze.Contains(mark.Cell) || d.Maze.Border(mark.Cell) == 0 {
			continue
		}
		if d.opened == nil {
			d.opened, outside = map[model.Cell]model.Walls{}, d.Maze.Outside()
		}
		side := d.outermost(mark.Cell, outside.SidesOf(mark.Cell))
		if side == 0 {
			continue
		}
		d.opened[mark.Cell] = side
		if margin > 0 {
			d.drawArrow(pen, mark, side, margin)
		}
	}
}

// outermost returns the one of some sides of a cell that faces most nearly away from the maze's middle.
func (d *drawing) outermost(c model.Cell, sides model.Walls) (outermost model.Walls) {
	extent := d.Maze.Layout().Extent()
	middle, centre := d.pixel(grid.Point{X: extent.X / 2, Y: extent.Y / 2}), d.centre(c)
	best := math.Inf(-1)
	for side := range sides.SidesAndSlants() {
		_, inward := d.door(c, side)
		facing := inward.X*(middle.X-centre.X) + inward.Y*(middle.Y-centre.Y)
		if facing > best+hair {
			outermost, best = side, facing
		}
	}
	return outermost
}

// drawArrow draws the way in or out beside an opening, in as much of some room as no cell takes.
func (d *drawing) drawArrow(pen Pen, end Mark, side model.Walls, room float64) {
	door, inward := d.door(end.Cell, side)
	beyond := func(distance float64) Point { return door.plus(-inward.X*distance, -inward.Y*distance) }
	for free := d.scale; free < room; free += d.scale {
		if d.Maze.Contains(model.Cell(d.Maze.Layout().CellAt(d.point(beyond(free + d.scale/2))))) {
			room = free
		}
	}
	colour, size := d.palette.Exit, -0.35*room
	if end.Symbol == SymbolEntry {
		colour, size = d.palette.Entry, -size
	}
	// A slanted triangle alone could point three ways, so the arrow has a shaft.
	middle, ahead := beyond((room+d.wall)/2), Point{inward.X * size, inward.Y * size}
	Line(pen, colour, 0.13*room, middle.plus(-0.85*ahead.X, -0.85*ahead.Y), middle)
	arrowhead(pen, colour, middle.plus(0.35*ahead.X, 0.35*ahead.Y), Point{0.75 * ahead.X, 0.75 * ahead.Y})
}
