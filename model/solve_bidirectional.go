package model

import (
	"slices"

	"maze/model/queue"
)

// solveFromBothEnds grows two trees as the queue solver grows one: from the entry and from the exit.
// They share the queue, so they take turns, a level each, and where they first touch lies a shortest
// path. The result is nil if they never do.
func solveFromBothEnds(b *board, entry, exit int) []int {
	parent := make([]int, b.size())
	isExitSide := make([]bool, b.size())
	var leaves queue.Queue[int]

	add := func(from, cell int) {
		b.visit(cell)
		parent[cell] = from
		isExitSide[cell] = isExitSide[from]
		leaves.Enqueue(cell)
		b.step(Enqueue, from, cell)
	}
	add(entry, entry)
	if entry == exit {
		return []int{entry}
	}
	isExitSide[exit] = true
	add(exit, exit)

	for leaves.Len() > 0 && !b.cancelled() {
		current, _ := leaves.Dequeue()
		b.step(Dequeue, parent[current], current)

		for _, next := range b.openNeighbours(current) {
			if !b.isVisited(next) {
				add(current, next)
				continue
			}
			if isExitSide[next] == isExitSide[current] {
				continue
			}

			// The trees touch. The path is the entry's branch, and then the exit's branch backward.
			near, far := current, next
			if isExitSide[current] {
				near, far = next, current
			}
			b.step(Meet, near, far)
			secondHalf := branch(parent, exit, far)
			slices.Reverse(secondHalf)
			return slices.Concat(branch(parent, entry, near), secondHalf)
		}
	}
	return nil
}
