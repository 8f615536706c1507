package model

import (
	"cmp"
	"fmt"
	"iter"

	"maze/model/grid"
)

// Grid names the shape of a maze's cells.
type Grid string

// The grids. On a round one, y is the ring and x the place in it.
const (
	Square   Grid = "square"
	Hex      Grid = "hex"
	Triangle Grid = "triangle"
	Round    Grid = "round"
)

// MaxShapedCells is the size, before masking, of the largest maze that is no plain rectangle.
const MaxShapedCells = 4_000_000

// MaxRings is the size of the largest round maze, which has fewer than MaxShapedCells.
const MaxRings = 1000

type newLayout func(rows, cols int) grid.Grid

var grids = table[Grid, newLayout]{
	{name: Square, title: "Squares", code: func(rows, cols int) grid.Grid { return grid.Squares{Rows: rows, Cols: cols} }},
	{name: Hex, title: "Hexagons", code: func(rows, cols int) grid.Grid { return grid.Hexagons{Rows: rows, Cols: cols} }},
	{name: Triangle, title: "Triangles", code: func(rows, cols int) grid.Grid { return grid.Triangles{Rows: rows, Cols: cols} }},
	{name: Round, title: "Rings", code: func(rings, _ int) grid.Grid { return grid.NewRings(rings) }},
}

// Grids lists the grids, the default first.
func Grids() []Grid { return grids.names() }

// orSquare gives the zero Grid its meaning.
func (g Grid) orSquare() Grid { return cmp.Or(g, Square) }

// Title is the grid's name for people.
func (g Grid) Title() string { return grids.lookUp(g.orSquare()).title }

// Validate returns an error if there is no such grid.
func (g Grid) Validate() error { return grids.check("grid", g.orSquare()) }

// CheckSize returns an error if NewOnGrid would refuse this size. A round grid has rows rings, and
// ignores cols.
func (g Grid) CheckSize(rows, cols int) error {
	switch {
	case g.Validate() != nil:
		return g.Validate()
	case g == Round && rows < 1:
		return fmt.Errorf("a round maze needs at least 1 ring, not %d", rows)
	case g == Round && rows > MaxRings:
		return fmt.Errorf("%d rings is %w: a round maze has at most 1,000", rows, ErrTooLarge)
	case g == Round:
		return nil
	case rows < 1 || cols < 1:
		return CheckSize(rows, cols)
	case rows > MaxShapedCells/cols:
		return fmt.Errorf("%dx%d is %w: a maze that is no plain rectangle has at most 4,000,000 cells", rows, cols, ErrTooLarge)
	case g == Triangle && cols == 1 && rows > 1:
		return fmt.Errorf("triangles need at least 2 columns, or their %d rows do not touch", rows)
	}
	return nil
}

// NewOnGrid returns a maze in which every wall stands. It has those cells of a grid for which isCell
// holds; nil stands for all. A round grid has rows rings, and ignores cols.
func NewOnGrid(g Grid, rows, cols int, isCell func(Cell) bool) (*Maze, error) {
	if err := g.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	m := &Maze{rows: rows, grid: g.orSquare()}
	m.layout = grids.lookUp(m.grid).code(rows, cols)
	m.cols = m.layout.RowLength(rows - 1)
	m.cells = make([]Walls, m.rows*m.cols)
	m.isShaped = m.grid != Square
	for at := range m.cells {
		c := m.cell(at)
		if m.isOnGrid(c) && (isCell == nil || isCell(c)) {
			m.cells[at] = m.Sides(c)
		} else {
			m.cells[at] = Masked
			m.isShaped = true
		}
	}
	return m, nil
}

// Grid returns the shape of the cells.
func (m *Maze) Grid() Grid { return m.grid.orSquare() }

func (m *Maze) hasSquares() bool { return m.IsRectangle() || m.grid == Square }

// IsRectangle reports whether the maze is as the courses have it: squares, with no mask and no weave.
func (m *Maze) IsRectangle() bool { return !m.isShaped }

// Layout returns the geometry of the maze's grid.
func (m *Maze) Layout() grid.Grid { return m.layout }

// isOnGrid reports whether the grid has a cell, masked or not.
func (m *Maze) isOnGrid(c Cell) bool { return m.isInBox(c) && c.X < m.layout.RowLength(c.Y) }

// Cells yields the cells that the maze contains, row by row.
func (m *Maze) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range m.rows {
			for x, walls := range m.Row(y) {
				if walls != Masked && !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// CellCount returns the number of cells. Unless the maze is a rectangle, it has to count them.
func (m *Maze) CellCount() int {
	if m.IsRectangle() {
		return len(m.cells)
	}
	count := 0
	for range m.Cells() {
		count++
	}
	return count
}

// Sides returns the sides that a cell has.
func (m *Maze) Sides(c Cell) (sides Walls) {
	if m.hasSquares() {
		return AllWalls
	}
	for _, side := range m.layout.Sides(grid.Cell(c)) {
		sides |= Walls(side)
	}
	return sides
}

// Beside returns the place that touches one side of a cell. The maze may not contain it.
func (m *Maze) Beside(c Cell, side Walls) Cell {
	if m.hasSquares() {
		return c.Next(side)
	}
	return Cell(m.layout.Next(grid.Cell(c), grid.Side(side)))
}

// SideTo returns the side of c that other touches, or 0. In a weave it also gives the side that leads
// to the cell beyond a crossing.
func (m *Maze) SideTo(c, other Cell) Walls {
	if m.IsRectangle() {
		return c.SideTo(other)
	}
	if !m.isOnGrid(c) {
		return 0
	}
	for side := range m.Sides(c).SidesAndSlants() {
		beside := m.Beside(c, side)
		if beside == other || m.At(beside).IsCrossing() && beside.Next(side) == other {
			return side
		}
	}
	return 0
}

// sideBack returns the side by which the cell beside c touches it.
func (m *Maze) sideBack(c Cell, side Walls) Walls {
	switch {
	case m.grid == Round:
		return m.SideTo(m.Beside(c, side), c)
	case side == UpSlant:
		return DownSlant
	case side == DownSlant:
		return UpSlant
	default:
		return side.Opposite()
	}
}

// Centre returns the middle of a cell, in the units of package grid.
func (m *Maze) Centre(c Cell) grid.Point { return m.layout.Centre(grid.Cell(c)) }

// Edge returns the line of one of a cell's sides.
func (m *Maze) Edge(c Cell, side Walls) grid.Edge {
	return m.layout.Edge(grid.Cell(c), grid.Side(side))
}
