package render

import (
	"iter"
	"math"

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
	links trailLevel // for each cell, the sides by which the trail leaves it
	// levels say where on the plane the trail passes. The first has a block for each square as wide as
	// a corridor, and each further level halves the last in both directions.
	levels []trailLevel
}

// NewTrail indexes paths in a maze. Their steps may jump, and may leave the maze.
func NewTrail(m *model.Maze, paths ...model.Path) *Trail {
	t := &Trail{paths: paths, links: newTrailLevel(m.Rows(), m.Cols())}
	extent := m.Layout().Extent()
	rows, cols := int(math.Ceil(extent.Y)), int(math.Ceil(extent.X))
	t.levels = []trailLevel{t.links}
	if !m.IsRectangle() {
		t.levels[0] = newTrailLevel(rows, cols)
	}
	for rows*cols > 1 {
		rows, cols = (rows+1)/2, (cols+1)/2
		t.levels = append(t.levels, newTrailLevel(rows, cols))
	}
	for _, path := range paths {
		for i, cell := range path {
			if !m.Contains(cell) {
				continue
			}
			in, out := linksOf(m, path, i)
			*t.links.block(cell.X, cell.Y) |= onTrail | in | out
			t.pass(m, cell)
			before := path[max(i-1, 0)]
			if !m.IsRectangle() && in != 0 && m.Beside(cell, in) != before {
				t.pass(m, cell.Next(in)) // from afar, a tunnel leaves no gap
			}
			isJump := in == 0 && before != cell && m.Contains(before)
			if isJump && len(t.jumps) < mostJumps {
				t.jumps = append(t.jumps, [2]model.Cell{before, cell})
			}
		}
	}
	return t
}

// linksOf returns the sides by which a cell of a path touches the one before and the one after, or 0.
func linksOf(m *model.Maze, path model.Path, i int) (in, out model.Walls) {
	cell, before, after := path[i], path[max(i-1, 0)], path[min(i+1, len(path)-1)]
	if m.IsRectangle() {
		return cell.SideTo(before), cell.SideTo(after)
	}
	return m.SideTo(cell, before), m.SideTo(cell, after)
}

// pass notes in the levels that the trail passes a cell.
func (t *Trail) pass(m *model.Maze, c model.Cell) {
	x, y := c.X, c.Y
	if !m.IsRectangle() {
		centre := m.Centre(c)
		x, y = int(centre.X), int(centre.Y)
	}
	for shift := range t.levels {
		block := t.levels[shift].block(x>>shift, y>>shift)
		if shift > 0 && *block != 0 {
			return // and so are all the levels above
		}
		*block |= onTrail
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

// at returns a block, which is empty beyond the rows and columns.
func (l *trailLevel) at(x, y int) model.Walls {
	if uint(x) >= uint(l.cols) || uint(y) >= uint(l.rows) {
		return 0
	}
	index := uint(y*l.cols + x)
	page := l.pages[index/blocksPerPage]
	if page == nil {
		return 0
	}
	return page[index%blocksPerPage]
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
