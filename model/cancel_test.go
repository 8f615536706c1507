package model_test

import (
	"context"
	"errors"
	"testing"

	"maze/model"
	"maze/model/progress"
)

// work is one run of an algorithm.
type work func(ctx context.Context, observe model.Observer) error

// mustStopEarly cancels work as soon as it is heard from. An error alone would prove nothing, since
// work that runs to its end returns one too; so the reports and steps that still come are counted.
func mustStopEarly(t *testing.T, cells int, run work) {
	t.Run("unwatched", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		furthest := 0.0
		ctx = progress.With(ctx, func(fraction float64) {
			furthest = fraction
			cancel()
		})
		if err := run(ctx, nil); !errors.Is(err, context.Canceled) || furthest > 0.5 {
			t.Errorf("%v at %.2f of the work", err, furthest)
		}
	})
	t.Run("watched", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		steps := 0
		err := run(ctx, func(model.Step) {
			steps++
			cancel()
		})
		if !errors.Is(err, context.Canceled) || steps > cells*3/4 {
			t.Errorf("%v after %d steps on %d cells", err, steps, cells)
		}
	})
}

const cancelledSide = 500

func TestGeneratorsStopWhenCancelled(t *testing.T) {
	for _, algorithm := range model.Algorithms() {
		t.Run(string(algorithm), func(t *testing.T) {
			spec := model.Spec{Algorithm: algorithm, Rows: cancelledSide, Cols: cancelledSide, Seed: 1, Number: 1}
			mustStopEarly(t, spec.Rows*spec.Cols, func(ctx context.Context, observe model.Observer) error {
				_, err := model.Generate(ctx, spec, observe)
				return err
			})
		})
	}
}

func TestSolversStopWhenCancelled(t *testing.T) {
	m := mustGenerate(t, model.Spec{Algorithm: model.Kruskal, Rows: cancelledSide, Cols: cancelledSide, Seed: 1, Number: 1}, nil)
	// With the exit walled in, every solver would go on to the last cell.
	exit := model.Cell{X: cancelledSide - 1, Y: cancelledSide - 1}
	m.SetWall(exit, model.Left, true)
	m.SetWall(exit, model.Down, true)
	for _, solver := range model.Solvers() {
		t.Run(string(solver), func(t *testing.T) {
			mustStopEarly(t, m.Rows()*m.Cols(), func(ctx context.Context, observe model.Observer) error {
				_, err := model.Solve(ctx, m, solver, model.Cell{}, exit, observe)
				return err
			})
		})
	}
}
