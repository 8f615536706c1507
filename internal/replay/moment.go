package replay

import (
	"slices"

	"maze/internal/render"
	"maze/model"
	"maze/model/unionfind"
)

// moment is all that the steps so far have built.
type moment struct {
	position int
	maze     *model.Maze
	levels   []uint8 // of render.RampProgress
	parents  []int32
	path     model.Path

	chain   []int32 // the stack from the bottom, or the random walk from its start
	onWalk  []bool
	erased  int     // the cells that the last step of a walk erased
	waiting []int32 // all that ever joined the queue or the frontier; levels says which still wait
	count   int     // of cells waiting, of sets, or of walls built

	sets  *unionfind.Sets
	roots [2]Root // compared in the last step
}

// Root is the root of a set, with the set's size.
type Root struct {
	Cell model.Cell
	Size int
}

func (r *Replay) usesSets() bool { return r.Algorithm == model.Kruskal || r.Algorithm == model.Eller }

func (r *Replay) rewind() {
	cells := r.start.Rows() * r.start.Cols()
	r.moment = moment{maze: r.start.Clone(), levels: make([]uint8, cells), parents: make([]int32, cells), onWalk: make([]bool, cells)}
	if r.usesSets() {
		r.sets, r.count = unionfind.New(cells), cells
	} else if r.Algorithm != "" {
		r.levels = slices.Repeat([]uint8{render.Untouched}, cells)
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
		if r.parents[s.to] = s.from; r.levels[s.to] != render.Waiting {
			r.levels[s.to], r.waiting = render.Waiting, append(r.waiting, s.to)
			r.count++
		}
	case model.Dequeue, model.Carve:
		r.reach(s)
		if len(r.chain) > 0 { // a walk is carved from its start
			r.onWalk[r.chain[0]], r.chain = false, r.chain[1:]
			if len(r.chain) == 1 {
				r.onWalk[r.chain[0]], r.chain = false, nil
			}
		}
	case model.Join, model.Keep:
		r.compareSets(s)
	case model.Walk:
		r.walk(s)
	case model.Clear:
		clear(r.levels)
		for y := range r.maze.Rows() {
			for x := range r.maze.Cols() {
				r.maze.Row(y)[x] = r.maze.Border(model.Cell{X: x, Y: y})
			}
		}
	case model.Build:
		r.setWall(s, true)
		r.count++
	case model.Arrive:
		for at := s.to; len(r.path) == 0 || r.path[len(r.path)-1] != r.ends.Entry; at = r.parents[at] {
			r.path = append(r.path, r.cell(at))
		}
		slices.Reverse(r.path)
	}
}

func (r *Replay) setWall(s step, standing bool) {
	from := r.cell(s.from)
	r.maze.SetWall(from, from.SideTo(r.cell(s.to)), standing)
}

// reach takes a cell into the generator's maze or the solver's tree.
func (r *Replay) reach(s step) {
	if r.levels[s.to] == render.Waiting {
		r.count--
	}
	r.levels[s.to], r.parents[s.to] = render.Visited, s.from
	if r.Algorithm != "" {
		r.levels[s.to] = 0
		r.setWall(s, false)
	}
}

func (r *Replay) compareSets(s step) {
	a, b := r.sets.Find(int(s.from)), r.sets.Find(int(s.to))
	r.roots = [2]Root{{r.cell(int32(a)), r.sets.Size(a)}, {r.cell(int32(b)), r.sets.Size(b)}}
	if s.action == model.Join {
		r.sets.Union(a, b)
		r.setWall(s, false)
		r.count--
	}
}

func (r *Replay) walk(s step) {
	if len(r.chain) == 0 {
		r.chain, r.onWalk[s.from] = append(r.chain, s.from), true
	}
	if r.erased = 0; !r.onWalk[s.to] {
		r.chain, r.onWalk[s.to] = append(r.chain, s.to), true
		return
	}
	for last := len(r.chain) - 1; r.chain[last] != s.to; last-- {
		r.onWalk[r.chain[last]], r.chain = false, r.chain[:last]
		r.erased++
	}
}
