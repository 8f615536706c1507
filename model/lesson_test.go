package model

import (
	"slices"
	"strings"
	"testing"
)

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
