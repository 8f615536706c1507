package model

import (
	"errors"
	"fmt"
	"slices"

	"maze/model/grid"
)

// MaxCells is the size of the largest maze.
const MaxCells = 100_000_000

// ErrTooLarge is wrapped by every error that refuses a job for its size.
var ErrTooLarge = errors.New("too large")

// Maze is a grid of cells. Each cell keeps its own four walls, because a student's file can say
// different things on the two sides of one wall.
type Maze struct {
	rows, cols int
	cells      []Walls // (x,y) is at y*cols + x; rows that are shorter than cols end in Masked

	grid        Grid
	layout      grid.Grid
	isShaped    bool // it is no plain rectangle
	isTiles     bool
	allowsLoops bool
	ownEnds     *Ends // from its mask; may be nil

	extraCosts  []uint8 // beyond PlainCost, in the order of cells; nil until one is set
	costlyCells int
}

// CheckSize returns an error if no maze can have this size.
func CheckSize(rows, cols int) error {
	if rows < 1 || cols < 1 {
		return fmt.Errorf("a maze needs at least 1 row and 1 column, not %dx%d", rows, cols)
	}
	if rows > MaxCells/cols {
		return fmt.Errorf("%dx%d is %w: a maze has at most 100,000,000 cells", rows, cols, ErrTooLarge)
	}
	return nil
}

// New returns a rectangle in which every cell has the given walls.
func New(rows, cols int, walls Walls) (*Maze, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	cells := slices.Repeat([]Walls{walls}, rows*cols)
	return &Maze{rows: rows, cols: cols, cells: cells, grid: Square, layout: grid.Squares{Rows: rows, Cols: cols}}, nil
}

// Rows returns M, the height in cells, or the number of rings.
func (m *Maze) Rows() int { return m.rows }

// Cols returns N, the width in cells, or the length of the longest ring.
func (m *Maze) Cols() int { return m.cols }

// Contains reports whether c lies in the maze, and is not masked.
func (m *Maze) Contains(c Cell) bool {
	return m.isInBox(c) && (m.IsRectangle() || m.cells[m.index(c)] != Masked)
}

func (m *Maze) isInBox(c Cell) bool {
	return 0 <= c.X && c.X < m.cols && 0 <= c.Y && c.Y < m.rows
}

// At returns the walls of c as c has them. A place beyond the rows and columns is Missing.
func (m *Maze) At(c Cell) Walls {
	if !m.isInBox(c) {
		return Missing
	}
	return m.cells[m.index(c)]
}

// Row returns the cells of row y. Writing to it changes the maze.
func (m *Maze) Row(y int) []Walls {
	start, end := y*m.cols, (y+1)*m.cols
	return m.cells[start:end:end]
}

// CanStep reports whether c and its neighbour on that side both exist, and neither has a wall there.
func (m *Maze) CanStep(c Cell, side Walls) bool {
	if m.IsRectangle() {
		return m.isOpen(c, side) && m.isOpen(c.Next(side), side.Opposite())
	}
	_, isOpen := m.Step(c, side)
	return isOpen
}

// isOpen reports whether c exists and, for its own part, has no wall on that side.
func (m *Maze) isOpen(c Cell, side Walls) bool { return !m.At(c).has(side | Missing) }

// SetWall builds or removes the wall on one side of c, for c and its neighbour alike. It makes
// the changes that View.WallChanges describes.
func (m *Maze) SetWall(c Cell, side Walls, standing bool) {
	switch {
	case m.IsRectangle():
		m.setOwnWall(c, side, standing)
		m.setOwnWall(c.Next(side), side.Opposite(), standing)
	case m.isTiles || !m.hasNeighbour(c, side):
	case m.At(c).IsCrossing() || m.At(c.Next(side)).IsCrossing():
		for cell, walls := range (View{Maze: m}).WallChanges(c, side, standing) {
			m.cells[m.index(cell)] = walls
		}
	default:
		m.setOwnWall(c, side, standing)
		m.setOwnWall(m.Beside(c, side), m.sideBack(c, side), standing)
	}
}

func (m *Maze) setOwnWall(c Cell, side Walls, standing bool) {
	if m.isInBox(c) {
		m.cells[m.index(c)] = m.At(c).with(side, standing)
	}
}

// Border returns the sides of c that are part of the outer wall, or of the wall around a hole.
func (m *Maze) Border(c Cell) Walls {
	if m.IsRectangle() {
		return m.borderOfRectangle(c)
	}
	var border Walls
	for side := range m.Sides(c).SidesAndSlants() {
		border |= side.If(!m.Contains(m.Beside(c, side)))
	}
	return border
}

func (m *Maze) borderOfRectangle(c Cell) Walls {
	leftOrRight := Left.If(c.X == 0) | Right.If(c.X == m.cols-1)
	downOrUp := Down.If(c.Y == 0) | Up.If(c.Y == m.rows-1)
	return leftOrRight | downOrUp
}

// innerSides returns the sides on which a cell of a rectangle has a neighbour.
func (m *Maze) innerSides(c Cell) Walls { return AllWalls &^ m.borderOfRectangle(c) }

// hasNeighbour reports whether c is a cell of the maze, and touches another on that side.
func (m *Maze) hasNeighbour(c Cell, side Walls) bool {
	return m.Contains(c) && m.Sides(c).has(side) && m.Contains(m.Beside(c, side))
}

// AllowsLoops reports whether loops are meant, so that Check does not count them as faults.
func (m *Maze) AllowsLoops() bool { return m.allowsLoops || m.isTiles }

// WithLoopsAllowed returns a maze that shares its cells with m, and in which loops are meant or not.
func (m *Maze) WithLoopsAllowed(allowed bool) *Maze {
	same := *m
	same.allowsLoops = allowed
	return &same
}

// Clone returns a copy that shares nothing with m.
func (m *Maze) Clone() *Maze {
	clone := *m
	clone.cells = slices.Clone(m.cells)
	clone.extraCosts = slices.Clone(m.extraCosts)
	return &clone
}

// Equal reports whether both mazes have the same grid, size, walls and costs.
func (m *Maze) Equal(other *Maze) bool {
	hasSameGrid := m.Grid() == other.Grid() && m.isTiles == other.isTiles && m.cols == other.cols
	return hasSameGrid && slices.Equal(m.cells, other.cells) && m.hasCostsOf(other)
}

func (m *Maze) index(c Cell) int { return c.Y*m.cols + c.X }

func (m *Maze) cell(index int) Cell {
	// Every index fits in 32 bits, in which many processors divide several times as fast.
	y := int(uint32(index) / uint32(m.cols))
	return Cell{index - y*m.cols, y}
}

// offsets gives, for each side, what a step that way adds to an index.
func (m *Maze) offsets() [16]int { return [16]int{Left: -1, Right: 1, Up: m.cols, Down: -m.cols} }
