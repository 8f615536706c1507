package replay

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/render"
	"maze/model"

	"pgregory.net/rapid"
)

// anySearch records a solver on a maze of any grid, often with loops, between any two cells.
func anySearch(t *rapid.T, solver model.Solver) *Replay {
	spec := anySpec(t, model.Kruskal)
	spec.Braid = rapid.SampledFrom([]int{0, 100}).Draw(t, "loops")
	m, err := model.Generate(t.Context(), spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	cells := slices.DeleteFunc(slices.Collect(m.Cells()), func(c model.Cell) bool { return m.At(c).IsCrossing() })
	anyCell := rapid.SampledFrom(cells)
	r, err := Search(t.Context(), m, solver, model.Ends{Entry: anyCell.Draw(t, "entry"), Exit: anyCell.Draw(t, "exit")})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// laterTaken lists the cells that the real run dequeues from now on, leaving out those that it will
// have put in at a new place.
func laterTaken(r *Replay) (cells []model.Cell) {
	isPutInLater := map[[2]int32]bool{}
	for _, s := range r.steps[r.position:] {
		entry := [2]int32{s.from, s.to}
		switch {
		case s.action == model.Enqueue:
			isPutInLater[entry] = true
		case s.action == model.Dequeue && !isPutInLater[entry]:
			cells = append(cells, r.cell(s.to))
		}
	}
	return cells
}

func checkOrderOfQueue(t *rapid.T, r *Replay) {
	for position := range r.Len() + 1 {
		r.Seek(position)
		listed := r.Structure().Cells
		taken := slices.DeleteFunc(laterTaken(r), func(c model.Cell) bool { return !slices.Contains(listed, c) })
		// A cell that is given a better place later may leave before its turn.
		listed = slices.DeleteFunc(listed, func(c model.Cell) bool {
			return !slices.Contains(taken, c) && slices.ContainsFunc(r.steps[position:], func(s step) bool {
				return s.action == model.Dequeue && s.to == r.index(c)
			})
		})
		if !slices.Equal(listed[:len(taken)], taken) {
			t.Fatalf("step %d lists %v, but the run takes %v", position, listed, taken)
		}
		isTakingNext := position < r.Len() && r.steps[position].action == model.Dequeue
		if isTakingNext && r.Structure().Cells[0] != r.cell(r.steps[position].to) {
			t.Fatalf("step %d lists %v first, but the run takes %v", position, r.Structure().Cells, r.cell(r.steps[position].to))
		}
	}
}

func TestAQueueIsListedInTheOrderInWhichItIsTaken(t *testing.T) {
	for _, solver := range []model.Solver{model.Queue, model.AStar, model.Bidirectional} {
		t.Run(string(solver), rapid.MakeCheck(func(t *rapid.T) { checkOrderOfQueue(t, anySearch(t, solver)) }))
	}
}

func TestADequeuedCellShowsItsTrueDistance(t *testing.T) {
	for _, solver := range []model.Solver{model.Queue, model.AStar} {
		t.Run(string(solver), rapid.MakeCheck(func(t *rapid.T) {
			r := anySearch(t, solver)
			r.Seek(r.Len())
			scene := r.Scene()
			for _, c := range r.Taken(math.MaxInt) {
				shortest, _ := model.Solve(t.Context(), r.start, model.Bidirectional, r.ends.Entry, c, nil)
				want := len(shortest.Path) - 1

				text := scene.TextOf(c)
				written := text.Middle
				if solver == model.AStar {
					written, _, _ = strings.Cut(text.Below, "+")
				}
				depth := 0
				for at := scene.Parents[r.index(c)]; at >= 0; at = scene.Parents[at] {
					depth++
				}
				if written != strconv.Itoa(want) || depth != want {
					t.Fatalf("%v is %d away, but shows %v at depth %d", c, want, text, depth)
				}
			}
		}))
	}
}

func TestAStarWritesFAboveGAndH(t *testing.T) {
	m, _ := model.Generate(t.Context(), model.Spec{Algorithm: model.Kruskal, Rows: 1, Cols: 6, Number: 1}, nil)
	r, _ := Search(t.Context(), m, model.AStar, model.Ends{Entry: model.Cell{X: 1}, Exit: model.Cell{X: 5}})
	r.Seek(4)
	for x, want := range []render.CellText{{Middle: "6", Below: "1+5"}, {Middle: "4", Below: "0+4"}, {Middle: "4", Below: "1+3"}, {}} {
		if got := r.Scene().TextOf(model.Cell{X: x}); got != want {
			t.Errorf("cell %d shows %v, want %v", x, got, want)
		}
	}
}

func TestARaceCountsAsTheSolversDo(t *testing.T) {
	for _, solver := range model.Solvers() {
		t.Run(string(solver), rapid.MakeCheck(func(t *rapid.T) {
			r := anySearch(t, solver)
			r.Seek(r.Len())
			solution, _ := model.Solve(t.Context(), r.start, solver, r.ends.Entry, r.ends.Exit, nil)
			want := []Count{{"steps", r.Len()}, {"visited", solution.Visited}, {"on the path", len(solution.Path)}}
			if !slices.Equal(r.Counts(), want) {
				t.Fatalf("%v, want %v", r.Counts(), want)
			}
			r.Seek(0)
			shown := r.Counts()[2].Text()
			if r.Len() > 0 && shown != "?" {
				t.Fatalf("before the search, the path's length is shown as %s", shown)
			}
		}))
	}
}

// everyRun records all generators, and all solvers on one maze.
func everyRun(t *testing.T) (runs []*Replay) {
	spec := model.Spec{Rows: 9, Cols: 9, Seed: 2, Number: 1}
	for _, spec.Algorithm = range model.Algorithms() {
		r, err := Generation(t.Context(), spec)
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, r)
	}
	spec.Algorithm = model.Kruskal
	m, _ := model.Generate(t.Context(), spec, nil)
	for _, solver := range model.Solvers() {
		r, err := Search(t.Context(), m, solver, model.Ends{Exit: model.Cell{X: 8, Y: 8}})
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, r)
	}
	return runs
}

func TestEveryStepLightsALineAndEveryWorkingLineIsLit(t *testing.T) {
	for _, r := range everyRun(t) {
		wasLit := map[int]bool{}
		for position := 1; position <= r.Len(); position++ {
			r.Seek(position)
			if r.Line() < 0 {
				t.Fatalf("%s: no line for %q", r.Title(), r.Sentence())
			}
			wasLit[r.Line()], wasLit[r.LineEnd()] = true, true
		}
		for i, line := range r.lesson.Lines {
			works := len(line.Actions) > 0 && line.Actions[0] != model.GiveUp // which takes a loop
			if works && !wasLit[i] {
				t.Errorf("%s: %q is never lit", r.Title(), line.Text)
			}
		}
	}
}

func TestSkippingStopsAtTheSameEventsForwardAndBack(t *testing.T) {
	sentences := map[model.Event]string{
		model.Backtrack: "pop", model.NewLayer: "dequeue", model.ErasedLoop: "erase",
		model.NewHunt: "hunt", model.EndOfRun: "run ends", model.NewDeadEnd: "fill", model.TurnBack: "drop",
	}
	for _, r := range everyRun(t) {
		timeline := Timeline{r}
		var stops []int
		for timeline.NextEvent(1) < r.Len() {
			r.Seek(timeline.NextEvent(1))
			stops = append(stops, r.position)
			beginsAnotherPart := r.lastStep().action == model.Meet || r.lastStep().action == model.Braid
			if !beginsAnotherPart && !strings.Contains(r.Sentence(), sentences[r.lesson.Event]) {
				t.Errorf("%s: %q is no %s", r.Title(), r.Sentence(), r.EventName())
			}
		}
		if len(stops) == 0 {
			t.Errorf("%s has no %s", r.Title(), r.EventName())
		}
		r.Seek(r.Len())
		for _, want := range slices.Backward(slices.Insert(stops, 0, 0)) {
			r.Seek(timeline.NextEvent(-1))
			if r.position != want {
				t.Fatalf("%s: back to %d, want %d", r.Title(), r.position, want)
			}
		}
	}
}

func TestEachNewLayerIsOneStepFarther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anySearch(t, model.Queue)
		for distance := 1; (Timeline{r}).NextEvent(1) < r.Len(); distance++ {
			r.Seek(Timeline{r}.NextEvent(1))
			if got := r.Costs(r.Taken(1)[0]).G; got != distance {
				t.Fatalf("layer %d begins at distance %d", distance, got)
			}
		}
	})
}

func TestDivisionBuildsInsideTheRoomOnShow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, _ := Generation(t.Context(), anySpec(t, model.Division))
		for position := 1; position < r.Len(); position++ {
			r.Seek(position)
			s, levels := r.lastStep(), r.Scene().Shading.Levels
			if s.action == model.Build && (levels[s.from] != render.Visited || levels[s.to] != render.Visited) {
				t.Fatalf("%q is outside %v", r.Sentence(), r.structure.(*rooms).splitRoom)
			}
		}
		r.Seek(r.Len())
		if _, waiting := r.Rooms(); len(waiting) > 0 {
			t.Fatalf("%v are never split", waiting)
		}
	})
}
