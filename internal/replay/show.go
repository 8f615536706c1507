package replay

import (
	"fmt"
	"slices"

	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// Scene draws the moment. It is valid until the next Seek.
func (r *Replay) Scene() render.Scene {
	scene := render.Scene{Maze: r.maze, Shading: render.Shading{Levels: r.levels, Ramp: render.RampProgress}}
	finished := r.position == len(r.steps)
	if r.usesSets() {
		scene.Shading.Ramp = render.RampSets
		for at := range r.levels {
			r.levels[at] = 0
			if root := r.sets.Find(at); r.sets.Size(root) > 1 {
				r.levels[at] = uint8(1 + root%255)
			}
		}
	}
	if line := r.line(); len(line) > 0 && (!finished || r.path != nil) {
		scene.Strokes = []render.Stroke{{Trail: render.NewTrail(r.maze, line)}}
	}
	if r.ends != nil {
		scene.AddEnds(&r.ends.Entry, &r.ends.Exit)
	}
	if r.position > 0 && !finished {
		scene.Marks = append(scene.Marks, r.marks(r.steps[r.position-1])...)
	}
	return scene
}

// line is the path once it is found, and until then the stack or the walk.
func (r *Replay) line() model.Path {
	if r.path != nil {
		return r.path
	}
	line := make(model.Path, len(r.chain))
	for i, at := range r.chain {
		line[i] = r.cell(at)
	}
	return line
}

func (r *Replay) marks(last step) []render.Mark {
	from, to := r.cell(last.from), r.cell(last.to)
	wall := render.Mark{Cell: from, Toward: from.SideTo(to), Symbol: render.SymbolWalker}
	switch last.action {
	case model.Join, model.Keep:
		return []render.Mark{{Cell: r.roots[0].Cell, Symbol: render.SymbolRoot}, {Cell: r.roots[1].Cell, Symbol: render.SymbolRoot}, wall}
	case model.Build:
		return []render.Mark{wall}
	case model.Clear:
		return nil
	case model.Pop:
		if len(r.chain) > 0 {
			to = r.cell(r.chain[len(r.chain)-1])
		}
	}
	return []render.Mark{{Cell: to, Symbol: render.SymbolWalker}}
}

// Sentence says what the last step did.
func (r *Replay) Sentence() string {
	if r.position == 0 {
		if r.Algorithm != "" {
			return "Every wall stands"
		}
		return "No cell is visited yet"
	}
	sentence := r.describe(r.steps[r.position-1])
	switch {
	case r.position < len(r.steps) || r.path != nil:
		return sentence
	case r.Algorithm != "":
		return sentence + ". The maze is done"
	default:
		return sentence + ". Nothing is left to try: there is no path"
	}
}

func (r *Replay) describe(s step) string {
	from, to := r.cell(s.from), r.cell(s.to)
	switch first := from == to; {
	case s.action == model.Push && first:
		return fmt.Sprintf("Start: push %v", to)
	case s.action == model.Push && r.Algorithm != "":
		return fmt.Sprintf("Knock down the wall from %v to %v: push", from, to)
	case s.action == model.Push:
		return fmt.Sprintf("%v is open to unvisited %v: push", from, to)
	case s.action == model.Pop:
		return fmt.Sprintf("%v has no unvisited neighbour: pop", to)
	case s.action == model.Enqueue && first:
		return fmt.Sprintf("Start: enqueue %v", to)
	case s.action == model.Enqueue:
		return fmt.Sprintf("%v is open to unvisited %v: enqueue", from, to)
	case s.action == model.Dequeue && r.Solver == model.AStar:
		return fmt.Sprintf("%v has the lowest estimate: dequeue", to)
	case s.action == model.Dequeue:
		return fmt.Sprintf("%v is at the front: dequeue", to)
	case s.action == model.Join:
		return fmt.Sprintf("%v and %v are in different sets: union", from, to)
	case s.action == model.Keep:
		return fmt.Sprintf("%v and %v are in one set: the wall stays", from, to)
	case s.action == model.Frontier:
		return fmt.Sprintf("%v touches the maze: add it to the frontier", to)
	case s.action == model.Walk && r.erased > 0:
		return fmt.Sprintf("The walk comes back to %v: erase %s", to, words.Count(r.erased, "cell"))
	case s.action == model.Walk:
		return fmt.Sprintf("Walk from %v to %v", from, to)
	case s.action == model.Carve && first:
		return fmt.Sprintf("Start: %v is the maze", to)
	case s.action == model.Carve:
		return fmt.Sprintf("%v joins the maze: knock down its wall to %v", to, from)
	case s.action == model.Clear:
		return "Start from one empty room"
	case s.action == model.Build:
		return fmt.Sprintf("Build a wall between %v and %v", from, to)
	default:
		return fmt.Sprintf("%v is the exit: the path has %s", to, words.Count(len(r.path), "cell"))
	}
}

// Structure is the algorithm's data structure at the moment.
type Structure struct {
	Title  string
	First  string       // what the first of Cells is called
	Cells  []model.Cell // the first few
	More   int          // cells beyond those
	Linked bool         // a linked list, whose nodes point to the next
	Roots  []Root       // the two that were last compared
}

// Structure returns the data structure, with at most limit of its cells.
func (r *Replay) Structure(limit int) (s Structure) {
	list := func(indexes func(func(int, int32) bool), total int, include func(int32) bool) {
		for _, at := range indexes {
			if len(s.Cells) == min(limit, total) {
				break
			}
			if include(at) {
				s.Cells = append(s.Cells, r.cell(at))
			}
		}
		s.More = total - len(s.Cells)
	}
	all, waits := func(int32) bool { return true }, func(at int32) bool { return r.levels[at] == render.Waiting }
	switch {
	case r.usesSets():
		if s.Title = words.Count(r.count, "set"); r.position > 0 {
			s.Roots = slices.Clone(r.roots[:])
		}
	case r.Algorithm == model.Division:
		s.Title = words.Count(r.count, "wall") + " built"
	case r.Algorithm == model.Wilson:
		s.Title, s.First = "Walk of "+words.Count(len(r.chain), "cell"), "head"
		list(slices.Backward(r.chain), len(r.chain), all)
	case r.Algorithm == model.Prim:
		s.Title, s.First = "Frontier of "+words.Count(r.count, "cell"), "newest"
		list(slices.Backward(r.waiting), r.count, waits)
	case r.Solver == model.AStar:
		s.Title, s.First = "Priority queue of "+words.Count(r.count, "cell"), "newest"
		list(slices.Backward(r.waiting), r.count, waits)
	case r.Solver == model.Queue:
		s.Title, s.First = "Queue of "+words.Count(r.count, "cell"), "front"
		list(slices.All(r.waiting), r.count, waits)
	default:
		s.Title, s.First, s.Linked = fmt.Sprintf("Stack, depth %d", len(r.chain)), "top", true
		list(slices.Backward(r.chain), len(r.chain), all)
	}
	return s
}
