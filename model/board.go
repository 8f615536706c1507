package model

import (
	"cmp"
	"context"
	"slices"
)

// board is a maze as the plain algorithms see it: cells numbered from 0, each with some neighbours.
// Only the board knows that the cells are squares, so the algorithms hold for any shape of cell.
// It is a struct and no interface, because its methods are called several times for every cell.
//
// A list of neighbours is in the order left, right, up, down, and is valid until the next is asked for.
type board struct {
	job
	random  random
	observe Observer

	visited      []bool
	visitedCount int
	wallsChanged int
	list         [4]int // holds the last list of neighbours
}

// origin is the number of the cell (0,0).
const origin = 0

func newBoard(ctx context.Context, m *Maze, random random, observe Observer) *board {
	return &board{job: job{ctx: ctx, maze: m}, random: random, observe: observe, visited: make([]bool, len(m.cells))}
}

// size returns the number of cells.
func (b *board) size() int { return len(b.maze.cells) }

// rowsAndCols and cellAt are for the algorithms that need cells in rows and columns.
func (b *board) rowsAndCols() (rows, cols int) { return b.maze.rows, b.maze.cols }

func (b *board) cellAt(x, y int) int { return b.maze.index(Cell{x, y}) }

// centre returns the cell in the middle.
func (b *board) centre() int { return b.cellAt(b.maze.cols/2, b.maze.rows/2) }

// visit marks a cell that was unvisited.
func (b *board) visit(cell int) {
	b.visited[cell] = true
	b.visitedCount++
}

func (b *board) isVisited(cell int) bool { return b.visited[cell] }

func (b *board) allVisited() bool { return b.visitedCount == b.size() }

// neighbours lists the cells that touch a cell, with or without a wall between.
func (b *board) neighbours(cell int) []int {
	place := b.maze.cell(cell)
	list := b.list[:0]
	for side := range b.maze.innerSides(place).Sides() {
		list = append(list, b.maze.index(place.Next(side)))
	}
	return list
}

func (b *board) unvisitedNeighbours(cell int) []int { return b.keep(b.neighbours(cell), false) }

func (b *board) visitedNeighbours(cell int) []int { return b.keep(b.neighbours(cell), true) }

// unvisitedOpenNeighbours lists the unvisited neighbours to which no wall bars the way.
func (b *board) unvisitedOpenNeighbours(cell int) []int {
	place := b.maze.cell(cell)
	list := b.list[:0]
	for side := range AllWalls.Sides() {
		if b.maze.CanStep(place, side) {
			list = append(list, b.maze.index(place.Next(side)))
		}
	}
	return b.keep(list, false)
}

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
	throw := b.random.below(dieFaces)
	return neighbours[throw%len(neighbours)]
}

// fewestSteps returns the length that a way between two cells would have if there were no walls.
func (b *board) fewestSteps(from, to int) int {
	p, q := b.maze.cell(from), b.maze.cell(to)
	across := max(p.X, q.X) - min(p.X, q.X)
	up := max(p.Y, q.Y) - min(p.Y, q.Y)
	return across + up
}

// innerWall is the wall between two neighbours.
type innerWall struct {
	cell, neighbour int
	rank            uint16 // its place in the random order
}

// wallsInRandomOrder lists every wall between two cells once.
func (b *board) wallsInRandomOrder() []innerWall {
	walls := make([]innerWall, 0, 2*b.size())
	for cell := range b.size() {
		inner := b.maze.innerSides(b.maze.cell(cell))
		rightRank, upRank := b.random.wallRanks(cell)
		if inner.has(Right) {
			walls = append(walls, innerWall{cell, cell + 1, rightRank})
		}
		if inner.has(Up) {
			walls = append(walls, innerWall{cell, cell + b.maze.cols, upRank})
		}
	}
	slices.SortFunc(walls, func(v, w innerWall) int {
		if v.rank != w.rank {
			return cmp.Compare(v.rank, w.rank)
		}
		return cmp.Or(cmp.Compare(v.cell, w.cell), cmp.Compare(v.neighbour, w.neighbour))
	})
	return walls
}

func (b *board) removeWall(cell, neighbour int) { b.setWall(cell, neighbour, false) }

func (b *board) buildWall(cell, neighbour int) { b.setWall(cell, neighbour, true) }

func (b *board) setWall(cell, neighbour int, standing bool) {
	place := b.maze.cell(cell)
	side := place.SideTo(b.maze.cell(neighbour))
	b.maze.SetWall(place, side, standing)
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
		b.observe(Step{action, b.maze.cell(from), b.maze.cell(to)})
	}
}

// cancelled reports whether the caller has given up. An algorithm asks once in each turn of its loop.
func (b *board) cancelled() bool {
	// Each algorithm visits about every cell, or changes about a wall for each.
	done := max(b.visitedCount, b.wallsChanged)
	return b.cancelledAfter(1, done)
}
