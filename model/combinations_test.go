package model

import (
	"context"
	"fmt"
	"slices"
	"testing"
)

// specks is a mask of parts that do not touch, one of them with a hole.
var specks = NewMask("specks", 1, func(x, y float64) bool {
	picture := []string{
		"###.#",
		"#.#..",
		"###.#",
		".....",
		"#.##.",
	}
	return picture[int(5*y)][int(5*x)] == '#'
})

// everyCombination lists a spec for each grid, mask, weave and generator that go together.
func everyCombination() (specs []Spec) {
	for _, g := range Grids() {
		for _, mask := range append(Shapes(), specks, nil) {
			for _, weave := range []int{0, 100} {
				spec := Spec{Grid: g, Mask: mask, Weave: weave, Rows: 11, Cols: 14, Number: 1}
				if weave > 0 && g != Square {
					continue
				}
				for _, spec.Algorithm = range spec.Algorithms() {
					spec.Seed = int64(len(specs))
					specs = append(specs, spec)
				}
			}
		}
	}
	return specs
}

func nameOf(spec Spec) string {
	mask := "whole"
	if spec.Mask != nil {
		mask = spec.Mask.Name()
	}
	return fmt.Sprintf("%s,%s,%s,weave=%d", spec.Algorithm, spec.Grid, mask, spec.Weave)
}

func mustBePerfectAndSolved(t failer, m *Maze, entry, exit Cell) {
	t.Helper()
	steps, passages := stepsFrom(m, entry)
	findings := check(t, m).Findings
	if len(steps) != m.CellCount() || passages != m.CellCount()-1 || findings != nil {
		t.Fatal("of", m.CellCount(), "cells,", len(steps), "are reached by", passages, "passages:", findings)
	}
	for _, solver := range Solvers() {
		path := solve(t, m, solver, entry, exit)
		faults, _ := CheckPath(context.Background(), m, path, &Ends{entry, exit}, nil)
		if len(path) != steps[exit]+1 || faults != nil {
			t.Fatal(solver, "gives", path, "where", steps[exit], "steps lead there:", faults)
		}
	}
}

func TestEveryCombinationIsPerfectAndEverySolverAgrees(t *testing.T) {
	// Eight generators fit all 5 kinds of grid (with the weave) under 9 masks, counting none. Without a
	// mask, two more fit 2 kinds, and another two fit 4.
	specs := everyCombination()
	if want := 8*5*9 + 2*2 + 2*4; len(specs) != want {
		t.Fatalf("%d combinations, want %d", len(specs), want)
	}
	for _, spec := range specs {
		t.Run(nameOf(spec), func(t *testing.T) {
			m := generate(t, spec)
			cells := slices.Collect(m.Cells())
			entry, exit := cells[0], cells[len(cells)-1]
			mustBePerfectAndSolved(t, m, entry, exit)

			watched, _ := Generate(t.Context(), spec, func(Step) {})
			if !watched.Equal(m) {
				t.Error("it gives another maze when it is watched")
			}
		})
	}
}

func TestEveryGeneratorTakesTheSmallestGrids(t *testing.T) {
	for _, g := range Grids() {
		for _, size := range [][2]int{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 9}, {9, 1}, {9, 2}} {
			spec := Spec{Grid: g, Rows: size[0], Cols: size[1]}
			if g.CheckSize(spec.Rows, spec.Cols) != nil {
				continue // a column of triangles
			}
			for _, spec.Algorithm = range spec.Algorithms() {
				m := generate(t, spec)
				mustBePerfectAndSolved(t, m, Cell{}, Cell{m.cols - 1, m.rows - 1})
			}
		}
	}
}
