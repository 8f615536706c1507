package model

// solveByFilling looks at the maze from above, and fills in every dead end but the entry and the exit.
// In a perfect maze only the path is left. Visited cells are filled. The result is nil if there is no path.
func solveByFilling(b *board, entry, exit int) []int {
	for start := range b.size() {
		// Filling a dead end can make one of the cell before it, so the filling runs along a corridor.
		cell := start
		for !b.isVisited(cell) && cell != entry && cell != exit {
			if b.cancelled() {
				return nil
			}
			waysOut := b.unvisitedOpenNeighbours(cell)
			if len(waysOut) > 1 {
				break
			}
			b.visit(cell)
			b.step(Fill, cell, cell)
			if len(waysOut) == 1 {
				cell = waysOut[0]
			}
		}
	}

	// A loop has no dead end, so it is left too. The stack solver finds a way through whatever is left.
	return solveWithStack(b, entry, exit)
}
