package model

import (
	"context"
	"slices"

	"maze/model/grid"
)

// board is a maze as the plain algorithms see it: cells numbered from 0, each with some neighbours.
// Only the board knows the grid and the mask, so the algorithms hold for any shape of maze.
// It is a struct and no interface, because its methods are called several times for every cell.
//
// A list of neighbours is in the order left, right, up, down, then the slants, and is valid until the
// next is asked for.
type board struct {
	job
	numbering
	random  random
	observe Observer

	visited      []bool
	visitedCount int
	wallsChanged int
	list         [6]int // holds the last list of neighbours
}

// origin is the number of the first cell: (0,0), unless that is masked.
const origin = 0

func newBoard(ctx context.Context, m *Maze, random random, observe Observer) *board {
	b := &board{job: job{ctx: ctx, maze: m}, numbering: newNumbering(m), random: random, observe: observe}
	b.visited = make([]bool, b.size())
	return b
}

// rowsAndCols and cellAt are for the algorithms that need cells in rows and columns.
func (b *board) rowsAndCols() (rows, cols int) { return b.maze.rows, b.maze.cols }

func (b *board) cellAt(x, y int) int { return b.number(Cell{x, y}) }

// centre returns the cell in the middle of a rectangle, or else the middle one by number.
func (b *board) centre() int {
	if b.isRectangle() {
		return b.cellAt(b.maze.cols/2, b.maze.rows/2)
	}
	return b.size() / 2
}

// visit marks a cell that was unvisited.
func (b *board) visit(cell int) {
	b.visited[cell] = true
	b.visitedCount++
}

func (b *board) isVisited(cell int) bool { return b.visited[cell] }

func (b *board) allVisited() bool { return b.visitedCount == b.size() }

// neighbours lists the cells that touch a cell, with or without a wall between.
func (b *board) neighbours(cell int) []int {
	place := b.place(cell)
	list := b.list[:0]
	for side := range b.maze.Sides(place).SidesAndSlants() {
		beside := b.maze.Beside(place, side)
		if b.maze.Contains(beside) {
			list = append(list, b.number(beside))
		}
	}
	return list
}

func (b *board) unvisitedNeighbours(cell int) []int { return b.keep(b.neighbours(cell), false) }

func (b *board) visitedNeighbours(cell int) []int { return b.keep(b.neighbours(cell), true) }

// openNeighbours lists the cells that one step reaches: no wall bars the way, or a tunnel leads there.
func (b *board) openNeighbours(cell int) []int {
	place := b.place(cell)
	list := b.list[:0]
	for side := range (b.maze.Sides(place) &^ b.maze.At(place)).SidesAndSlants() {
		next, isOpen := b.maze.Step(place, side)
		if isOpen {
			list = append(list, b.number(next))
		}
	}
	return list
}

func (b *board) unvisitedOpenNeighbours(cell int) []int { return b.keep(b.openNeighbours(cell), false) }

// keep shortens a list to its visited cells, or to its unvisited ones.
func (b *board) keep(cells []int, visited bool) []int {
	kept := cells[:0]
	for _, cell := range cells {
		if b.visited[cell] == visited {
			kept = append(kept, cell)
		}
	}
	return kept
}

// pickAtRandom returns one of a list of neighbours. It throws the die even for a list of one, since
// the maze that a seed gives depends on every throw.
func (b *board) pickAtRandom(neighbours []int) int {
	if dieFaces%len(neighbours) != 0 {
		return neighbours[b.random.below(len(neighbours))] // the die would favour some
	}
	throw := b.random.below(dieFaces)
	return neighbours[throw%len(neighbours)]
}

// fewestSteps returns a length that no way between two cells can beat, even if there were no walls.
func (b *board) fewestSteps(from, to int) int {
	steps := b.maze.layout.FewestSteps(grid.Cell(b.place(from)), grid.Cell(b.place(to)))
	if b.hasTunnels {
		return (steps + 1) / 2 // a step through a tunnel goes two cells far
	}
	return steps
}

// costOf returns what it costs to enter a cell.
func (b *board) costOf(cell int) int { return b.maze.CostAt(b.place(cell)) }

func (b *board) setCost(cell, cost int) {
	_ = b.maze.SetCost(b.place(cell), cost) // a valid spec's maze can have it
}

func (b *board) removeWall(cell, neighbour int) { b.setWall(cell, neighbour, false) }

func (b *board) buildWall(cell, neighbour int) { b.setWall(cell, neighbour, true) }

// setWall changes a wall in both of the cells that keep it. Neither may be a crossing.
func (b *board) setWall(cell, neighbour int, standing bool) {
	here, there := b.place(cell), b.place(neighbour)
	side := b.maze.SideTo(here, there)
	b.maze.setOwnWall(here, side, standing)
	b.maze.setOwnWall(there, b.maze.sideBack(here, side), standing)
	b.wallsChanged++
}

// removeInnerWalls leaves one empty room.
func (b *board) removeInnerWalls() {
	for cell := range b.size() {
		b.maze.cells[cell] = b.maze.Border(b.maze.cell(cell))
	}
}

// step tells the observer, if there is one, what the algorithm has just done. It changes nothing.
func (b *board) step(action Action, from, to int) {
	if b.observe != nil {
		b.observe(Step{action, b.place(from), b.place(to)})
	}
}

// cancelled reports whether the caller has given up. An algorithm asks once in each turn of its loop.
func (b *board) cancelled() bool {
	// Each algorithm visits about every cell, or changes about a wall for each.
	done := max(b.visitedCount, b.wallsChanged)
	return b.cancelledAfter(1, done)
}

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
