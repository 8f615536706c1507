// Tuned code: check_tuned.go's test of a maze with sound walls, in one pass from the bottom up.

package model

import "math/bits"

// rowsFormATree keeps the sets of one row, as Eller's algorithm does. A passage within a set closes
// a loop, and without a loop M*N-1 passages join every cell.
func rowsFormATree(m *Maze) bool {
	sets := newRings(m.cols)
	passages := 0
	for y := range m.rows {
		row := m.Row(y)
		// Going through the bits of a mask costs one wrongly guessed branch for 64 cells.
		for from := 0; from < len(row); from += 64 {
			open := cellsWith(row[from:], Right, false)
			passages += bits.OnesCount64(open)
			for ; open != 0; open &= open - 1 {
				x := from + bits.TrailingZeros64(open)
				if sets.joinedToRight(x) {
					return false
				}
				sets.joinToRight(x)
			}
		}
		passages += len(row)
		for from := 0; from < len(row); from += 64 {
			closed := cellsWith(row[from:], Up, true)
			passages -= bits.OnesCount64(closed)
			for ; closed != 0; closed &= closed - 1 {
				sets.detach(from + bits.TrailingZeros64(closed))
			}
		}
	}
	return passages == len(m.cells)-1
}

// cellsWith returns a bit for each of up to 64 cells: whether its wall on a side stands, or does not.
func cellsWith(cells []Walls, side Walls, standing bool) (mask uint64) {
	count := min(64, len(cells))
	shift := bits.TrailingZeros8(uint8(side)) & 7
	x := 0
	for ; x+8 <= count; x += 8 {
		// The product gathers the lowest bit of each byte in the highest byte.
		lowestBits := uint64(loadEight(cells[x:x+8:x+8]) >> shift & eightOf(1))
		mask |= lowestBits * 0x0102040810204080 >> 56 << (x & 63)
	}
	for ; x < count; x++ {
		mask |= uint64(cells[x]>>shift&1) << (x & 63)
	}
	if !standing {
		mask ^= 1<<count - 1
	}
	return mask
}
