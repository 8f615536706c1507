package model

// numbering gives a maze's cells the numbers from 0, row by row, with no gap for what is masked.
type numbering struct {
	of *Maze
	// In a rectangle, (x,y) has the number y*N + x, and these tables are nil.
	indexes    []int32 // by number: the index into the maze's cells
	numbers    []int32 // by index
	hasTunnels bool
}

func newNumbering(m *Maze) numbering {
	n := numbering{of: m}
	if m.IsRectangle() {
		return n
	}
	n.indexes = make([]int32, 0, m.CellCount())
	n.numbers = make([]int32, len(m.cells))
	for at, walls := range m.cells {
		if walls != Masked {
			n.numbers[at] = int32(len(n.indexes))
			n.indexes = append(n.indexes, int32(at))
			n.hasTunnels = n.hasTunnels || walls.IsCrossing()
		}
	}
	return n
}

func (n *numbering) isRectangle() bool { return n.numbers == nil }

// size returns the number of cells.
func (n *numbering) size() int {
	if n.isRectangle() {
		return len(n.of.cells)
	}
	return len(n.indexes)
}

// place returns where the cell with a number is.
func (n *numbering) place(cell int) Cell {
	if n.isRectangle() {
		return n.of.cell(cell)
	}
	return n.of.cell(int(n.indexes[cell]))
}

// number returns the number of a cell that the maze contains.
func (n *numbering) number(c Cell) int {
	if n.isRectangle() {
		return n.of.index(c)
	}
	return int(n.numbers[n.of.index(c)])
}
