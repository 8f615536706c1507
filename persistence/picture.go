package persistence

import (
	"fmt"

	"maze/internal/render"
	"maze/model"
)

// What all picture formats share: gaps in the outer wall and marks give the entry and the exit.

// Marks that a picture's floor may bear.
const (
	entryMarks = "Ss"
	exitMarks  = "EeGgFfXx"
	pathMarks  = "Oo*."
)

// closeGaps mends the outer wall of a maze read from a picture. The first and last gap, in reading
// order, are the entry and exit unless marks have said otherwise.
func (d *Document) closeGaps() {
	m := d.Maze
	var first, last model.Cell
	gaps := 0
	for y := m.Rows() - 1; y >= 0; y-- {
		step := 1
		if y > 0 && y < m.Rows()-1 {
			step = max(1, m.Cols()-1)
		}
		for x := 0; x < m.Cols(); x += step {
			if c := (model.Cell{X: x, Y: y}); m.Border(c)&^m.At(c) != 0 {
				m.Row(y)[x] |= m.Border(c)
				if last, gaps = c, gaps+1; gaps == 1 {
					first = c
				}
			}
		}
	}
	if gaps > 2 {
		d.note(model.CodeFormat, 0, "the outer wall is open at %d cells; only an entry and an exit are kept", gaps)
	}
	for _, gap := range []*model.Cell{&first, &last}[:min(gaps, 2)] {
		switch taken := d.Entry != nil && *d.Entry == *gap || d.Exit != nil && *d.Exit == *gap; {
		case taken:
		case d.Entry == nil:
			d.Entry = gap
		case d.Exit == nil:
			d.Exit = gap
		}
	}
}

// mark takes the first entry mark and the first exit mark.
func (d *Document) mark(c model.Cell, mark byte) {
	if isIn(entryMarks, mark) && d.Entry == nil {
		d.Entry = &c
	} else if isIn(exitMarks, mark) && d.Exit == nil {
		d.Exit = &c
	}
}

func isIn(set string, b byte) bool {
	for i := range len(set) {
		if set[i] == b {
			return true
		}
	}
	return false
}

// glyphs are the characters of a picture that is 2N+1 wide and 2M+1 high.
type glyphs struct{ post, level, upright byte }

// writeGrid writes such a picture, with the outer wall open on some sides of some cells and with
// floor giving the character in each cell.
func writeGrid(out *output, m *model.Maze, g glyphs, gaps map[model.Cell]model.Walls, floor func(model.Cell) byte) {
	level, upright := [2]byte{' ', g.level}, [2]byte{' ', g.upright}
	// As in every picture, a wall stands if either neighbour has it.
	wall := func(c model.Cell, side model.Walls) int {
		next := c.Next(side)
		walls := m.At(c) | m.At(next).Opposite()
		if !m.Contains(c) || !m.Contains(next) {
			walls &^= gaps[c] | gaps[next].Opposite()
		}
		return int(walls & side / side)
	}
	for y := m.Rows() - 1; y >= -1; y-- {
		for x := range m.Cols() {
			out.buffer = append(out.buffer, g.post, level[wall(model.Cell{X: x, Y: y}, model.Up)])
		}
		if out.buffer = append(out.buffer, g.post, '\n'); y < 0 {
			return
		}
		for x := range m.Cols() {
			c := model.Cell{X: x, Y: y}
			out.buffer = append(out.buffer, upright[wall(c, model.Left)], floor(c))
		}
		out.buffer = append(out.buffer, upright[wall(model.Cell{X: m.Cols(), Y: y}, model.Left)], '\n')
		if out.full() && !out.flush(m.Rows()-y, m.Rows()) {
			return
		}
	}
}

func gapsAt(m *model.Maze, ends *model.Ends) map[model.Cell]model.Walls {
	if ends == nil {
		return nil
	}
	return map[model.Cell]model.Walls{ends.Entry: render.Opening(m, ends.Entry), ends.Exit: render.Opening(m, ends.Exit)}
}

// floorWith returns the floor of a picture that has a mark on each cell of a path.
func floorWith(m *model.Maze, path model.Path, mark byte) func(model.Cell) byte {
	if len(path) == 0 {
		return func(model.Cell) byte { return ' ' }
	}
	marked := make([]bool, m.Rows()*m.Cols())
	for _, c := range path {
		if m.Contains(c) {
			marked[c.Y*m.Cols()+c.X] = true
		}
	}
	return func(c model.Cell) byte {
		if marked[c.Y*m.Cols()+c.X] {
			return mark
		}
		return ' '
	}
}

// charAt reads a line as if editors had not trimmed the spaces from its end.
func charAt(line []byte, column int) byte {
	if column < len(line) {
		return line[column]
	}
	return ' '
}

// mostPictureLines is enough for a million rows. Each line takes some memory, however short it is.
const mostPictureLines = 2_000_001

var errTooManyLines = fmt.Errorf("the picture is %w: as text it may have 2,000,001 lines", model.ErrTooLarge)

// textRow is a line of a picture.
type textRow struct {
	number int
	text   []byte
}
