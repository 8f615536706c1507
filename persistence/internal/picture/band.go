package picture

import (
	"iter"

	"maze/model"
)

// Band is two lines of a picture that is being written: the line of posts above a row, and the row's
// own. In them a wall stands if either neighbour has it.
type Band struct {
	Y int // -1 for the last band, which has only the line of posts below the maze
	// Above and Row have their gaps open. They go on beyond the maze, without walls, to a multiple of
	// four cells.
	Above, Row []model.Walls
}

// HasWallAbove reports whether a wall stands above the cell in a column.
func (b *Band) HasWallAbove(x int) bool { return b.Row[x]&model.Up|b.Above[x]&model.Down != 0 }

// HasWallLeft reports whether a wall stands left of the cell in a column, which may be one past the last.
func (b *Band) HasWallLeft(x int) bool {
	walls := b.Row[x] & model.Left
	if x > 0 {
		walls |= b.Row[x-1] & model.Right
	}
	return walls != 0
}

// Bands yields a maze's bands from the top. Each is valid until the next.
func Bands(m *model.Maze, gaps []Gap) iter.Seq[*Band] {
	return func(yield func(*Band) bool) {
		length := 4 * (m.Cols()/4 + 1)
		band := &Band{Above: make([]model.Walls, length), Row: make([]model.Walls, length)}
		for y := m.Rows() - 1; y >= -1; y-- {
			band.Y = y
			band.Above, band.Row = band.Row, band.Above
			if y >= 0 {
				copy(band.Row, m.Row(y))
			} else {
				clear(band.Row)
			}
			for _, gap := range gaps {
				if gap.Cell.Y == y {
					band.Row[gap.Cell.X] &^= gap.Sides
				}
			}
			if !yield(band) {
				return
			}
		}
	}
}
