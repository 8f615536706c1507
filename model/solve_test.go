package model

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSolversAgreeOnPerfectMazes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := generate(t, anySpec(t, 1))
		entry, exit := anyCell(t, m), anyCell(t, m)
		want := solve(t, m, Stack, entry, exit)
		for _, solver := range Solvers() {
			if got := solve(t, m, solver, entry, exit); !slices.Equal(got, want) {
				t.Fatalf("%s found %v, and stack %v", solver, got, want)
			}
		}
	})
}

func TestSolversOnAnyWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyWalls(t)
		entry, exit := anyCell(t, m), anyCell(t, m)
		shortest, reachable := distances(m, entry)[exit]
		for _, solver := range Solvers() {
			solution, err := Solve(t.Context(), m, solver, entry, exit, nil)
			if !reachable {
				if !errors.Is(err, ErrNoPath) {
					t.Fatalf("%s: %v where there is no way", solver, err)
				}
				continue
			}
			path := solution.Path
			if err != nil || path[0] != entry || path[len(path)-1] != exit || solver.IsShortest() && len(path) != shortest+1 {
				t.Fatalf("%s: %v, %v; the shortest way has %d steps", solver, path, err, shortest)
			}
			for i, cell := range path[1:] {
				if !m.CanStep(path[i], path[i].SideTo(cell)) || slices.Index(path, cell) != i+1 {
					t.Fatalf("%s: wrong step %d in %v", solver, i+1, path)
				}
			}
		}
	})
}

func TestALongCorridorNeedsNoRecursion(t *testing.T) {
	const length = 300_000
	for _, spec := range []Spec{rectangle(Backtracker, 1, length, 1, 1), rectangle(Kruskal, length, 1, 1, 1)} {
		m := generate(t, spec)
		for _, solver := range Solvers() {
			if path := solve(t, m, solver, Cell{}, Cell{m.cols - 1, m.rows - 1}); len(path) != length || path.Turns() != 0 {
				t.Errorf("%s: %d cells and %d turns", solver, len(path), path.Turns())
			}
		}
	}
}

func TestVisitedCountsTheCellsThatASolverReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyWalls(t)
		entry, exit := anyCell(t, m), anyCell(t, m)
		region := len(distances(m, entry))
		for _, solver := range Solvers() {
			solution, err := Solve(t.Context(), m, solver, entry, exit, nil)
			atLeast := len(solution.Path)
			if err != nil {
				atLeast = region // it gives up only when it has been everywhere
			}
			if solution.Visited < atLeast || solution.Visited > region {
				t.Fatalf("%s visited %d cells, want %d to %d", solver, solution.Visited, atLeast, region)
			}
		}
	})
}
