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
