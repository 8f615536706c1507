package model_test

import (
	"fmt"
	"testing"

	"maze/model"
)

// pinnedSpecs lists every generator on every grid that it fits, every built-in shape on every grid, and
// weaves and braids. They are named here, so that a new one does not shift the lines of the file.
func pinnedSpecs(t *testing.T) (specs []model.Spec) {
	algorithms := []model.Algorithm{
		model.Backtracker, model.Kruskal, model.Prim, model.Wilson, model.Eller, model.Division,
		model.HuntAndKill, model.AldousBroder, model.GrowingTree, model.BinaryTree, model.Sidewinder, model.OriginShift,
	}
	for _, g := range []model.Grid{model.Square, model.Hex, model.Triangle, model.Round} {
		for _, algorithm := range algorithms {
			specs = append(specs, model.Spec{Algorithm: algorithm, Grid: g})
		}
		for _, name := range []string{"circle", "heart", "star", "diamond", "ring", "triangle", "hexagon"} {
			shape, err := model.ShapeNamed(name)
			if err != nil {
				t.Fatal(err)
			}
			specs = append(specs, model.Spec{Algorithm: model.Backtracker, Grid: g, Mask: shape})
		}
		specs = append(specs, model.Spec{Algorithm: model.Kruskal, Grid: g, Braid: 50})
	}
	heart, _ := model.ShapeNamed("heart")
	return append(specs,
		model.Spec{Algorithm: model.Backtracker, Grid: model.Square, Weave: 40},
		model.Spec{Algorithm: model.Kruskal, Grid: model.Square, Weave: 100, Braid: 100},
		model.Spec{Algorithm: model.Prim, Grid: model.Square, Weave: 100, Braid: 30, Mask: heart},
	)
}

func TestSeedsGiveThePinnedShapesAndPaths(t *testing.T) {
	var lines []string
	for _, spec := range pinnedSpecs(t) {
		spec.Rows, spec.Cols, spec.Seed, spec.Number = 17, 24, 4711, 2
		if spec.Validate() != nil {
			continue // the generator does not fit the grid
		}
		var steps, searches digest
		m := mustGenerate(t, spec, nil)
		mustGenerate(t, spec, steps.observe)

		entry, exit, _ := model.FarthestEnds(t.Context(), m)
		for _, solver := range []model.Solver{model.Stack, model.Queue, model.AStar, model.Bidirectional, model.DeadEnd, model.WallFollower} {
			_, _ = model.Solve(t.Context(), m, solver, entry, exit, searches.observe) // the last step tells how it ended
		}

		mask := "whole"
		if spec.Mask != nil {
			mask = spec.Mask.Name()
		}
		lines = append(lines, fmt.Sprintf("%s %s %s weave=%d braid=%d cells=%d maze=%s steps=%s searches=%s",
			spec.Algorithm, spec.Grid, mask, spec.Weave, spec.Braid, m.CellCount(), digestOfMaze(m), steps, searches))
	}
	mustBeReleased(t, "pinned_shapes.txt", lines)
}
