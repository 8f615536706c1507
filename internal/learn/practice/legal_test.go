package practice

import (
	"flag"
	"slices"
	"testing"

	"maze/internal/learn/replay"
	"maze/model"

	"pgregory.net/rapid"
)

// Each test keeps a textbook's state beside a practice, and at every question tries every answer on both.

// Property tests draw the same cases on every run. With -rapid.seed=0 they draw new ones.
func init() { _ = flag.Set("rapid.seed", "1") }

func anySpec(t *rapid.T, algorithm model.Algorithm) model.Spec {
	side := rapid.IntRange(2, 5)
	spec := model.Spec{Algorithm: algorithm, Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Seed: rapid.Int64().Draw(t, "seed"), Number: 1}
	spec.Grid = rapid.SampledFrom(model.Grids()).Draw(t, "grid")
	if spec.Grid == model.Round {
		spec.Rows = min(spec.Rows, 3)
	}
	return spec
}

// anySearch may have loops, costs, tunnels, and no path.
func anySearch(t *rapid.T, solver model.Solver) *replay.Replay {
	spec := anySpec(t, model.Kruskal)
	spec.Braid, spec.Costs = 100, rapid.SampledFrom([]int{0, 50}).Draw(t, "costs")
	if spec.Grid == model.Square {
		spec.Weave = rapid.SampledFrom([]int{0, 100}).Draw(t, "weave")
	}
	m := must(model.Generate(t.Context(), spec, nil))
	anyCell := rapid.SampledFrom(slices.Collect(m.Cells()))
	for range rapid.IntRange(0, 4).Draw(t, "walls") {
		m.SetWall(anyCell.Draw(t, "cell"), model.Right, true)
	}
	return must(replay.Search(t.Context(), m, solver, model.Ends{Entry: anyCell.Draw(t, "entry"), Exit: anyCell.Draw(t, "exit")}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var button = Answer{IsButton: true}

func on(c model.Cell) Answer { return Answer{Cell: c} }

// answerAny checks that just the legal answers are accepted, and that a wrong one moves nothing. Then it
// gives one of the legal ones.
func answerAny(t *rapid.T, p *Practice, legal ...Answer) Answer {
	if p.IsOver() {
		t.Fatalf("it is over, but %v are legal", legal)
	}
	var all []Answer
	for c := range p.Run.Maze().Cells() {
		all = append(all, on(c))
	}
	if p.Question().Button != "" {
		all = append(all, button)
	}
	if p.Question().Numbers != nil {
		all = nil
		for number := -60; number < 120; number++ {
			all = append(all, Answer{Number: number})
		}
		if !slices.Contains(p.Question().Numbers, legal[0].Number) {
			t.Fatalf("%v lacks %d", p.Question(), legal[0].Number)
		}
	}
	asked, position := p.asked, p.Run.Position()
	for _, a := range all {
		if slices.Contains(legal, a) {
			if asked.fault(a) != "" {
				t.Fatalf("%q: the legal %v is refused: %s", asked.Text, a, asked.fault(a))
			}
			continue
		}
		p.Answer(a)
		if p.Remark.Tone != Wrong || p.asked != asked || p.Run.Position() != position {
			t.Fatalf("%q: %v is accepted, but only %v are legal", asked.Text, a, legal)
		}
	}
	chosen := rapid.SampledFrom(legal).Draw(t, "answer")
	p.Answer(chosen)
	if p.Remark.Tone != Right {
		t.Fatalf("%q: %v gets %v", asked.Text, chosen, p.Remark)
	}
	return chosen
}

func cellsWhere(m *model.Maze, holds func(model.Cell) bool) (answers []Answer) {
	for c := range m.Cells() {
		if holds(c) {
			answers = append(answers, on(c))
		}
	}
	return answers
}

func mustBeOver(t *rapid.T, p *Practice) {
	if !p.IsOver() {
		t.Fatalf("the algorithm has ended, but %q is asked", p.Question().Text)
	}
}

// depthFirst goes on until the stack is empty or isDone, and returns it.
func depthFirst(t *rapid.T, p *Practice, first model.Cell, leads func(from, to model.Cell) bool, isDone func(top model.Cell, visited int) bool) model.Path {
	stack, visited := model.Path{first}, map[model.Cell]bool{first: true}
	for len(stack) > 0 && !isDone(stack[len(stack)-1], len(visited)) {
		top := stack[len(stack)-1]
		legal := cellsWhere(p.Run.Maze(), func(c model.Cell) bool { return !visited[c] && leads(top, c) })
		if legal == nil {
			answerAny(t, p, button)
			stack = stack[:len(stack)-1]
			continue
		}
		next := answerAny(t, p, legal...).Cell
		stack, visited[next] = append(stack, next), true
	}
	mustBeOver(t, p)
	return stack
}

func TestMakingOnAStackAcceptsExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := New(must(replay.Generation(t.Context(), anySpec(t, model.Backtracker))))
		m := p.Run.Maze()
		touches := func(from, to model.Cell) bool { return m.SideTo(from, to) != 0 }
		depthFirst(t, p, model.Cell{}, touches, func(_ model.Cell, visited int) bool { return visited == m.CellCount() })
		findings := must(model.Check(t.Context(), p.Run.Maze(), nil)).Findings
		if len(findings) > 0 {
			t.Fatal("the student's maze is not perfect: ", findings)
		}
	})
}

func TestSolvingOnAStackAcceptsExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := New(anySearch(t, model.Stack))
		ends := p.Run.Ends()
		stack := depthFirst(t, p, ends.Entry, p.Run.Maze().AreJoined, func(top model.Cell, _ int) bool { return top == ends.Exit })
		if !slices.Equal(p.Run.Path(), stack) {
			t.Fatalf("the path is %v, and the stack %v", p.Run.Path(), stack)
		}
	})
}

func TestTheQueueAcceptsExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lesson := anySearch(t, model.Queue)
		p := New(lesson)
		m, ends := p.Run.Maze(), p.Run.Ends()
		queue, seen := []model.Cell{ends.Entry}, map[model.Cell]bool{ends.Entry: true}
		for ; len(queue) > 0 && !seen[ends.Exit]; queue = queue[1:] {
			answerAny(t, p, on(queue[0]))
			isDue := func(c model.Cell) bool { return !seen[c] && m.AreJoined(queue[0], c) }
			for cellsWhere(m, isDue) != nil && !seen[ends.Exit] {
				next := answerAny(t, p, cellsWhere(m, isDue)...).Cell
				queue, seen[next] = append(queue, next), true
			}
		}
		mustBeOver(t, p)
		lesson.Seek(lesson.Len())
		if len(p.Run.Path()) != len(lesson.Path()) {
			t.Fatalf("the student finds %v, and the lesson %v", p.Run.Path(), lesson.Path())
		}
	})
}

func TestDijkstraAndAStarAcceptExactlyTheLegalMoves(t *testing.T) {
	for _, solver := range []model.Solver{model.Dijkstra, model.AStar} {
		t.Run(string(solver), rapid.MakeCheck(func(t *rapid.T) {
			lesson := anySearch(t, solver)
			p := New(lesson)
			m, ends := p.Run.Maze(), p.Run.Ends()
			h := func(model.Cell) int { return 0 }
			if solver == model.AStar {
				h = m.FewestStepsTo(ends.Exit)
			}
			cheapestFirst(t, p, h)
			lesson.Seek(lesson.Len())
			if m.CostOf(p.Run.Path()) != m.CostOf(lesson.Path()) || (p.Run.Path() == nil) != (lesson.Path() == nil) {
				t.Fatalf("the student finds %v, and the lesson %v", p.Run.Path(), lesson.Path())
			}
		}))
	}
}

func cheapestFirst(t *rapid.T, p *Practice, h func(model.Cell) int) {
	m, ends := p.Run.Maze(), p.Run.Ends()
	g, isOpen := map[model.Cell]int{ends.Entry: 0}, map[model.Cell]bool{ends.Entry: true}
	isLowest := func(c model.Cell) bool {
		isLower := func(other model.Cell) bool { return isOpen[other] && g[other]+h(other) < g[c]+h(c) }
		return isOpen[c] && cellsWhere(m, isLower) == nil
	}
	for cellsWhere(m, isLowest) != nil {
		current := answerAny(t, p, cellsWhere(m, isLowest)...).Cell
		isOpen[current] = false
		if current == ends.Exit {
			break
		}
		improves := func(c model.Cell) bool {
			known, isKnown := g[c]
			return m.AreJoined(current, c) && (!isKnown || g[current]+m.CostAt(c) < known)
		}
		for cellsWhere(m, improves) != nil {
			next := answerAny(t, p, cellsWhere(m, improves)...).Cell
			g[next], isOpen[next] = g[current]+m.CostAt(next), true
			answerAny(t, p, Answer{Number: g[next] + h(next)})
		}
	}
	mustBeOver(t, p)
}

func TestUnionFindAcceptsExactlyTheLegalMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := anySpec(t, model.Kruskal)
		tricks := replay.Tricks{NoUnionBySize: rapid.Bool().Draw(t, "no size"), NoCompression: rapid.Bool().Draw(t, "no compression")}
		lesson := must(replay.Generation(t.Context(), spec))
		lesson.SetTricks(tricks)
		p := New(lesson)
		array := slices.Repeat([]int32{-1}, lesson.Maze().CellCount())
		at := func(node int32) Answer { return on(lesson.CellOf(node)) }
		find := func(node int32) int32 {
			path := []int32{node}
			for array[node] >= 0 {
				node = array[node]
				path = append(path, node)
			}
			if len(path) > 1 {
				answerAny(t, p, at(node))
			}
			if len(path) > 2 && !tricks.NoCompression {
				for _, onTheWay := range path {
					if onTheWay != node {
						array[onTheWay] = node
					}
					answerAny(t, p, Answer{Number: int(array[onTheWay])})
				}
			}
			return node
		}
		var walls []model.Step
		made := must(model.Generate(t.Context(), spec, func(s model.Step) { walls = append(walls, s) }))
		for _, wall := range walls {
			a := find(lesson.NodeOf(wall.From))
			b := find(lesson.NodeOf(wall.To))
			if a == b {
				answerAny(t, p, button)
				continue
			}
			legal := []Answer{at(a), at(b)}
			if !tricks.NoUnionBySize {
				legal = slices.DeleteFunc(legal, func(root Answer) bool { return array[lesson.NodeOf(root.Cell)] < max(array[a], array[b]) })
			}
			lower := lesson.NodeOf(answerAny(t, p, legal...).Cell)
			upper := a + b - lower
			array[upper], array[lower] = array[upper]+array[lower], upper
			if array[upper] < -2 {
				answerAny(t, p, Answer{Number: int(array[upper])})
			}
		}
		mustBeOver(t, p)
		if !slices.Equal(p.Run.Forest().Entries, array) || !p.Run.Maze().Equal(made) {
			t.Fatalf("the array is %v, not %v, or the maze is not the lesson's", p.Run.Forest().Entries, array)
		}
	})
}

// A* also enqueues a cell by a way that is no better. That changes no number, so it is not asked for.
func TestWhoeverFollowsTheLessonIsNeverWrong(t *testing.T) {
	for _, solver := range []model.Solver{"", model.Stack, model.Queue, model.Dijkstra, model.AStar} {
		t.Run(string(solver), rapid.MakeCheck(func(t *rapid.T) {
			lesson := must(replay.Generation(t.Context(), anySpec(t, model.Backtracker)))
			if solver != "" {
				lesson = anySearch(t, solver)
			}
			p := New(lesson)
			for s := range lesson.Steps() {
				gainsNothing := s.Action == model.Enqueue && p.Run.IsReached(s.To) && p.Run.Costs(s.To).G == lesson.Costs(s.To).G
				if lesson.Position() == 1 || gainsNothing {
					continue
				}
				p.Answer(Answer{Cell: s.To, IsButton: s.Action == model.Pop})
				if p.Question().Numbers != nil {
					p.Answer(Answer{Number: lesson.Costs(s.To).F})
				}
			}
			mustBeOver(t, p)
			if p.Score.Mistakes > 0 {
				t.Fatalf("%+v", p.Score)
			}
		}))
	}
}
