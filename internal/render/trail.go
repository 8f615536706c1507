package render

import (
	"iter"

	"maze/model"
)

// A flood of jumps would hide the maze.
const mostJumps = 200

// onTrail marks a cell of the trail that may be linked to no neighbour.
const onTrail model.Walls = 1 << 4

// Trail is one or more paths, indexed by place, so that a frame pays only for what is in view.
type Trail struct {
	paths []model.Path
	jumps [][2]model.Cell
	// In levels[0], each cell has the sides by which the trail leaves it. Each further level halves
	// the last in both directions, and only says where the trail passes.
	levels []trailLevel
}

// NewTrail indexes paths in a maze. Their steps may jump, and may leave the maze.
func NewTrail(m *model.Maze, paths ...model.Path) *Trail {
	rows, cols := m.Rows(), m.Cols()
	t := &Trail{paths: paths, levels: []trailLevel{newTrailLevel(rows, cols)}}
	for rows*cols > 1 {
		rows, cols = (rows+1)/2, (cols+1)/2
		t.levels = append(t.levels, newTrailLevel(rows, cols))
	}
	for _, path := range paths {
		for i, cell := range path {
			if !m.Contains(cell) {
				continue
			}
			before, after := path[max(i-1, 0)], path[min(i+1, len(path)-1)]
			back := cell.SideTo(before)
			t.add(cell, back|cell.SideTo(after))
			isJump := back == 0 && before != cell && m.Contains(before)
			if isJump && len(t.jumps) < mostJumps {
				t.jumps = append(t.jumps, [2]model.Cell{before, cell})
			}
		}
	}
	return t
}

func (t *Trail) add(c model.Cell, links model.Walls) {
	for shift := range t.levels {
		block := t.levels[shift].block(c.X>>shift, c.Y>>shift)
		if shift > 0 && *block != 0 {
			return // and so are all the levels above
		}
		*block |= onTrail | links
	}
}

const blocksPerPage = 2048

// trailLevel is a grid of blocks, row by row. It is cut into pages that are made only where the trail
// passes, so a short trail in a huge maze costs little.
type trailLevel struct {
	rows, cols int
	pages      []*[blocksPerPage]model.Walls
}

func newTrailLevel(rows, cols int) trailLevel {
	return trailLevel{rows, cols, make([]*[blocksPerPage]model.Walls, rows*cols/blocksPerPage+1)}
}

func (l *trailLevel) block(x, y int) *model.Walls {
	index := uint(y*l.cols + x)
	page := &l.pages[index/blocksPerPage]
	if *page == nil {
		*page = new([blocksPerPage]model.Walls)
	}
	return &(*page)[index%blocksPerPage]
}

// stretches yields the parts of row y, from one column up to another, that lie in pages of the trail.
// With each comes the column at which it begins.
func (l *trailLevel) stretches(y, fromX, toX int) iter.Seq2[int, []model.Walls] {
	return func(yield func(int, []model.Walls) bool) {
		for x := fromX; x < toX; {
			index := y*l.cols + x
			page, start := l.pages[index/blocksPerPage], index%blocksPerPage
			length := min(toX-x, blocksPerPage-start)
			if page != nil && !yield(x, page[start:start+length]) {
				return
			}
			x += length
		}
	}
}
