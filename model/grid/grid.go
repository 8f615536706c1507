// Package grid says how cells lie on a plane: which touch, and where their sides are. It knows
// nothing of walls.
//
// Every grid has its cells in rows, and (x,y) is place x of row y. Points have y upward, and the
// origin at the bottom left of the grid's box. The unit is the width of a corridor, so the centres of
// two neighbours are about 1 apart.
package grid

// Grid is one way to cover a plane with cells.
type Grid interface {
	// RowLength returns the number of cells in a row.
	RowLength(y int) int
	// Sides lists the sides of a cell, counter-clockwise. The list is for reading only.
	Sides(c Cell) []Side
	// Next returns the cell beyond one of a cell's sides. It may lie outside the grid.
	Next(c Cell, side Side) Cell
	// FewestSteps is never more than the steps between two cells, and a step changes it by 1 at most.
	FewestSteps(from, to Cell) int

	// Extent returns the width and the height of the box around the grid.
	Extent() Point
	// Centre returns the middle of a cell.
	Centre(c Cell) Point
	// Edge returns the line of one of a cell's sides. It runs counter-clockwise around the cell.
	Edge(c Cell, side Side) Edge
	// CellAt returns the cell that holds a point. It may lie outside the grid.
	CellAt(p Point) Cell
}

// Cell is place X of row Y.
type Cell struct{ X, Y int }

// Side names one side of a cell. The values are those of model.Walls.
type Side uint8

// The sides. Up and Down lead to the next row and the one before. Where a cell touches two cells of
// such a row, the slant leads to the second.
const (
	Left      Side = 1
	Right     Side = 2
	Up        Side = 4
	Down      Side = 8
	UpSlant   Side = 32
	DownSlant Side = 64
)

// Point is a position on the plane.
type Point struct{ X, Y float64 }

// Edge is a straight line, or an arc of at most a sixth of a circle about the middle of the grid.
type Edge struct {
	From, To Point
	Middle   Point   // the point of the line halfway between its ends
	Radius   float64 // 0 if it is straight; above 0 if it runs counter-clockwise, and below 0 if clockwise
}

func straight(from, to Point) Edge {
	return Edge{From: from, To: to, Middle: Point{(from.X + to.X) / 2, (from.Y + to.Y) / 2}}
}

func (p Point) plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

func abs(n int) int { return max(n, -n) }

func isOdd(n int) bool { return n%2 != 0 }
