package model

import (
	"slices"
	"strings"
	"testing"
)

// actionsOf are the steps that a viewer of each kind of structure knows how to show.
var actionsOf = map[StructureKind][]Action{
	LinkedStack:   {Push, Pop},
	PlainQueue:    {Enqueue, Dequeue, Meet},
	PriorityQueue: {Enqueue, Dequeue},
	BinaryHeap:    {Enqueue, Dequeue},
	DisjointSets:  {Join, Keep},
	FrontierList:  {Frontier, Carve},
	RandomWalk:    {Walk, Carve},
	BuiltWalls:    {Clear, Build},
	CellsLeft:     {Carve, Hunt, Wander},
	ActiveList:    {Grow, Retire},
	RunOfCells:    {Extend, EndRun},
	Arrows:        {Carve, Point, Shift},
	FilledCells:   {Fill, Push, Pop},
	Trail:         {Follow, GiveUp},
}

func TestEachRowDescribesItsAlgorithm(t *testing.T) {
	titles := map[string]bool{"": true}
	// observerFor checks a row's words, and returns an observer that holds its steps to its structure.
	observerFor := func(title string, structure Structure) Observer {
		if titles[title] || strings.Count(structure.Heading, "%s") != 1 {
			t.Errorf("the title %q is empty or taken, or the heading %q has no place for a size", title, structure.Heading)
		}
		titles[title] = true
		return func(s Step) {
			fits := s.Action == Arrive || slices.Contains(actionsOf[structure.Kind], s.Action)
			if !fits || s.Action == Dequeue && structure.Turn == "" {
				t.Fatalf("%s takes the step %v, which %+v cannot show", title, s, structure)
			}
		}
	}
	for _, a := range Algorithms() {
		if _, err := Generate(t.Context(), rectangle(a, 6, 6, 1, 1), observerFor(a.Title(), a.Structure())); err != nil {
			t.Error(err)
		}
	}
	m := generate(t, rectangle(Kruskal, 6, 6, 1, 1))
	for _, s := range Solvers() {
		if _, err := Solve(t.Context(), m, s, Cell{}, Cell{5, 5}, observerFor(s.Title(), s.Structure())); err != nil {
			t.Error(err)
		}
	}
}

func TestTheLessonsNameTheOrderInWhichNeighboursAreTried(t *testing.T) {
	for _, c := range []struct {
		grid  Grid
		from  Cell
		words string
		want  []Cell
	}{
		{Square, Cell{2, 2}, "left, right, up, down", []Cell{{1, 2}, {3, 2}, {2, 3}, {2, 1}}},
		{Triangle, Cell{2, 2}, "left, right, then up or down", []Cell{{1, 2}, {3, 2}, {2, 1}}},
		{Hex, Cell{2, 2}, "left, right, up and down at the same x, then", []Cell{{1, 2}, {3, 2}, {2, 3}, {2, 1}, {1, 3}, {1, 1}}},
		{Round, Cell{2, 1}, " clockwise, counter-clockwise, outward, inward, then", []Cell{{1, 1}, {3, 1}, {4, 2}, {0, 0}, {5, 2}}},
		{Round, Cell{}, "3, 0, 1, 5, 2, 4", []Cell{{3, 1}, {0, 1}, {1, 1}, {5, 1}, {2, 1}, {4, 1}}},
	} {
		m, _ := NewOnGrid(c.grid, 5, 5, nil)
		for side := range m.Sides(c.from).SidesAndSlants() {
			m.SetWall(c.from, side, false)
		}
		var tried []Cell
		_, _ = Solve(t.Context(), m, Queue, c.from, Cell{4, 4}, func(s Step) {
			if s.Action == Enqueue && s.To != c.from {
				tried = append(tried, s.To)
			}
		})
		order := Queue.Lesson(c.grid).Order
		if !slices.Equal(tried, c.want) || !strings.Contains(order, c.words) {
			t.Errorf("%s: tries %v, and says %q", c.grid, tried, order)
		}
	}
}

func TestEveryActionHasANameOfItsOwn(t *testing.T) {
	taken := map[string]bool{"": true}
	for action := Push; action <= GiveUp; action++ {
		if taken[action.Name()] {
			t.Errorf("action %d is named %q", action, action.Name())
		}
		taken[action.Name()] = true
	}
}
