package model

import (
	"fmt"
	"iter"
	"math/bits"
)

// Cell is a position: X is the column and Y the row.
type Cell struct{ X, Y int }

func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }

// Next returns the neighbour on one side, among squares. Maze.Beside serves every grid.
func (c Cell) Next(side Walls) Cell {
	step := &steps[side&AllWalls]
	return Cell{c.X + step.X, c.Y + step.Y}
}

// steps is a table, since a branch on the side would be guessed wrong at every turn of a path.
var steps = [16]Cell{Left: {-1, 0}, Right: {1, 0}, Up: {0, 1}, Down: {0, -1}}

// SideTo returns the side of c that other touches, or 0 if they are not neighbouring squares.
func (c Cell) SideTo(other Cell) Walls {
	dx, dy := other.X-c.X, other.Y-c.Y
	isNear := -1 <= dx && dx <= 1 && -1 <= dy && dy <= 1
	if !isNear {
		return 0
	}
	return sidesAround[1-dy][1+dx]
}

// sidesAround is a picture of the cells around one, with the side that each touches.
var sidesAround = [3][3]Walls{
	{0, Up, 0},
	{Left, 0, Right},
	{0, Down, 0},
}

// Walls is a set of a cell's sides. With one member, it names a side or a direction.
type Walls uint8

// The sides, and what else can be said of a cell.
const (
	Left Walls = 1 << iota
	Right
	Up
	Down
	Missing   // its file leaves the cell out
	UpSlant   // toward a second cell of the next row, among hexagons and rings
	DownSlant // toward a second cell of the row before
	Crossing  // a tunnel runs under the cell

	AllWalls  = Left | Right | Up | Down // of a square
	everySide = AllWalls | UpSlant | DownSlant

	// Masked stands in a place where the maze has no cell by design. It has every member, so whatever
	// looks for a wall or for a missing cell finds one.
	Masked = ^Walls(0)
)

// Opposite swaps left with right and up with down.
func (w Walls) Opposite() Walls {
	// In the list of sides, Right follows Left and Down follows Up.
	rightAndDown := (w & (Left | Up)) << 1
	leftAndUp := (w & (Right | Down)) >> 1
	return rightAndDown | leftAndUp
}

// IsCrossing reports whether these are the walls of a cell with a tunnel under it.
func (w Walls) IsCrossing() bool { return w&(Crossing|Missing) == Crossing }

// with returns a cell's walls with some members added or taken away. A missing cell stays as it is.
func (w Walls) with(members Walls, isSet bool) Walls {
	switch {
	case w.has(Missing):
		return w
	case isSet:
		return w | members
	default:
		return w &^ members
	}
}

// has reports whether w has any of these members.
func (w Walls) has(members Walls) bool { return w&members != 0 }

// count returns the number of sides in w.
func (w Walls) count() int { return bits.OnesCount8(uint8(w & everySide)) }

// first returns the first member of a set that is not empty.
func (w Walls) first() Walls { return 1 << bits.TrailingZeros8(uint8(w)) }

// If returns w when the condition holds, and no sides otherwise.
func (w Walls) If(condition bool) Walls {
	if condition {
		return w
	}
	return 0
}

// Sides yields the sides of a square that are in w, in the order left, right, up, down.
func (w Walls) Sides() iter.Seq[Walls] { return (w & AllWalls).SidesAndSlants() }

// SidesAndSlants is Sides for every grid. The slants come last.
func (w Walls) SidesAndSlants() iter.Seq[Walls] {
	return func(yield func(Walls) bool) {
		rest := w & everySide
		for rest != 0 {
			side := rest.first()
			if !yield(side) {
				return
			}
			rest &^= side
		}
	}
}

// Path is a sequence of cells from an entry to an exit.
type Path []Cell

// Turns counts the changes of direction, among squares. Maze.Turns serves every grid.
func (p Path) Turns() int {
	turns := 0
	for i := 2; i < len(p); i++ {
		before := p[i-2].SideTo(p[i-1])
		after := p[i-1].SideTo(p[i])
		if before != after {
			turns++
		}
	}
	return turns
}
