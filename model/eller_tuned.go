// The tuned twin of eller.go, for large rectangles that nobody watches.

package model

// ellerTuned keeps the sets in rings. A column that stays closed leaves its set, and what remains are
// the sets of the next row. So a column that finds itself alone is its set's last chance to open.
func ellerTuned(j *job, random random) {
	m := j.maze
	sets := newRings(m.cols)
	for y := range m.rows {
		row := m.Row(y)
		isTop := y == m.rows-1
		// A long row is taken in stretches, to look at the context between them.
		for from := 0; from < m.cols; from += reportEvery {
			to := min(from+reportEvery, m.cols-1)
			if j.cancelledAfter(to-from+1, y*m.cols+from) {
				return
			}
			random = joinStretch(row, from, to, isTop, sets, random)
		}
		if !isTop {
			random = openRow(row, m.Row(y+1), sets, random)
		}
	}
}

// joinStretch decides the right walls of some columns, and returns the source as it has moved on.
func joinStretch(row []Walls, from, to int, isTop bool, sets rings, random random) random {
	for x := from; x < to; x++ {
		if sets.joinedToRight(x) {
			continue
		}
		random = random.next()
		if isTop || random.scale(2) == 0 {
			sets.joinToRight(x)
			row[x] &^= Right
			row[x+1] &^= Left
		}
	}
	return random
}

// openRow decides the walls above a row, and returns the source as it has moved on.
func openRow(row, above []Walls, sets rings, random random) random {
	for x := range row {
		hasChoice := !sets.isAlone(x)
		tossed := random.next()
		if hasChoice {
			random = tossed
		}
		staysClosed := oneIf(hasChoice) & oneIf(tossed.scale(2) == 0)
		if staysClosed != 0 {
			sets.detach(x)
			continue
		}
		row[x] &^= Up
		above[x] &^= Down
	}
	return random
}
