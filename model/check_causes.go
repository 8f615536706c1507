package model

import "slices"

// CauseTransposed is the cause of a maze's faults when x holds the row and y the column.
// It also explains a header that seems to have M and N swapped.
const CauseTransposed = "x and y are swapped; x is the column and y is the row"

// mistake is something that a program does wrong in every cell.
type mistake struct {
	cause      string
	inverted   bool  // walls and passages are swapped
	swapped    Walls // a pair of opposite sides that are swapped
	transposed bool  // x and y are swapped
}

var commonMistakes = []mistake{
	{cause: "0 and 1 are inverted; 1 means a wall", inverted: true},
	{cause: "u and d are swapped, or y is counted from the top; u faces y+1", swapped: Up | Down},
	{cause: "l and r are swapped; r faces x+1", swapped: Left | Right},
	{cause: CauseTransposed, transposed: true},
	{
		cause:      "x and y are swapped, and rows are counted from the top; x is the column, and row 0 is at the bottom",
		swapped:    Up | Down,
		transposed: true,
	},
}

// explains reports whether undoing the mistake leaves a perfect maze.
func (k mistake) explains(m *Maze) bool {
	rows, cols := m.rows, m.cols
	if k.transposed {
		rows, cols = cols, rows
	}
	return readsAsPerfect(rows, cols, func(c Cell) Walls {
		if k.transposed {
			c = Cell{c.Y, c.X}
		}
		walls := m.At(c)
		if k.inverted {
			walls ^= AllWalls
		}
		unchanged := walls &^ k.swapped
		return unchanged | (walls & k.swapped).Opposite()
	})
}

// likelyCause names the one mistake that explains a maze's faulty walls. It returns "" if there is none.
func likelyCause(m *Maze, faults int) string {
	if slices.Contains(m.cells, Missing) {
		return ""
	}
	for _, mistake := range commonMistakes {
		if mistake.explains(m) {
			return mistake.cause
		}
	}
	// A few disputed walls are better shown one by one.
	tooManyToList := faults > 2*listedPerCode
	if tooManyToList && readsAsPerfect(m.rows, m.cols, m.sureWalls) {
		return "a wall is knocked down in one cell only; its neighbour must lose it too"
	}
	return ""
}

// sureWalls returns the walls of a cell that no neighbour disputes.
func (m *Maze) sureWalls(c Cell) (walls Walls) {
	for side := range AllWalls.Sides() {
		walls |= side.If(m.surelyWalled(c, side))
	}
	return walls
}

// readsAsPerfect reports whether wallsOf describes a perfect maze. The maze grows a cell at a time
// until the first gap or disputed wall, so a wrong guess costs little.
func readsAsPerfect(rows, cols int, wallsOf func(Cell) Walls) bool {
	m := &Maze{rows: rows, cols: cols}
	for at := range rows * cols {
		cell := m.cell(at)
		walls := wallsOf(cell)
		gaps := m.Border(cell) &^ walls
		if gaps != 0 {
			return false
		}
		towardEarlierCells := m.innerSides(cell) & (Left | Down)
		for side := range towardEarlierCells.Sides() {
			neighbour := m.At(cell.Next(side))
			if walls.has(side) != neighbour.has(side.Opposite()) {
				return false
			}
		}
		m.cells = append(m.cells, walls)
	}
	return isPerfect(m)
}
