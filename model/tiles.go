package model

import (
	"errors"

	"maze/model/grid"
)

// NewTiles returns a tile map: each floor tile is a cell that is open to the floor tiles beside it, and
// each wall tile is Masked. Its loops and closed rooms are no faults. It must have a floor tile.
func NewTiles(rows, cols int, isFloor func(Cell) bool) (*Maze, error) {
	if err := Square.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	m := &Maze{rows: rows, cols: cols, cells: make([]Walls, rows*cols), grid: Square, layout: grid.Squares{Rows: rows, Cols: cols}}
	m.isShaped, m.isTiles, m.allowsLoops = true, true, true
	for at := range m.cells {
		if !isFloor(m.cell(at)) {
			m.cells[at] = Masked
		}
	}
	if m.CellCount() == 0 {
		return nil, errors.New("every tile is a wall, and a tile map needs some floor")
	}
	for c := range m.Cells() {
		m.cells[m.index(c)] = View{Maze: m}.wallsOfTile(c)
	}
	return m, nil
}

// IsTiles reports whether the maze is a tile map, whose walls are whole tiles.
func (m *Maze) IsTiles() bool { return m.isTiles }

// isFloor reports whether a tile map has a floor tile at c.
func (v View) isFloor(c Cell) bool { return !v.At(c).has(Missing) }

// wallsOfTile returns the sides on which a floor tile meets no other.
func (v View) wallsOfTile(c Cell) (walls Walls) {
	for side := range AllWalls.Sides() {
		walls |= side.If(!v.isFloor(c.Next(side)))
	}
	return walls
}

// TileChanges returns the cells of a tile map that differ once the tile at c is a wall, or floor.
// The last floor tile stays.
func (v View) TileChanges(c Cell, isWall bool) map[Cell]Walls {
	changes := map[Cell]Walls{}
	isSoAlready := v.isFloor(c) != isWall
	if !v.Maze.isInBox(c) || isSoAlready || isWall && !v.hasFloorBut(c) {
		return changes
	}
	changes[c] = Masked
	if !isWall {
		changes[c] = v.wallsOfTile(c)
	}
	for side := range AllWalls.Sides() {
		beside := c.Next(side)
		if v.isFloor(beside) {
			changes[beside] = v.At(beside).with(side.Opposite(), isWall)
		}
	}
	return changes
}

// hasFloorBut reports whether a tile map has another floor tile than the one at c.
func (v View) hasFloorBut(c Cell) bool {
	if v.At(c) != AllWalls {
		return true // it is open to one
	}
	for at := range v.Maze.cells {
		other := v.Maze.cell(at)
		if other != c && v.isFloor(other) {
			return true
		}
	}
	return false
}
