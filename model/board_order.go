package model

import (
	"slices"

	"maze/model/grid"
)

// These primitives of the board are for algorithms that depend on the order in which cells lie.

// endsOfRow returns the first and the last cell of a row that has no masked place.
func (b *board) endsOfRow(y int) (first, last int) {
	return b.cellAt(0, y), b.cellAt(b.maze.layout.RowLength(y)-1, y)
}

// neighboursBefore lists the neighbours of a cell whose numbers are below a limit.
func (b *board) neighboursBefore(cell, limit int) []int {
	return slices.DeleteFunc(b.neighbours(cell), func(neighbour int) bool { return neighbour >= limit })
}

// openNeighboursAround is openNeighbours in counter-clockwise order.
func (b *board) openNeighboursAround(cell int) []int {
	place := b.place(cell)
	list := b.list[:0]
	for _, side := range b.maze.layout.Sides(grid.Cell(place)) {
		next, isOpen := b.maze.Step(place, Walls(side))
		if isOpen {
			list = append(list, b.number(next))
		}
	}
	return list
}
