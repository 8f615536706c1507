package model

import "maze/model/stack"

// backtracker is CS300's generator, and the numbers are those of the handout's steps for generating.
// It starts with every wall standing. Each cell but the first is entered through one wall, so M*N-1
// walls fall and exactly one way joins any two cells.
//
// The board is new, with no cell visited, and (x,y) is its cell number y*N + x. Its step and cancelled
// are no part of the algorithm: one tells a viewer of a move between two cells, the other lets a user give up.
func backtracker(b *board) {
	// Step 1: the stack, a linked list, is empty.
	var trail stack.Stack[int]

	// Step 2: (0,0) goes on it.
	b.visit(origin)
	trail.Push(origin)
	b.step(Push, origin, origin)

	// Step 7: steps 3 to 6 repeat while any cell is unvisited.
	for !b.allVisited() && !b.cancelled() {
		// Step 3: the way goes on from the cell on top. The stack cannot be empty, as a cell is popped
		// only when all around it are visited, and some cells are not.
		current, _ := trail.Top()
		unvisited := b.unvisitedNeighbours(current)

		// Step 6: at a dead end, go back one cell. The loop does so until the top has a way on.
		if len(unvisited) == 0 {
			trail.Pop()
			b.step(Pop, current, current)
			continue
		}

		// Step 4: of the walls with an unvisited cell behind them, take one by chance.
		next := b.pickAtRandom(unvisited)

		// Step 5: that wall falls, and the cell behind it goes on the stack.
		b.removeWall(current, next)
		b.visit(next)
		trail.Push(next)
		b.step(Push, current, next)
	}
}
