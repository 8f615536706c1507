package model

// Outside tells a maze's outer wall from the walls around its holes, such as the inside of a letter O.
type Outside struct {
	maze     *Maze
	isMasked []bool // row by row, the masked places that are no hole; nil for a rectangle or a tile map
}

// Outside finds what lies outside the maze. It takes as long as a look at every cell.
func (m *Maze) Outside() Outside {
	o := Outside{maze: m}
	if m.IsRectangle() || m.isTiles {
		return o
	}
	o.isMasked = make([]bool, len(m.cells))
	var waiting []Cell
	reach := func(c Cell) {
		if m.At(c) == Masked && m.isOnGrid(c) && !o.isMasked[m.index(c)] {
			o.isMasked[m.index(c)] = true
			waiting = append(waiting, c)
		}
	}
	for at, walls := range m.cells {
		c := m.cell(at)
		if walls == Masked && m.isOnGrid(c) && o.SidesOf(c) != 0 {
			reach(c)
		}
		for len(waiting) > 0 {
			last := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			for side := range m.Sides(last).SidesAndSlants() {
				reach(m.Beside(last, side))
			}
		}
	}
	return o
}

// SidesOf returns the sides of a cell that face the outside.
func (o Outside) SidesOf(c Cell) (sides Walls) {
	m := o.maze
	for side := range m.Sides(c).SidesAndSlants() {
		beside := m.Beside(c, side)
		isOutside := !m.isOnGrid(beside) || o.isMasked != nil && o.isMasked[m.index(beside)]
		sides |= side.If(isOutside)
	}
	return sides
}
