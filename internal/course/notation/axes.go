package notation

import (
	"fmt"

	"maze/model"
)

// Origin is the corner from which an assignment counts.
type Origin string

// The origins.
const (
	TopLeft    Origin = "top-left"
	BottomLeft Origin = "bottom-left"
)

// Choices lists the origins.
func (Origin) Choices() []string { return []string{"top-left", "bottom-left"} }

// Point is a place as an assignment counts it: X is the column, and Y the row.
type Point struct{ X, Y int }

// Axes turn an assignment's points into the cells of a maze, where (0,0) is the bottom left, and back.
type Axes struct {
	Origin     Origin
	First      int // the number of the first row and the first column
	Rows, Cols int
}

// Cell returns the cell at a point.
func (a Axes) Cell(p Point) model.Cell {
	return model.Cell{X: p.X - a.First, Y: a.turned(p.Y - a.First)}
}

// Point returns the point of a cell.
func (a Axes) Point(c model.Cell) Point { return Point{X: c.X + a.First, Y: a.turned(c.Y) + a.First} }

func (a Axes) turned(y int) int {
	if a.Origin == TopLeft {
		return a.Rows - 1 - y
	}
	return y
}

// Corners returns the first point, and the one opposite.
func (a Axes) Corners() (first, last Point) {
	return Point{a.First, a.First}, Point{a.First + a.Cols - 1, a.First + a.Rows - 1}
}

// Contains reports whether a point lies in the maze.
func (a Axes) Contains(p Point) bool {
	first, last := a.Corners()
	return first.X <= p.X && p.X <= last.X && first.Y <= p.Y && p.Y <= last.Y
}

// Name says where a cell is, in the assignment's numbers.
func (a Axes) Name(c model.Cell) string {
	p := a.Point(c)
	if a.Origin == TopLeft {
		return fmt.Sprintf("(row %d, column %d)", p.Y, p.X)
	}
	return fmt.Sprintf("(%d,%d)", p.X, p.Y)
}
