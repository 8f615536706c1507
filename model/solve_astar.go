package model

import "maze/model/queue"

// solveWithAStar grows a tree as the queue solver does, but always takes the cell with the lowest
// estimate: the steps so far, plus the steps to the exit if there were no walls. The estimate is never
// too high, so the branch to the exit is a shortest path. The result is nil if there is no path.
func solveWithAStar(b *board, entry, exit int) []int {
	// candidate is one way in which a cell could join the tree.
	type candidate struct {
		cell, parent int
		steps        int // from the entry
	}
	parent := make([]int, b.size())
	var candidates queue.Priority[candidate]

	// Among equal estimates the newest leaves first, so the search keeps to one promising way.
	enqueue := func(c candidate) {
		estimate := c.steps + b.fewestSteps(c.cell, exit)
		candidates.Enqueue(c, estimate)
		b.step(Enqueue, c.parent, c.cell)
	}
	enqueue(candidate{cell: entry, parent: entry})

	for !b.isVisited(exit) {
		if candidates.Len() == 0 || b.cancelled() {
			return nil
		}
		best, _ := candidates.Dequeue()
		if b.isVisited(best.cell) {
			continue // it has joined by another way, which was no longer
		}
		b.visit(best.cell)
		parent[best.cell] = best.parent
		b.step(Dequeue, best.parent, best.cell)

		for _, next := range b.unvisitedOpenNeighbours(best.cell) {
			enqueue(candidate{cell: next, parent: best.cell, steps: best.steps + 1})
		}
	}
	return branch(parent, entry, exit)
}
