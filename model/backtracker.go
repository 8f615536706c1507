package model

import "maze/model/stack"

// backtracker is CS300's generator. From the cell on top of the stack it knocks down a wall to a
// random unvisited neighbour and pushes that; where there is none, it pops.
func backtracker(c *carver) {
	cells, cols := c.maze.cells, c.maze.cols
	noteUnvisitedNeighbours(c.maze)

	var trail stack.Stack[int]
	trail.Push(0)
	markVisited(cells, cols, 0)
	c.step(Push, 0, 0)

	for visited := 1; visited < len(cells) && !c.cancelled(visited); visited++ {
		at, _ := trail.Top()
		for cells[at]>>4 == 0 {
			trail.Pop()
			c.step(Pop, at, at)
			at, _ = trail.Top()
		}
		next := c.carve(at, c.random.side(cells[at]>>4))
		markVisited(cells, cols, next)
		trail.Push(next)
		c.step(Push, at, next)
	}
}

// noteUnvisitedNeighbours puts in each cell's high bits the sides on which it has a neighbour.
// Keeping this note up to date lets the generator decide a step by reading one byte.
func noteUnvisitedNeighbours(m *Maze) {
	for y := range m.rows {
		row := m.Row(y)
		inner := Left | Right | Down.If(y > 0) | Up.If(y < m.rows-1)
		for x := range row {
			row[x] = AllWalls | inner<<4
		}
		row[0] &^= Left << 4
		row[m.cols-1] &^= Right << 4
	}
}

// markVisited strikes a cell from its neighbours' notes. At the end of a row it reaches round into
// the next one, where it clears a bit that was never set.
func markVisited(cells []Walls, cols, at int) {
	strike := func(neighbour int, side Walls) {
		if uint(neighbour) < uint(len(cells)) {
			cells[neighbour] &^= side << 4
		}
	}
	strike(at-1, Right)
	strike(at+1, Left)
	strike(at-cols, Up)
	strike(at+cols, Down)
}
