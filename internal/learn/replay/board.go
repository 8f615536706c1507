package replay

import (
	"math"
	"slices"

	"maze/internal/render"
	"maze/model"
)

// board is what every kind of structure works on: the recorded run, and the maze as the steps so far
// have left it. Cells are given by their index.
type board struct {
	recording
	position int
	wording  wording // of the last step
	maze     *model.Maze
	levels   []uint8 // of render.RampProgress
	parents  []int32
	path     model.Path
	reached  int // the cells in a generator's maze
	visited  int // as a solver itself counts
	byAction [math.MaxUint8 + 1]int
}

func (b *board) isFinished() bool { return b.position == len(b.steps) && !b.isOpen }

func (b *board) lastStep() step { return b.steps[b.position-1] }

func (b *board) setWall(s step, standing bool) {
	from, to := b.cellsOf(s)
	if from != to {
		b.maze.SetWall(from, b.maze.SideTo(from, to), standing)
	}
}

// reach takes a cell into the generator's maze or the solver's tree.
func (b *board) reach(s step) {
	b.parents[s.to] = s.from
	if b.isGenerator() {
		b.levels[s.to] = 0
		b.reached++
		b.setWall(s, false)
	} else {
		b.levels[s.to] = render.Visited
	}
}

// carve takes the step that several kinds share.
func (b *board) carve(s step) wording {
	b.reach(s)
	if s.isStart() {
		return "Start: {to} is the maze"
	}
	return "{to} joins the maze: knock down its wall to {from}"
}

// branchTo returns the way through the solver's tree from the entry to a cell.
func (b *board) branchTo(end int32) (path model.Path) {
	entry := b.index(b.ends.Entry)
	for at := end; at != entry; at = b.parents[at] {
		path = append(path, b.cell(at))
	}
	path = append(path, b.ends.Entry)
	slices.Reverse(path)
	return path
}
