package model

import (
	"math"
	"slices"

	"maze/model/queue"
)

// solveWithDijkstra grows a tree as the queue solver does, but always takes the cell that is cheapest
// to reach. No step is free, so no later way to that cell can be cheaper, and the branch to the exit is
// a cheapest path. The result is nil if there is no path.
func solveWithDijkstra(b *board, entry, exit int) []int {
	// g is what the cheapest known way from the entry to each cell costs.
	g := slices.Repeat([]int{math.MaxInt}, b.size())
	parent := make([]int, b.size())
	var heap queue.Priority[int]

	g[entry] = 0
	parent[entry] = entry
	heap.Enqueue(entry, 0)
	b.step(Enqueue, entry, entry)

	for heap.Len() > 0 && !b.cancelled() {
		current, _ := heap.Dequeue()
		b.visit(current)
		b.step(Dequeue, parent[current], current)

		// Every cell that is cheaper to reach than the exit has now been tried.
		if current == exit {
			return branch(parent, entry, exit)
		}

		// A cell costs the same from every side, so the first way to it is never beaten, and it is in the
		// heap only once. With costs on the passages, a better way would have to lower its place there.
		for _, next := range b.unvisitedOpenNeighbours(current) {
			throughCurrent := g[current] + b.costOf(next)
			if throughCurrent < g[next] {
				g[next] = throughCurrent
				parent[next] = current
				heap.Enqueue(next, throughCurrent)
				b.step(Enqueue, current, next)
			}
		}
	}
	return nil
}
