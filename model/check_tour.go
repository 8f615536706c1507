package model

// tourIsComplete decides quickly whether a maze with sound walls is perfect. It walks with one hand
// on the wall until it is back at the start. That walk takes every passage once each way exactly if
// the passages form a tree, and a tree of M*N-1 passages holds every cell.
func tourIsComplete(m *Maze) bool {
	passages := 0
	for _, walls := range m.cells {
		passages += int(^walls&Right/Right + ^walls&Up/Up)
	}
	if passages != len(m.cells)-1 || passages == 0 || m.cells[0] == AllWalls {
		return passages == 0 && len(m.cells) == 1
	}
	// For each heading and set of walls: the first way out, of right, ahead, left and back.
	clockwise, offset := [4]Walls{Up, Right, Down, Left}, m.offsets()
	var moves [4 << 4]struct{ heading, offset int32 }
	for i := range moves {
		for turn := range 4 {
			if heading := (i>>4 + 2 + turn) % 4; Walls(i)&clockwise[heading] == 0 {
				moves[i].heading, moves[i].offset = int32(heading<<4), int32(offset[clockwise[heading]])
			}
		}
	}
	cells, first := m.cells, moves[m.cells[0]]
	at, heading, steps := first.offset, first.heading, 0
	for {
		move := moves[(heading|int32(cells[at]))&63]
		if at, heading, steps = at+move.offset, move.heading, steps+1; at == first.offset && heading == first.heading {
			return steps == 2*passages
		}
	}
}
