// The tuned twin of wilson.go, for large rectangles that nobody watches.

package model

// wilsonTuned needs no memory beside the maze. A cell outside the maze has a note of the sides on
// which it has a neighbour, and in place of its walls the side by which the walk last left it.
// A cell in the maze has its walls and no note.
func wilsonTuned(j *job, random random) {
	m := j.maze
	cells, offsets := m.cells, m.offsets()
	noteNeighbours(m)
	cells[m.index(Cell{m.cols / 2, m.rows / 2})] = AllWalls

	done := 1
	for start := range cells {
		for at := start; cells[at].note() != 0; {
			if j.cancelledAfter(1, done) {
				return
			}
			inner := cells[at].note()
			throw := random.below(dieFaces)
			side := sideByThrow[AllWalls][throw]
			if inner != AllWalls { // a branch, so that most steps need not wait for the cell to be read
				side = sideByThrow[inner][throw]
			}
			cells[at] = inner.asNote() | side
			at += offsets[side&AllWalls]
		}

		at, back := start, Walls(0)
		for cells[at].note() != 0 {
			side := cells[at] & AllWalls
			cells[at] = AllWalls &^ (side | back)
			at += offsets[side]
			back = side.Opposite()
			done++
		}
		cells[at] &^= back
	}
}
