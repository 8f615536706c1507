package model

import "maze/model/stack"

// solveWithStack is CS300's solver, and the numbers are those of the handout's steps for finding a
// path. The stack always holds the way from the entry to the cell on top, without its dead ends, so
// once the exit is on top it holds the path. The result is nil if there is none.
//
// The board is new, with no cell visited, and (x,y) is its cell number y*N + x. Its step and cancelled
// are no part of the algorithm: one tells a viewer of a move between two cells, the other lets a user give up.
func solveWithStack(b *board, entry, exit int) []int {
	// Step 1: the stack, a linked list, is empty.
	var trail stack.Stack[int]

	// Step 2: the entry goes on it.
	b.visit(entry)
	trail.Push(entry)
	b.step(Push, entry, entry)

	// Step 5: steps 3 and 4 repeat until the exit is on top. If the stack runs empty, no way leads there.
	for trail.Len() > 0 && !b.cancelled() {
		current, _ := trail.Top()
		if current == exit {
			return popPath(&trail)
		}

		// Step 3: the cell on top offers the ways on, to unvisited cells with no wall between.
		unvisited := b.unvisitedOpenNeighbours(current)

		// Step 4: at a dead end, go back one cell. The loop does so until the top has a way on.
		if len(unvisited) == 0 {
			trail.Pop()
			b.step(Pop, current, current)
			continue
		}

		// Step 3, continued: the first of those ways is taken.
		next := unvisited[0]
		b.visit(next)
		trail.Push(next)
		b.step(Push, current, next)
	}
	return nil
}

// popPath empties the stack into a path. The exit comes off first, so the path is filled from its end.
func popPath(trail *stack.Stack[int]) []int {
	path := make([]int, trail.Len())
	for i := len(path) - 1; i >= 0; i-- {
		path[i], _ = trail.Pop()
	}
	return path
}
