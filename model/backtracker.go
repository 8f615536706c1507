package model

import "maze/model/stack"

// backtracker is CS300's generator. From the cell on top of the stack it knocks down a wall to a
// random unvisited neighbour and pushes that; where there is none, it pops.
func backtracker(c *carver) {
	defer c.reclaim()
	cells, cols, random := c.maze.cells, c.maze.cols, c.random
	noteUnvisitedNeighbours(c.maze)

	// For each set of unvisited sides and each throw of the die, all that the step needs.
	var moves [16][12]struct {
		offset     int32
		side, back Walls
	}
	for unvisited, throws := range sideChoices {
		for throw, side := range throws {
			move := &moves[unvisited][throw]
			move.offset, move.side, move.back = int32(c.offset[side]), side, side.Opposite()
		}
	}
	var trail stack.Stack[int]
	at, walls := 0, cells[0] // the top of the stack, kept at hand
	trail.Push(at)
	c.step(Push, at, at)

	for visited := 1; visited < len(cells) && !c.cancelledAt(visited); visited++ {
		throw := random.below(12)
		if walls>>4 == 0 {
			markVisited(cells, cols, at)
		}
		for walls>>4 == 0 {
			trail.Pop()
			c.step(Pop, at, at)
			at, _ = trail.Top()
			walls = cells[at]
		}
		move := &moves[walls>>4][throw]
		next := at + int(move.offset)
		cells[at] = walls &^ move.side
		// Reading the next cell before this one is marked keeps the read from waiting for the write.
		walls = cells[next] &^ (move.back | move.back<<4)
		markVisited(cells, cols, at)
		cells[next] = walls
		trail.Push(next)
		c.step(Push, at, next)
		at = next
	}
	markVisited(cells, cols, at)
}

// noteUnvisitedNeighbours puts in each cell's high bits the sides on which it has a neighbour.
// Keeping this note up to date lets the generator decide a step by reading one byte.
func noteUnvisitedNeighbours(m *Maze) {
	for y := range m.rows {
		row := m.Row(y)
		if 1 < y && y < m.rows-1 {
			copy(row, m.Row(1))
			continue
		}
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
	count := uint(len(cells))
	if left := uint(at - 1); left < count {
		cells[left] &^= Right << 4
	}
	if right := uint(at + 1); right < count {
		cells[right] &^= Left << 4
	}
	if below := uint(at - cols); below < count {
		cells[below] &^= Up << 4
	}
	if above := uint(at + cols); above < count {
		cells[above] &^= Down << 4
	}
}
