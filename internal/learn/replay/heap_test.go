package replay

import (
	"slices"
	"strings"
	"testing"

	"maze/model"

	"pgregory.net/rapid"
)

func TestDijkstrasHeapIsAHeapWhoseRootLeavesNext(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anySearch(t, model.Dijkstra)
		for position, s := range r.steps {
			r.Seek(position)
			array := r.Structure().Cells
			for place := 1; place < len(array); place++ {
				if r.Costs(array[(place-1)/2]).G > r.Costs(array[place]).G {
					t.Fatalf("at step %d, place %d of %v is cheaper than its parent", position, place, array)
				}
			}
			if len(array) != r.Structure().Size || s.action == model.Dequeue && array[0] != r.cell(s.to) {
				t.Fatalf("at step %d the heap is %v, and the run goes on with %v", position, array, s)
			}
		}
	})
}

func TestOnlyASolverThatHeedsCostsShowsThem(t *testing.T) {
	m, _ := model.New(1, 4, 0)
	_ = m.SetCost(model.Cell{X: 2}, model.WaterCost)
	for solver, want := range map[model.Solver][]string{
		model.Queue:    {"0", "1", "2", "3"},
		model.Dijkstra: {"0", "1", "6", "7"},
		model.AStar:    {"3 0+3", "3 1+2", "7 6+1", "7 7+0"},
	} {
		r, _ := Search(t.Context(), m, solver, model.Ends{Exit: model.Cell{X: 3}})
		r.Seek(r.Len())
		var shown []string
		for c := range m.Cells() {
			text := r.Scene().TextOf(c)
			shown = append(shown, strings.TrimSpace(text.Middle+" "+text.Below))
		}
		if !slices.Equal(shown, want) || r.Counts()[3] != (Count{"its cost", 7}) || !strings.HasSuffix(r.Sentence(), "4 cells, cost 7") {
			t.Errorf("%s shows %q and %v, and says %q", solver, shown, r.Counts(), r.Sentence())
		}
	}
}

func TestACheapCellRisesInTheHeap(t *testing.T) {
	m, _ := model.New(2, 2, 0)
	_ = m.SetCost(model.Cell{X: 1}, model.MudCost)
	r, _ := Search(t.Context(), m, model.Dijkstra, model.Ends{Exit: model.Cell{X: 1, Y: 1}})
	r.Seek(4)
	upper, lower := r.Sifted()
	if r.Sentence() != "(0,0) is open to (0,1): enqueue it with g = 0 + 1. It rises 1 level" || upper != 0 || lower != 1 {
		t.Errorf("%q, between places %d and %d", r.Sentence(), upper, lower)
	}
}
