// Tuned code: Maze.CanStep for every side of every cell, eight cells at a time.

package model

// passagesOfRow writes into open, for each cell of a row, the sides through which CanStep holds.
func (m *Maze) passagesOfRow(y int, open []Walls) {
	// At the border any row will do for a neighbour, since inner masks that side off.
	row, above, below := m.Row(y), m.Row(min(y+1, m.rows-1)), m.Row(max(y-1, 0))
	inner := eightOf(Left | Right | Down.If(y > 0) | Up.If(y < m.rows-1))

	open[0] = m.passagesOfCell(Cell{0, y})
	x := 1
	for ; x+8 < len(row); x += 8 {
		ten := row[x-1 : x+9 : x+9]
		fromLeft := openSides(loadEight(ten)) & eightOf(Right)
		fromAbove := openSides(loadEight(above[x:x+8:x+8])) & eightOf(Down)
		fromRight := openSides(loadEight(ten[2:])) & eightOf(Left)
		fromBelow := openSides(loadEight(below[x:x+8:x+8])) & eightOf(Up)
		facing := (fromLeft|fromAbove)>>1 | (fromRight|fromBelow)<<1
		storeEight(open[x:x+8:x+8], openSides(loadEight(ten[1:]))&facing&inner)
	}
	for ; x < len(row); x++ {
		open[x] = m.passagesOfCell(Cell{x, y})
	}
}

// passagesOfCell is the same for one cell, with no branch on its walls.
func (m *Maze) passagesOfCell(c Cell) Walls {
	open := func(walls Walls) Walls { return (^walls).If(!walls.has(Missing)) }
	facing := open(m.At(Cell{c.X - 1, c.Y}))&Right |
		open(m.At(Cell{c.X + 1, c.Y}))&Left |
		open(m.At(Cell{c.X, c.Y + 1}))&Down |
		open(m.At(Cell{c.X, c.Y - 1}))&Up
	return open(m.At(c)) & facing.Opposite()
}

// openSides gives the sides without a wall for eight cells. A missing cell has none.
func openSides(walls eight) eight {
	oneIfMissing := (walls & eightOf(Missing)) / eight(Missing)
	return ^(walls | oneIfMissing*eight(AllWalls))
}
