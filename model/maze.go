// Package model generates, solves and checks rectangular mazes.
//
// There is one coordinate system: x is the column, y the row, and (0,0) is at the bottom left.
// Functions only read the mazes they are given, so a finished maze can be shared between goroutines.
package model

import (
	"errors"
	"fmt"
	"slices"
)

// MaxCells is the size of the largest maze.
const MaxCells = 100_000_000

// ErrTooLarge is wrapped by every error that refuses a job for its size.
var ErrTooLarge = errors.New("too large")

// Maze is a grid of cells. Each cell keeps its own four walls, because a student's file can say
// different things on the two sides of one wall.
type Maze struct {
	rows, cols int
	cells      []Walls // (x,y) is at y*cols + x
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

// New returns a maze in which every cell has the given walls.
func New(rows, cols int, walls Walls) (*Maze, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	return &Maze{rows, cols, slices.Repeat([]Walls{walls}, rows*cols)}, nil
}

// Rows returns M, the height in cells.
func (m *Maze) Rows() int { return m.rows }

// Cols returns N, the width in cells.
func (m *Maze) Cols() int { return m.cols }

// Contains reports whether c lies in the maze.
func (m *Maze) Contains(c Cell) bool { return uint(c.X) < uint(m.cols) && uint(c.Y) < uint(m.rows) }

// At returns the walls of c as c has them. A cell outside the maze is Missing.
func (m *Maze) At(c Cell) Walls {
	if !m.Contains(c) {
		return Missing
	}
	return m.cells[m.index(c)]
}

// Row returns the cells of row y. Writing to it changes the maze.
func (m *Maze) Row(y int) []Walls { return m.cells[y*m.cols:][:m.cols:m.cols] }

// CanStep reports whether c and its neighbour on that side both exist, and neither has a wall there.
func (m *Maze) CanStep(c Cell, side Walls) bool {
	return m.At(c)&(side|Missing) == 0 && m.At(c.Next(side))&(side.Opposite()|Missing) == 0
}

// SetWall builds or removes the wall on one side of c, for c and its neighbour alike.
func (m *Maze) SetWall(c Cell, side Walls, standing bool) {
	for range 2 {
		if walls := m.At(c); walls&Missing == 0 {
			walls &^= side
			if standing {
				walls |= side
			}
			m.cells[m.index(c)] = walls
		}
		c, side = c.Next(side), side.Opposite()
	}
}

// Border returns the sides of c that are part of the outer wall.
func (m *Maze) Border(c Cell) Walls {
	return Left.If(c.X == 0) | Right.If(c.X == m.cols-1) | Down.If(c.Y == 0) | Up.If(c.Y == m.rows-1)
}

// Clone returns a copy that shares nothing with m.
func (m *Maze) Clone() *Maze { return &Maze{m.rows, m.cols, slices.Clone(m.cells)} }

// Equal reports whether both mazes have the same size and walls.
func (m *Maze) Equal(other *Maze) bool {
	return m.cols == other.cols && slices.Equal(m.cells, other.cells)
}

func (m *Maze) index(c Cell) int { return c.Y*m.cols + c.X }

func (m *Maze) cell(index int) Cell { return Cell{index % m.cols, index / m.cols} }

// offsets gives, for each side, what a step that way adds to an index.
func (m *Maze) offsets() [16]int { return [16]int{Left: -1, Right: 1, Up: m.cols, Down: -m.cols} }
