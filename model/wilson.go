package model

// A random walk needs about L*L steps to cross L cells, however narrow the maze is.
const wilsonLongestSide = 20_000

// wilson walks at random from a cell outside the maze until it meets the maze, then carves that
// walk without its loops. Every perfect maze is equally likely.
func wilson(c *carver) {
	cells := c.maze.cells
	root := c.maze.index(Cell{c.maze.cols / 2, c.maze.rows / 2})
	inMaze := func(at int) bool { return cells[at]&AllWalls != AllWalls || at == root }
	c.step(Carve, root, root)

	done := 1
	for start := range cells {
		// Each cell notes the side by which the walk last left it, and that erases the loops.
		for at, cell := start, c.maze.cell(start); !inMaze(at); {
			if c.cancelled(done) {
				return
			}
			side := c.random.side(AllWalls &^ c.maze.Border(cell))
			cells[at] = AllWalls | side<<4
			c.step(Walk, at, at+c.offset[side])
			at, cell = at+c.offset[side], cell.Next(side)
		}
		for at := start; cells[at]>>4 != 0; done++ {
			side := cells[at] >> 4
			cells[at] &= AllWalls
			next := c.carve(at, side)
			c.step(Carve, next, at)
			at = next
		}
	}
}
