package model

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// cheapestByBruteForce walks every way that visits no cell twice. It gives up a way only where another
// has already come to the same cell for no more.
func cheapestByBruteForce(m *Maze, entry, exit Cell) int {
	least := map[Cell]int{}
	var walk func(c Cell, cost int)
	walk = func(c Cell, cost int) {
		known, isKnown := least[c]
		if isKnown && known <= cost {
			return
		}
		least[c] = cost
		for side := range everySide.SidesAndSlants() {
			next, isOpen := m.Step(c, side)
			if isOpen {
				walk(next, cost+m.CostAt(next))
			}
		}
	}
	walk(entry, 0)
	return least[exit]
}

func TestDijkstraAndAStarFindACheapestPathOnEveryGrid(t *testing.T) {
	longerThanShortest := map[Grid]int{}
	for _, g := range Grids() {
		rapid.Check(t, func(t *rapid.T) {
			spec := anyShape(t)
			spec.Grid, spec.Algorithm, spec.Braid = g, Kruskal, 100
			if g != Square {
				spec.Weave = 0
			}
			m := generate(t, spec)
			for c := range m.Cells() {
				_ = m.SetCost(c, rapid.IntRange(PlainCost, HighestCost).Draw(t, "cost"))
			}
			ends := Ends{anyCellOf(t, m), anyCellOf(t, m)}
			want := cheapestByBruteForce(m, ends.Entry, ends.Exit)
			for _, solver := range []Solver{Dijkstra, AStar, m.BestSolver(), m.UsualSolver()} {
				path := solve(t, m, solver, ends.Entry, ends.Exit)
				faults, _ := CheckPath(t.Context(), m, path, &ends, nil)
				if m.CostOf(path) != want || len(faults) > 0 {
					t.Fatalf("%s: %v costs %d, and the cheapest %d; faults: %v", solver, path, m.CostOf(path), want, faults)
				}
			}
			if m.CostOf(solve(t, m, Shortest, ends.Entry, ends.Exit)) > want {
				longerThanShortest[g]++
			}
		})
		if longerThanShortest[g] == 0 {
			t.Errorf("on %s, the fewest steps were always the cheapest, so costs were not tried", g)
		}
	}
}

func TestAStarHeedsCostsInAMazeLargeEnoughForItsTwin(t *testing.T) {
	m := generate(t, Spec{Algorithm: Kruskal, Rows: 80, Cols: 80, Number: 1, Braid: 100, Costs: 40})
	entry, exit := Cell{}, Cell{79, 79}
	cost := func(solver Solver) int { return m.CostOf(solve(t, m, solver, entry, exit)) }
	if cost(AStar) != cost(Dijkstra) || cost(Queue) <= cost(Dijkstra) {
		t.Errorf("A* %d, Dijkstra %d, breadth first %d", cost(AStar), cost(Dijkstra), cost(Queue))
	}
}

func TestCostsCoverTheirShareAndLeaveTheWallsOfTheSeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := anyShape(t)
		plain := generate(t, spec)
		spec.Costs = rapid.IntRange(0, 100).Draw(t, "costs")
		m := generate(t, spec)
		costly := 0
		for c := range m.Cells() {
			if m.CostAt(c) == MudCost || m.CostAt(c) == WaterCost {
				costly++
			}
		}
		want := int(math.Round(float64(m.CellCount()*spec.Costs) / 100))
		if costly != want || m.HasCosts() != (want > 0) || !slices.Equal(m.cells, plain.cells) || m.Equal(plain) != (want == 0) {
			t.Fatalf("%d of %d cells have costs, not %d, or the walls differ", costly, m.CellCount(), want)
		}
	})
}

func TestAPathPaysForEachCellThatItEnters(t *testing.T) {
	m, _ := New(1, 3, 0)
	_ = m.SetCost(Cell{0, 0}, 9)
	_ = m.SetCost(Cell{2, 0}, 4)
	if got := m.CostOf(Path{{0, 0}, {1, 0}, {2, 0}}); got != 5 {
		t.Errorf("the path costs %d, not 1 + 4", got)
	}
	dry := m.Clone()
	_ = dry.SetCost(Cell{0, 0}, PlainCost)
	_ = dry.SetCost(Cell{2, 0}, PlainCost)
	if dry.HasCosts() || m.CostAt(Cell{2, 0}) != 4 {
		t.Error("taking all costs from a clone must leave it none, and the maze its own")
	}
}

func TestAnImpossibleCostIsRefused(t *testing.T) {
	m, _ := New(2, 2, 0)
	for want, err := range map[string]error{
		"from 1 to 9, not 0":  m.SetCost(Cell{}, 0),
		"from 1 to 9, not 10": m.SetCost(Cell{}, 10),
		"outside the maze":    m.SetCost(Cell{2, 0}, 3),
		"0 to 100, not 101":   Spec{Algorithm: Kruskal, Rows: 2, Cols: 2, Costs: 101}.Validate(),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not say %q", err, want)
		}
	}
	if err := (Spec{Algorithm: Kruskal, Rows: 2001, Cols: 2000, Costs: 1}).Validate(); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}
