package grid

import (
	"math"
	"slices"
)

// Hexagons is a honeycomb whose cells have a corner at the top. Odd rows stand half a cell to the right.
type Hexagons struct{ Rows, Cols int }

const (
	root3       = 1.7320508075688772
	hexSide     = 1 / root3 // also the distance from the centre to a corner
	hexRowPitch = 1.5 * hexSide
)

// hexCorners are counter-clockwise from the lower end of the right side, as seen from the centre.
var hexCorners = [6]Point{
	{0.5, -hexSide / 2}, {0.5, hexSide / 2}, {0, hexSide},
	{-0.5, hexSide / 2}, {-0.5, -hexSide / 2}, {0, -hexSide},
}

// Up and Down keep x, so they lean to the right from an even row, and to the left from an odd one.
var (
	evenHexSides = []Side{Right, Up, UpSlant, Left, DownSlant, Down}
	oddHexSides  = []Side{Right, UpSlant, Up, Left, Down, DownSlant}
)

// RowLength implements Grid.
func (g Hexagons) RowLength(int) int { return g.Cols }

// Sides implements Grid.
func (Hexagons) Sides(c Cell) []Side {
	if isOdd(c.Y) {
		return oddHexSides
	}
	return evenHexSides
}

// hexSteps lead to the neighbours from an even row, and from an odd one. They are a table, since a
// branch on the side would be guessed wrong at every turn.
var hexSteps = [2][DownSlant + 1]struct{ x, y int8 }{
	{Left: {-1, 0}, Right: {1, 0}, Up: {0, 1}, Down: {0, -1}, UpSlant: {-1, 1}, DownSlant: {-1, -1}},
	{Left: {-1, 0}, Right: {1, 0}, Up: {0, 1}, Down: {0, -1}, UpSlant: {1, 1}, DownSlant: {1, -1}},
}

// Next implements Grid.
func (Hexagons) Next(c Cell, side Side) Cell {
	if side > DownSlant {
		return c
	}
	step := hexSteps[c.Y&1][side]
	return Cell{c.X + int(step.x), c.Y + int(step.y)}
}

// halfCells returns how far a cell stands to the right of (0,0), in halves of a cell.
func halfCells(c Cell) int {
	if isOdd(c.Y) {
		return 2*c.X + 1
	}
	return 2 * c.X
}

// FewestSteps implements Grid. Each step to another row also goes half a cell across.
func (Hexagons) FewestSteps(from, to Cell) int {
	up := abs(to.Y - from.Y)
	halvesLeft := abs(halfCells(to)-halfCells(from)) - up
	return up + max(0, halvesLeft)/2
}

// Extent implements Grid.
func (g Hexagons) Extent() Point {
	width := float64(g.Cols)
	if g.Rows > 1 {
		width += 0.5
	}
	return Point{width, float64(g.Rows-1)*hexRowPitch + 2*hexSide}
}

// Centre implements Grid.
func (Hexagons) Centre(c Cell) Point {
	return Point{float64(halfCells(c)+1) / 2, float64(c.Y)*hexRowPitch + hexSide}
}

// Edge implements Grid.
func (g Hexagons) Edge(c Cell, side Side) Edge {
	i := max(0, slices.Index(g.Sides(c), side))
	centre, from, to := g.Centre(c), hexCorners[i], hexCorners[(i+1)%6]
	return straight(centre.plus(from.X, from.Y), centre.plus(to.X, to.Y))
}

// CellAt implements Grid. A point belongs to the nearest centre, which is in the row below it or above.
func (g Hexagons) CellAt(p Point) Cell {
	rowBelow := floor((p.Y - hexSide) / hexRowPitch)
	nearest, least := Cell{}, math.Inf(1)
	for y := rowBelow; y <= rowBelow+1; y++ {
		shift := float64(halfCells(Cell{0, y})) / 2
		c := Cell{floor(p.X - shift), y}
		centre := g.Centre(c)
		dx, dy := p.X-centre.X, p.Y-centre.Y
		squared := dx*dx + dy*dy
		if squared < least {
			nearest, least = c, squared
		}
	}
	return nearest
}
