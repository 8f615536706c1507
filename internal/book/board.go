package book

import (
	"math"

	"maze/internal/book/puzzle"
	"maze/internal/render"
	"maze/model"
	"maze/model/grid"
)

// board is a puzzle's maze as a shape on paper, in mm from the top left of the box around its cells.
type board struct {
	puzzle.Puzzle
	extent     grid.Box
	outerSides [2]model.Walls // the sides of the entry and of the exit on which a door can be
	overhang   float64        // how far a weave's banks reach beyond the cells, as a share of a cell
	cell, wall float64
	isTurned   bool // by a quarter, clockwise
}

func newBoard(p puzzle.Puzzle) board {
	outside := p.Maze.Outside()
	return board{
		Puzzle:     p,
		extent:     render.BoxOf(p.Maze),
		outerSides: [2]model.Walls{outside.SidesOf(p.Ends.Entry), outside.SidesOf(p.Ends.Exit)},
		overhang:   render.Print{Maze: p.Maze, Cell: 1}.Overhang(),
	}
}

// size returns the width and the height in cells, as the maze lies on the page.
func (b board) size() grid.Point {
	size := b.extent.Size()
	if b.isTurned {
		return grid.Point{X: size.Y, Y: size.X}
	}
	return size
}

// turnedFor returns the board as it lies best in some room. It stays upright while its cells are large, as
// a word or a heart is best seen so.
func (b board) turnedFor(room box) board {
	const largeCell, leastGain = 6.0, 1.2
	upright, turned := b, b
	upright.isTurned, turned.isTurned = false, true
	cell := upright.largestCell(room)
	if cell < largeCell && turned.largestCell(room) >= leastGain*cell {
		return turned
	}
	return upright
}

// largestCell returns the size of cell at which the maze alone fills some room.
func (b board) largestCell(room box) float64 {
	size := b.size()
	return min((room.Width()-b.wall)/(size.X+2*b.overhang), (room.Height()-b.wall)/(size.Y+2*b.overhang))
}

// reach returns how far ink lies beyond the cells.
func (b board) reach() float64 { return b.overhang*b.cell + b.wall/2 }

func (b board) bounds() box {
	size := b.size()
	return render.NewBox(0, 0, size.X*b.cell, size.Y*b.cell).Grown(b.reach())
}

func (b board) place(p grid.Point) point {
	if b.isTurned {
		return point{X: (p.Y - b.extent.Min.Y) * b.cell, Y: (p.X - b.extent.Min.X) * b.cell}
	}
	return point{X: (p.X - b.extent.Min.X) * b.cell, Y: (b.extent.Max.Y - p.Y) * b.cell}
}

// door returns the middle of a cell's side, and a step of 1 mm from there out of the cell.
func (b board) door(c model.Cell, side model.Walls) (middle, outward point) {
	edge := b.Maze.Edge(c, side)
	from, to := b.place(edge.From), b.place(edge.To)
	length := from.Distance(to)
	return b.place(edge.Middle), point{X: (from.Y - to.Y) / length, Y: (to.X - from.X) / length}
}

// covers reports whether a point lies on a cell, or on a tile.
func (b board) covers(p point) bool {
	at := grid.Point{X: b.extent.Min.X + p.X/b.cell, Y: b.extent.Max.Y - p.Y/b.cell}
	if b.isTurned {
		at = grid.Point{X: b.extent.Min.X + p.Y/b.cell, Y: b.extent.Min.Y + p.X/b.cell}
	}
	if b.Maze.IsTiles() {
		return b.extent.Nearest(at) == at
	}
	return b.Maze.Contains(model.Cell(b.Maze.Layout().CellAt(at)))
}

// touches reports whether any of some lines runs over a cell, by looking at points a step apart.
func (b board) touches(lines []render.Piece, step float64) bool {
	for _, line := range lines {
		run := along(line.To, line.From, -1)
		steps := math.Ceil(math.Hypot(run.X, run.Y) / step)
		for i := 0.0; i < steps; i++ {
			if b.covers(along(line.From, run, i/steps)) {
				return true
			}
		}
	}
	return false
}

// cornerIn returns where the board's origin goes: so that the maze is in the middle of the room, as
// nearly as lets all of whole stay inside.
func (b board) cornerIn(room, whole box) point {
	centred := along(room.Middle(), b.bounds().Middle(), -1)
	return point{
		X: min(max(centred.X, room.Left-whole.Left), room.Right-whole.Right),
		Y: min(max(centred.Y, room.Top-whole.Top), room.Bottom-whole.Bottom),
	}
}

// print draws the maze with a door for each sign that has one.
func (b board) print(pen render.Pen, colours inks, signs [2]sign, path model.Path) {
	doors := map[model.Cell]model.Walls{}
	for _, s := range signs {
		doors[s.cell] = s.side
	}
	maze := render.Print{
		Maze: b.Maze, Doors: doors, Path: path, Cell: b.cell, Wall: b.wall, PathShare: colours.pathShare,
		WallColour: colours.wall, PathColour: colours.path, BankColour: colours.bank, SmallestText: smallestText,
	}
	if b.overhang > 0 {
		// A weave's wall is two lines, which share its thickness, and its corridors are narrow.
		maze.Wall = b.wall / 2
		maze.PathShare *= 1.4
	}
	if b.isTurned {
		pen = render.Placed{Pen: pen, Corner: point{X: b.size().X * b.cell}, Scale: 1, IsTurned: true}
	}
	maze.Draw(pen)
}
