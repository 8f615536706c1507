// Tuned code: the twin of check.go for a maze that is perfect, as most are. It only says yes or no.

package model

// isPerfect reports whether Check would find nothing.
func isPerfect(m *Maze) bool {
	if !wallsAreSound(m) {
		return false
	}
	// The scan has a cost for each row and needs memory for each column.
	const shortestScannedSide = 16
	if min(m.rows, m.cols) < shortestScannedSide {
		return tourIsComplete(m)
	}
	return rowsFormATree(m)
}

// wallsAreSound reports whether no cell is missing, the border is closed, and neighbours agree.
func wallsAreSound(m *Maze) bool {
	var faults eight
	bottom, top := m.Row(0), m.Row(m.rows-1)
	for x := range bottom {
		faults |= eight(^bottom[x]&Down | ^top[x]&Up | top[x]&Missing)
	}
	cells, cols := m.cells, m.cols
	for first := 0; first < len(cells); first += cols {
		faults |= eight(^cells[first]&Left | ^cells[first+cols-1]&Right)
	}
	// With the border closed, the end of a row agrees with the start of the next, so rows need no care.
	at := 0
	for ; at+cols+8 <= len(cells); at += 8 {
		facing := loadEight(cells[at+1:])&eightOf(Left)<<1 | loadEight(cells[at+cols:])&eightOf(Down)>>1
		faults |= loadEight(cells[at:])&eightOf(Right|Up|Missing) ^ facing
	}
	for ; at+1 < len(cells); at++ {
		faults |= eight(cells[at]&(Right|Missing) ^ cells[at+1]&Left<<1)
		if at+cols < len(cells) {
			faults |= eight(cells[at]&Up ^ cells[at+cols]&Down>>1)
		}
	}
	return faults == 0
}
