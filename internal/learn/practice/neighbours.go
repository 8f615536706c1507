package practice

import (
	"fmt"
	"slices"

	"maze/model"
)

// neighbours lists the cells that touch one, with or without a wall between.
func neighbours(m *model.Maze, c model.Cell) (cells []model.Cell) {
	for side := range m.Sides(c).SidesAndSlants() {
		beside := m.Beside(c, side)
		if m.Contains(beside) {
			cells = append(cells, beside)
		}
	}
	return cells
}

// openNeighbours lists the cells that one step reaches.
func openNeighbours(m *model.Maze, c model.Cell) (cells []model.Cell) {
	for side := range m.Sides(c).SidesAndSlants() {
		next, isOpen := m.Step(c, side)
		if isOpen {
			cells = append(cells, next)
		}
	}
	return cells
}

// whyOutOfReach explains why no step leads from one cell, which has some role, to another.
func whyOutOfReach(m *model.Maze, from model.Cell, role string, to model.Cell) string {
	if slices.Contains(neighbours(m, from), to) {
		return fmt.Sprintf("A wall stands between %v and %s, %v", to, role, from)
	}
	return fmt.Sprintf("%v is no neighbour of %s, %v", to, role, from)
}
