package model

import (
	"errors"
	"slices"
	"strings"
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
			if errors.Is(err, ErrGaveUp) && solvers.lookUp(solver).code.failsOnLoops && hasLoop(m, entry) {
				continue
			}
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

// hasLoop reports whether a loop can be reached from a cell.
func hasLoop(m *Maze, from Cell) bool {
	steps, passages := stepsFrom(m, from)
	return passages >= len(steps)
}

func TestALoopDefeatsTheWallFollower(t *testing.T) {
	room, _ := New(3, 3, 0)
	solution, err := Solve(t.Context(), room, WallFollower, Cell{}, Cell{1, 1}, nil)
	if !errors.Is(err, ErrGaveUp) || errors.Is(err, ErrNoPath) || !strings.Contains(err.Error(), "queue") || solution.Visited != 8 {
		t.Errorf("%+v, %v", solution, err)
	}
}

func TestTheWallFollowerUsesItsRightHand(t *testing.T) {
	room, _ := New(3, 3, 0)
	want := Path{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}}
	if got := solve(t, room, WallFollower, Cell{}, Cell{0, 1}); !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestFillingLeavesOnlyThePathOfAPerfectMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := generate(t, anyShape(t))
		taken := map[Action]int{}
		solution, _ := Solve(t.Context(), m, DeadEnd, anyCellOf(t, m), anyCellOf(t, m), func(s Step) { taken[s.Action]++ })
		if taken[Fill] != m.CellCount()-len(solution.Path) || taken[Pop] != 0 {
			t.Fatalf("%v for a path of %d among %d cells", taken, len(solution.Path), m.CellCount())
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
			atLeast, atMost := len(solution.Path), region
			if errors.Is(err, ErrNoPath) {
				atLeast = region // it says so only when it has been everywhere
			}
			switch {
			case solver == DeadEnd: // it sees the maze from above
				atMost = len(m.cells)
			case solver == Bidirectional && err != nil:
				atMost += len(distances(m, exit))
			}
			if solution.Visited < atLeast || solution.Visited > atMost {
				t.Fatalf("%s visited %d cells, want %d to %d", solver, solution.Visited, atLeast, atMost)
			}
		}
	})
}
