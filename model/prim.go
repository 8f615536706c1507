package model

// prim grows the maze from a random cell. The frontier holds the cells that touch the maze; one of
// them, taken at random, is joined to a random neighbour in the maze.
func prim(c *carver) {
	const inFrontier, inMaze = 1 << 4, 1 << 5
	cells := c.maze.cells
	frontier := []int{c.random.below(len(cells))}

	for done := 0; len(frontier) > 0 && !c.cancelledAt(done); done++ {
		pick, last := c.random.below(len(frontier)), len(frontier)-1
		at := frontier[pick]
		frontier[pick], frontier = frontier[last], frontier[:last]

		var toMaze, toFresh Walls
		for side := range c.inner(at).Sides() {
			notes := cells[at+c.offset[side]] &^ AllWalls
			toMaze |= side.If(notes&inMaze != 0)
			toFresh |= side.If(notes == 0)
		}
		from := at
		if toMaze != 0 {
			from = c.carve(at, c.random.side(toMaze))
		}
		cells[at] |= inMaze
		c.step(Carve, from, at)

		for side := range toFresh.Sides() {
			next := at + c.offset[side]
			cells[next] |= inFrontier
			frontier = append(frontier, next)
			c.step(Frontier, at, next)
		}
	}
	for at := range cells {
		cells[at] &= AllWalls
	}
}
