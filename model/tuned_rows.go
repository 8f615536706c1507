// The tuned twins of the binary tree and of Sidewinder.

package model

// binaryTreeTuned looks the side up, where the plain form lists the neighbours.
func binaryTreeTuned(j *job, random random) {
	m := j.maze
	cells, offsets := m.cells, m.offsets()
	x := 0
	for at := origin + 1; at < len(cells); at++ {
		if j.cancelledAfter(1, at) {
			return
		}
		x++
		if x == m.cols {
			x = 0
		}
		earlier := Left.If(x > 0) | Down.If(at >= m.cols)
		side := sideByThrow[earlier][random.below(dieFaces)]
		cells[at] &^= side
		cells[at+offsets[side]] &^= side.Opposite()
	}
}

// sidewinderTuned does not branch on the coin. It works out both outcomes at every cell, and multiplies
// each by 1 if it has come about, and by 0 if not.
func sidewinderTuned(j *job, source random) {
	m := j.maze
	first, last := m.Row(0), m.cols-1
	for x := range last {
		first[x] &^= Right
		first[x+1] &^= Left
	}
	for y := 1; y < m.rows; y++ {
		row, below := m.Row(y), m.Row(y-1)
		runStart := 0
		for x := range last {
			if j.cancelledAfter(1, y*m.cols+x) {
				return
			}
			coin := source.next()
			pick := coin.next()
			die := pick.next() // the plain form throws it, though a square has only one cell below
			goesOn := coin.scale(2)
			ends := 1 - goesOn
			door := runStart + pick.scale(x-runStart+1)

			row[door] &^= Down * Walls(ends)
			below[door] &^= Up * Walls(ends)
			row[x] &^= Right * Walls(goesOn)
			row[x+1] &^= Left * Walls(goesOn)
			runStart += ends * (x + 1 - runStart)
			source = coin + random(ends)*(die-coin)
		}
		// The row's last run ends without a toss.
		door := runStart + source.below(last-runStart+1)
		source = source.next()
		row[door] &^= Down
		below[door] &^= Up
		if j.cancelledAfter(1, y*m.cols+last) {
			return
		}
	}
}
