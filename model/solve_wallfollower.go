package model

import "slices"

// solveAlongWall walks with its right hand on the wall. In a perfect maze that takes it to every cell.
// With loops, its wall may never pass the exit. It then comes round to its first step again, and the
// result is nil.
func solveAlongWall(b *board, entry, exit int) []int {
	// The trail is the way from the entry to the walker, without the detours.
	trail := []int{entry}
	onTrail := make([]bool, b.size())
	onTrail[entry] = true
	b.visit(entry)
	b.step(Follow, entry, entry)

	const nowhere = -1
	previous, current := nowhere, entry
	for current != exit {
		ways := b.openNeighboursAround(current)
		if len(ways) == 0 || b.cancelled() {
			return nil
		}

		// Counter-clockwise, the way after the one that it came by is the first on its right.
		// The walk starts with way 0, as Index gives -1 for nowhere.
		turn := (slices.Index(ways, previous) + 1) % len(ways)
		if current == entry && turn == 0 && previous != nowhere {
			return nil
		}
		previous, current = current, ways[turn]
		if !b.isVisited(current) {
			b.visit(current)
		}
		b.step(Follow, previous, current)

		if !onTrail[current] {
			onTrail[current] = true
			trail = append(trail, current)
		}
		// If it is back on its trail, all since it was last here was a detour.
		for last := len(trail) - 1; trail[last] != current; last-- {
			onTrail[trail[last]] = false
			trail = trail[:last]
		}
	}
	return trail
}
