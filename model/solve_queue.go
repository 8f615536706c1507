package model

import (
	"slices"

	"maze/model/queue"
)

// solveWithQueue is ECS 60's solver: part 2 of the handout. It grows a tree from the entry until the
// tree holds the exit. The queue makes it take nearer cells before farther ones, so the branch to the
// exit is a shortest path, and no cell is on it twice. The result is nil if there is no path.
//
// The board is new, with no cell visited, and (x,y) is its cell number y*N + x. Its step and cancelled
// are no part of the algorithm: one tells a viewer of a move between two cells, the other lets a user give up.
func solveWithQueue(b *board, entry, exit int) []int {
	// The tree is each visited cell's parent. The queue holds the leaves from which it can still grow.
	parent := make([]int, b.size())
	var leaves queue.Queue[int]

	// The tree starts at one end: the entry is its root.
	b.visit(entry)
	parent[entry] = entry
	leaves.Enqueue(entry)
	b.step(Enqueue, entry, entry)

	// It grows until it reaches the other end.
	for !b.isVisited(exit) {
		if leaves.Len() == 0 {
			return nil // the tree can grow no further
		}

		// The queue holds exactly one level of the tree. The children of its cells make the next.
		// A level is always finished, so that a viewer sees whole rings of cells at one distance.
		levelSize := leaves.Len()
		for range levelSize {
			if b.cancelled() {
				return nil
			}
			current, _ := leaves.Dequeue()
			b.step(Dequeue, parent[current], current)

			for _, child := range b.unvisitedOpenNeighbours(current) {
				b.visit(child)
				parent[child] = current
				leaves.Enqueue(child)
				b.step(Enqueue, current, child)
			}
		}
	}
	return branch(parent, entry, exit)
}

// branch returns the cells of a tree from its root to a leaf. Parents lead the other way, so it
// climbs from the leaf and turns the list round.
func branch(parent []int, root, leaf int) []int {
	var path []int
	for cell := leaf; cell != root; cell = parent[cell] {
		path = append(path, cell)
	}
	path = append(path, root)
	slices.Reverse(path)
	return path
}
