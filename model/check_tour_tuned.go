package model

// tourIsComplete decides quickly whether a maze with sound walls is perfect. A walk with one hand on
// the wall takes every passage once each way exactly if the passages form a tree, and a tree of M*N-1
// passages holds every cell. The tour is walked from both its ends at once, which a processor does
// in the time of one; it is complete if the walkers meet face to face after half of it each.
func tourIsComplete(m *Maze) bool {
	passages := 0
	for _, walls := range m.cells {
		passages += int(^walls&Right/Right + ^walls&Up/Up)
	}
	if passages != len(m.cells)-1 || m.cells[0] == AllWalls {
		return len(m.cells) == 1
	}
	cells, rightHand, leftHand := m.cells, wallFollower(m, 1), wallFollower(m, 3)
	first := rightHand[cells[0]]
	a, b := first, leftHand[cells[0]]
	for step := 1; ; step++ {
		nextA, nextB := rightHand[(a.heading|int32(cells[a.at]))&63], leftHand[(b.heading|int32(cells[b.at]))&63]
		nextA.at, nextB.at = nextA.at+a.at, nextB.at+b.at
		if nextA == first {
			return false // round too soon
		}
		if step == passages {
			return a.at == b.at && nextA.heading == b.heading^2<<4
		}
		a, b = nextA, nextB
	}
}

// walker has a heading of 0 to 3, clockwise from up, placed above the bits of a cell's walls.
type walker struct{ at, heading int32 }

// wallFollower gives, for each heading and set of walls, the move of a walker at index 0 that
// prefers a turn of some quarters clockwise.
func wallFollower(m *Maze, quarters int) (moves [4 << 4]walker) {
	clockwise, offset := [4]Walls{Up, Right, Down, Left}, m.offsets()
	for i := range moves {
		for try := range 4 { // from turning back to the preferred turn; the last that is open wins
			if heading := (i>>4 + 2 + try*quarters) % 4; Walls(i)&clockwise[heading] == 0 {
				moves[i] = walker{int32(offset[clockwise[heading]]), int32(heading << 4)}
			}
		}
	}
	return moves
}
