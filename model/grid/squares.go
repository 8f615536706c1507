package grid

import "math"

// Squares is the grid of both courses.
type Squares struct{ Rows, Cols int }

var squareSides = []Side{Right, Up, Left, Down}

// RowLength implements Grid.
func (g Squares) RowLength(int) int { return g.Cols }

// Sides implements Grid.
func (Squares) Sides(Cell) []Side { return squareSides }

// Next implements Grid.
func (Squares) Next(c Cell, side Side) Cell {
	switch side {
	case Left:
		c.X--
	case Right:
		c.X++
	case Up:
		c.Y++
	case Down:
		c.Y--
	}
	return c
}

// FewestSteps implements Grid.
func (Squares) FewestSteps(from, to Cell) int { return abs(to.X-from.X) + abs(to.Y-from.Y) }

// Extent implements Grid.
func (g Squares) Extent() Point { return Point{float64(g.Cols), float64(g.Rows)} }

// Centre implements Grid.
func (Squares) Centre(c Cell) Point { return Point{float64(c.X) + 0.5, float64(c.Y) + 0.5} }

// Edge implements Grid.
func (Squares) Edge(c Cell, side Side) Edge {
	corner := Point{float64(c.X), float64(c.Y)}
	switch side {
	case Right:
		return straight(corner.plus(1, 0), corner.plus(1, 1))
	case Up:
		return straight(corner.plus(1, 1), corner.plus(0, 1))
	case Left:
		return straight(corner.plus(0, 1), corner)
	default:
		return straight(corner, corner.plus(1, 0))
	}
}

// CellAt implements Grid.
func (Squares) CellAt(p Point) Cell { return Cell{floor(p.X), floor(p.Y)} }

func floor(x float64) int { return int(math.Floor(x)) }
