package render

import (
	"image/color"
	"slices"

	"maze/model"
)

// Print is a maze as a puzzle book shows it. Unlike a Figure it has no margin and no marks, uses only
// the colours that it is given, and has measures that need not be whole. Its origin is the top left of BoxOf.
type Print struct {
	Maze  *model.Maze
	Doors map[model.Cell]model.Walls // the outer walls that are left out
	Path  model.Path                 // may be nil

	Cell, Wall   float64
	PathShare    float64 // how much of a corridor's width the path takes
	SmallestText float64 // a cell's cost is left out where it would be smaller

	WallColour, PathColour color.RGBA
	BankColour             color.RGBA // between the corridors of a weave
}

// printCell is the size of cell at which a Print is worked out, so large that rounding to whole units does not show.
const printCell = 200

// Overhang returns how far the walls reach beyond BoxOf.
func (p Print) Overhang() float64 {
	if isWeave(p.Maze) {
		return weaveInset*p.Cell + p.Wall/2
	}
	return p.Wall / 2
}

// Fill colours the floor of some cells.
func (p Print) Fill(pen Pen, colour color.RGBA, cells []model.Cell) {
	d := newDrawing(&Scene{Maze: p.Maze}, nil, planeAt(BoxOf(p.Maze), Point{}, printCell), 0)
	Placed{Pen: pen, Scale: p.Cell / printCell}.Area(colour, joined(d.outlines(cells...)))
}

// Draw draws the ground, the path, and then the walls.
func (p Print) Draw(pen Pen) {
	pen = Placed{Pen: pen, Scale: p.Cell / printCell}
	palette := &Palette{Wall: p.WallColour, Floor: p.BankColour, Label: p.BankColour, mud: p.WallColour, water: p.WallColour}
	d := newDrawing(&Scene{Maze: p.Maze}, palette, planeAt(BoxOf(p.Maze), Point{}, printCell), p.Wall/p.Cell*printCell)
	d.isWeave, d.opened = isWeave(p.Maze), p.Doors
	notes := d.notes()
	notes.smallestText = p.SmallestText / p.Cell * printCell
	notes.drawGround(pen, p.Maze.Cells())
	p.drawPath(pen, d)
	if p.Maze.IsTiles() {
		pen.Curve(p.WallColour, d.wall, joined(slices.Values(d.rim())))
		pen.Bars(p.WallColour, d.scale, d.wallTiles)
		return
	}
	// No step leads through a faulty wall either, so it is printed like the rest.
	if p.Maze.IsRectangle() {
		pen.Curve(p.WallColour, d.wall, wallLines{d, anyLook, 0}.all) // which finds a rectangle's walls sooner
		return
	}
	finder := wallFinder{drawing: d}
	walls := func(yield func(Piece) bool) {
		for wall := range joined(finder.all) {
			if !yield(wall) {
				return
			}
		}
		slices.Values(slices.Concat(finder.faulty[:]...))(yield)
	}
	d.drawWalls(pen, walls, p.Maze.Cells())
}

// drawPath draws the path, and leads it on to the doors at its ends.
func (p Print) drawPath(pen Pen, d *drawing) {
	if len(p.Path) == 0 {
		return
	}
	width := p.PathShare * d.corridor()
	pen.Curve(p.PathColour, width, d.path(p.Path, width))
	for _, end := range []model.Cell{p.Path[0], p.Path[len(p.Path)-1]} {
		if p.Doors[end] != 0 {
			pen.Curve(p.PathColour, width, slices.Values([]Piece{d.spoke(end, p.Doors[end])}))
		}
	}
}
