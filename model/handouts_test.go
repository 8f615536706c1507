package model

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// These tests follow the steps of the four algorithms of the handouts on a structure of their own.

// followStack returns an observer that keeps a stack, and fails at a step that the top does not allow.
// wayOn says whether the algorithm could go from a cell through a side.
func followStack(t *rapid.T, trail *Path, wayOn func(Cell, Walls) bool) Observer {
	visited := map[Cell]bool{}
	return func(s Step) {
		if len(*trail) > 0 && s.From != (*trail)[len(*trail)-1] {
			t.Fatalf("%v does not start from the top of %v", s, *trail)
		}
		switch s.Action {
		case Push:
			if visited[s.To] || len(*trail) > 0 && !wayOn(s.From, s.From.SideTo(s.To)) {
				t.Fatalf("%v goes to no unvisited neighbour", s)
			}
			visited[s.To] = true
			*trail = append(*trail, s.To)
		case Pop:
			for side := range AllWalls.Sides() {
				if wayOn(s.To, side) && !visited[s.To.Next(side)] {
					t.Fatalf("%v is popped, but has a way on", s.To)
				}
			}
			*trail = (*trail)[:len(*trail)-1]
		}
	}
}

func TestTheBacktrackerGoesOnFromTheTopAndPopsOnlyAtDeadEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := anySpec(t, 1)
		spec.Algorithm = Backtracker
		bounds := generate(t, spec)
		var trail Path
		observe := followStack(t, &trail, func(c Cell, side Walls) bool { return bounds.innerSides(c).has(side) })
		if _, err := Generate(t.Context(), spec, observe); err != nil || trail[0] != (Cell{0, 0}) {
			t.Fatalf("%v, with the stack %v", err, trail)
		}
	})
}

func TestTheStackSolversPathIsWhatItsStackHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyWalls(t)
		var trail Path
		solution, _ := Solve(t.Context(), m, Stack, anyCell(t, m), anyCell(t, m), followStack(t, &trail, m.CanStep))
		if !slices.Equal(solution.Path, trail) {
			t.Fatalf("the path is %v, and the stack %v", solution.Path, trail)
		}
	})
}

func TestKruskalKeepsAWallExactlyIfItsCellsAreJoined(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 7)
		spec := rectangle(Kruskal, side.Draw(t, "rows"), side.Draw(t, "cols"), rapid.Int64().Draw(t, "seed"), 1)
		soFar, _ := New(spec.Rows, spec.Cols, AllWalls)
		m, err := Generate(t.Context(), spec, func(s Step) {
			if _, joined := distances(soFar, s.From)[s.To]; joined != (s.Action == Keep) {
				t.Fatalf("%v, where joined is %v", s, joined)
			}
			soFar.SetWall(s.From, s.From.SideTo(s.To), s.Action == Keep)
		})
		if err != nil || !m.Equal(soFar) {
			t.Fatalf("the steps make another maze; %v", err)
		}
	})
}

func TestTheQueueSolversPathIsABranchOfATreeGrownFirstInFirstOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyWalls(t)
		var waiting []Cell
		parent := map[Cell]Cell{}
		solution, _ := Solve(t.Context(), m, Queue, anyCell(t, m), anyCell(t, m), func(s Step) {
			switch s.Action {
			case Enqueue:
				if _, inTree := parent[s.To]; inTree {
					t.Fatalf("%v joins the tree twice", s.To)
				}
				parent[s.To] = s.From
				waiting = append(waiting, s.To)
			case Dequeue:
				if s.To != waiting[0] {
					t.Fatalf("%v leaves the queue %v", s.To, waiting)
				}
				waiting = waiting[1:]
			}
		})
		for i, cell := range solution.Path {
			if before := solution.Path[max(0, i-1)]; parent[cell] != before {
				t.Fatalf("%v follows %v, but its parent is %v", cell, before, parent[cell])
			}
		}
	})
}
