// The tuned twin of prim.go, for large rectangles that nobody watches.

package model

// primTuned keeps its marks above a cell's walls, so that a cell costs one miss of the cache.
func primTuned(j *job, random random) {
	const inFrontier, inMaze = 1 << noteShift, 2 << noteShift
	m := j.maze
	cells, offsets := m.cells, m.offsets()
	frontier := []int32{int32(random.below(len(cells)))}

	for done := 0; len(frontier) > 0; done++ {
		if j.cancelledAfter(1, done) {
			return
		}
		pick := random.below(len(frontier))
		last := len(frontier) - 1
		at := int(frontier[pick])
		frontier[pick] = frontier[last]
		frontier = frontier[:last]

		var toMaze, toUntouched Walls
		for side := range m.innerSides(m.cell(at)).Sides() {
			neighbour := cells[at+offsets[side&AllWalls]]
			toMaze |= side.If(neighbour.has(inMaze))
			toUntouched |= side.If(!neighbour.has(inMaze | inFrontier))
		}
		if toMaze != 0 {
			side := sideByThrow[toMaze][random.below(dieFaces)]
			cells[at] &^= side
			cells[at+offsets[side]] &^= side.Opposite()
		}
		cells[at] |= inMaze

		for side := range toUntouched.Sides() {
			next := at + offsets[side&AllWalls]
			cells[next] |= inFrontier
			frontier = append(frontier, int32(next))
		}
	}
	for at := range cells {
		cells[at] &= AllWalls
	}
}
