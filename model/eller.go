package model

import "maze/model/unionfind"

// eller builds one row at a time and remembers only which cells of that row are connected. It joins
// some neighbours of different sets, then opens each set upward at least once. The top row joins all.
func eller(c *carver) {
	rows, cols := c.maze.rows, c.maze.cols
	sets, above := unionfind.New(cols), unionfind.New(cols)
	// For each root: its cells still to be decided, and a column in which it is already open upward.
	undecided, opening := make([]int32, cols), make([]int32, cols)

	for y := range rows {
		first, top := y*cols, y == rows-1
		for x := range cols - 1 {
			if c.cancelled(first + x) {
				return
			}
			if a, b := sets.Find(x), sets.Find(x+1); a == b {
				c.step(Keep, first+x, first+x+1)
			} else if top || c.random.below(2) == 0 {
				sets.Union(a, b)
				c.step(Join, first+x, c.carve(first+x, Right))
			}
		}
		if top || c.cancelled(first) {
			return
		}
		for x := range cols {
			undecided[sets.Find(x)]++
			opening[x] = -1
		}
		for x := range cols {
			root := sets.Find(x)
			undecided[root]--
			if lastChance := undecided[root] == 0 && opening[root] < 0; !lastChance && c.random.below(2) == 0 {
				continue
			}
			c.step(Join, first+x, c.carve(first+x, Up))
			if opening[root] >= 0 {
				above.Union(above.Find(int(opening[root])), x)
			}
			opening[root] = int32(x)
		}
		sets, above = above, sets
		above.Reset()
	}
}
