package model

import "maze/model/queue"

// solveWithAStar is Dijkstra's algorithm with a sense of direction. It always takes the cell with the
// lowest estimate: the cost so far, plus the steps to the exit if there were no walls. A step costs at
// least 1, so the estimate is never too high, and the branch to the exit is a cheapest path. The result
// is nil if there is no path.
func solveWithAStar(b *board, entry, exit int) []int {
	// candidate is one way in which a cell could join the tree.
	type candidate struct {
		cell, parent int
		cost         int // of the way from the entry
	}
	parent := make([]int, b.size())
	var candidates queue.Priority[candidate]

	// Among equal estimates the newest leaves first, so the search keeps to one promising way.
	enqueue := func(c candidate) {
		estimate := c.cost + b.fewestSteps(c.cell, exit)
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
			continue // it has joined by another way, which was no dearer
		}
		b.visit(best.cell)
		parent[best.cell] = best.parent
		b.step(Dequeue, best.parent, best.cell)

		for _, next := range b.unvisitedOpenNeighbours(best.cell) {
			enqueue(candidate{cell: next, parent: best.cell, cost: best.cost + b.costOf(next)})
		}
	}
	return branch(parent, entry, exit)
}
