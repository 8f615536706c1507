package progress

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestEachAddsUpItsParts(t *testing.T) {
	var heard []float64
	ctx := With(t.Context(), func(fraction float64) { heard = append(heard, fraction) })
	err := Each(Part(ctx, 0.5, 1), 2, 1, func(ctx context.Context, _ int) error { return Report(ctx, 1, 2) })
	if want := []float64{0.625, 0.75, 0.875, 1}; err != nil || !slices.Equal(heard, want) {
		t.Errorf("heard %v, %v; want %v", heard, err, want)
	}
}

func TestEachStopsAtTheFirstError(t *testing.T) {
	broken, calls := errors.New("broken"), 0
	err := Each(t.Context(), 100, 1, func(context.Context, int) error { calls++; return broken })
	if !errors.Is(err, broken) || calls != 1 {
		t.Errorf("%v after %d calls", err, calls)
	}
}
