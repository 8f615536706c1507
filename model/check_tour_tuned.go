// Tuned code: check_tuned.go's test of a thin maze with sound walls, which needs no memory.

package model

// tourIsComplete walks with one hand on the wall. That takes every passage once each way exactly if
// the passages form a tree, and a tree of M*N-1 passages holds every cell. The tour is walked from
// both its ends at once, which a processor does in the time of one; it is complete if the walkers
// meet face to face after half of it each.
func tourIsComplete(m *Maze) bool {
	cells := m.cells
	passages := 0
	for _, walls := range cells {
		passages += int(^walls&Right/Right + ^walls&Up/Up)
	}
	if passages != len(cells)-1 || cells[origin] == AllWalls {
		return len(cells) == 1
	}
	rightHand, leftHand := wallFollower(m, 1), wallFollower(m, 3)
	first := rightHand[cells[origin]]
	a, b := first, leftHand[cells[origin]]
	for step := 1; ; step++ {
		nextA := rightHand[(a.heading|int32(cells[a.at]))&63]
		nextB := leftHand[(b.heading|int32(cells[b.at]))&63]
		nextA.at += a.at
		nextB.at += b.at
		if nextA == first {
			return false // round too soon
		}
		if step == passages {
			const halfTurn = 2 << noteShift
			return a.at == b.at && nextA.heading == b.heading^halfTurn
		}
		a, b = nextA, nextB
	}
}

// walker has a heading of 0 to 3, clockwise from up, placed above the bits of a cell's walls.
type walker struct{ at, heading int32 }

// wallFollower gives, for each heading and set of walls, the move of a walker at index 0 that
// prefers a turn of some quarters clockwise.
func wallFollower(m *Maze, quarters int) (moves [4 << noteShift]walker) {
	clockwise, offsets := [4]Walls{Up, Right, Down, Left}, m.offsets()
	for i := range moves {
		for try := range 4 { // from turning back to the preferred turn; the last that is open wins
			heading := (i>>noteShift + 2 + try*quarters) % 4
			if side := clockwise[heading]; !Walls(i).has(side) {
				moves[i] = walker{int32(offsets[side]), int32(heading << noteShift)}
			}
		}
	}
	return moves
}
