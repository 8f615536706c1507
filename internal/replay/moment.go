package replay

import (
	"slices"

	"maze/internal/render"
	"maze/model"
	"maze/model/unionfind"
)

// moment is all that the steps so far have built. Cells are given by their index.
type moment struct {
	position int
	maze     *model.Maze
	levels   []uint8 // of render.RampProgress
	parents  []int32
	path     model.Path

	// The data structure. An algorithm uses only the fields of its kind.
	chain        []int32 // the stack from the bottom, or the random walk from its start
	onWalk       []bool
	erased       int     // the cells that the last step of a walk erased
	everWaiting  []int32 // all that ever joined the queue or the frontier; levels says which still wait
	waitingCount int
	sets         *unionfind.Sets
	setCount     int
	roots        [2]Root // compared in the last step
	wallsBuilt   int
}

// Root is the root of a set, with the set's size.
type Root struct {
	Cell model.Cell
	Size int
}

func (r *Replay) rewind() {
	cells := r.start.Rows() * r.start.Cols()
	r.moment = moment{
		maze:    r.start.Clone(),
		levels:  make([]uint8, cells),
		parents: make([]int32, cells),
		onWalk:  make([]bool, cells),
	}
	switch {
	case r.structure.Kind == model.DisjointSets:
		r.sets = unionfind.New(cells)
		r.setCount = r.start.CellCount()
	case r.isGenerator():
		for c := range r.start.Cells() {
			r.levels[r.index(c)] = render.Untouched
		}
	}
}

func (r *Replay) apply(s step) {
	switch s.action {
	case model.Push:
		r.reach(s)
		r.chain = append(r.chain, s.to)
	case model.Pop:
		r.chain = r.chain[:len(r.chain)-1]
	case model.Enqueue, model.Frontier:
		r.wait(s)
	case model.Dequeue:
		r.reach(s)
	case model.Carve:
		r.reach(s)
		r.shortenCarvedWalk()
	case model.Join, model.Keep:
		r.compareSets(s)
	case model.Walk:
		r.walk(s)
	case model.Clear:
		r.removeInnerWalls()
	case model.Build:
		r.setWall(s, true)
		r.wallsBuilt++
	case model.Arrive:
		r.path = r.branchTo(s.to)
	case model.Tunnel, model.Braid:
		r.chain = nil // the generator has ended
		r.setWall(s, false)
	case model.Unloop:
		r.setWall(s, true)
	}
}

func (r *Replay) setWall(s step, standing bool) {
	from, to := r.cell(s.from), r.cell(s.to)
	switch {
	case s.action == model.Tunnel:
		_ = r.maze.Join(from, to) // it was dug in the recorded run, so it can be
	case from != to:
		r.maze.SetWall(from, r.maze.SideTo(from, to), standing)
	}
}

func (r *Replay) removeInnerWalls() {
	clear(r.levels)
	for y := range r.maze.Rows() {
		row := r.maze.Row(y)
		for x := range row {
			row[x] = r.maze.Border(model.Cell{X: x, Y: y})
		}
	}
}

func (r *Replay) isWaiting(at int32) bool { return r.levels[at] == render.Waiting }

// wait puts a cell in the queue or the frontier. A priority queue can be given a cell twice.
func (r *Replay) wait(s step) {
	r.parents[s.to] = s.from
	if r.isWaiting(s.to) {
		return
	}
	r.levels[s.to] = render.Waiting
	r.everWaiting = append(r.everWaiting, s.to)
	r.waitingCount++
}

// reach takes a cell into the generator's maze or the solver's tree.
func (r *Replay) reach(s step) {
	if r.isWaiting(s.to) {
		r.waitingCount--
	}
	r.parents[s.to] = s.from
	if r.isGenerator() {
		r.levels[s.to] = 0
		r.setWall(s, false)
	} else {
		r.levels[s.to] = render.Visited
	}
}

// branchTo returns the way through the solver's tree from the entry to a cell.
func (r *Replay) branchTo(end int32) (path model.Path) {
	entry := r.index(r.ends.Entry)
	for at := end; at != entry; at = r.parents[at] {
		path = append(path, r.cell(at))
	}
	path = append(path, r.ends.Entry)
	slices.Reverse(path)
	return path
}

func (r *Replay) compareSets(s step) {
	a, b := r.sets.Find(int(s.from)), r.sets.Find(int(s.to))
	r.roots[0] = Root{r.cell(int32(a)), r.sets.Size(a)}
	r.roots[1] = Root{r.cell(int32(b)), r.sets.Size(b)}
	if s.action == model.Join {
		r.sets.Union(a, b)
		r.setCount--
		r.setWall(s, false)
	}
}

// walk takes the random walk one cell on. If it has been there, the loop is erased.
func (r *Replay) walk(s step) {
	r.erased = 0
	if len(r.chain) == 0 {
		r.extendWalk(s.from)
	}
	if !r.onWalk[s.to] {
		r.extendWalk(s.to)
		return
	}
	for last := len(r.chain) - 1; r.chain[last] != s.to; last-- {
		r.onWalk[r.chain[last]] = false
		r.chain = r.chain[:last]
		r.erased++
	}
}

func (r *Replay) extendWalk(at int32) {
	r.chain = append(r.chain, at)
	r.onWalk[at] = true
}

// shortenCarvedWalk drops the start of the walk, if there is one, as a walk is carved from there.
func (r *Replay) shortenCarvedWalk() {
	dropped := min(1, len(r.chain))
	if len(r.chain) == 2 {
		dropped = 2 // its last cell is in the maze already
	}
	for _, at := range r.chain[:dropped] {
		r.onWalk[at] = false
	}
	r.chain = r.chain[dropped:]
}
