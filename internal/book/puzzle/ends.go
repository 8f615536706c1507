package puzzle

import (
	"context"
	"fmt"
	"math"

	"maze/model"
)

// reach is how far below the highest cell another still counts as the top, and likewise at the bottom.
// It is less than a row, as a sign beside the maze would narrow it on the page. It is no round number,
// so that no cell lies on the very line, where processors could round differently.
const reach = 0.4013

// chooseEnds puts the entry at the top of the outer wall and the exit at the bottom, with a long way
// between them. The two farthest cells of all are often side by side, which makes a poor puzzle.
func chooseEnds(ctx context.Context, m *model.Maze) (model.Ends, error) {
	if m.IsTiles() { // which has no outer wall to open
		entry, exit, err := model.FarthestEnds(ctx, m)
		return model.Ends{Entry: entry, Exit: exit}, err
	}
	if m.HasOwnEnds() {
		return m.UsualEnds(), nil
	}
	top, bottom := topAndBottom(m)
	exit, isReached := farthest(m, top, bottom)
	if !isReached {
		return model.Ends{}, fmt.Errorf("%w leads from its top to its bottom", model.ErrNoPath)
	}
	entry, _ := farthest(m, []model.Cell{exit}, top)
	return model.Ends{Entry: entry, Exit: exit}, ctx.Err()
}

// topAndBottom returns the highest and the lowest cells on the outer wall.
func topAndBottom(m *model.Maze) (top, bottom []model.Cell) {
	outside := m.Outside()
	var border []model.Cell
	lowest, highest := math.Inf(1), math.Inf(-1)
	for c := range m.Cells() {
		if outside.SidesOf(c) != 0 {
			border = append(border, c)
			lowest = min(lowest, m.Centre(c).Y)
			highest = max(highest, m.Centre(c).Y)
		}
	}
	for _, c := range border {
		if highest-m.Centre(c).Y <= reach {
			top = append(top, c)
		}
		if m.Centre(c).Y-lowest <= reach {
			bottom = append(bottom, c)
		}
	}
	return top, bottom
}

// farthest returns the goal that takes the most steps to reach from the sources.
func farthest(m *model.Maze, sources, goals []model.Cell) (goal model.Cell, isReached bool) {
	isGoal := map[model.Cell]bool{}
	for _, c := range goals {
		isGoal[c] = true
	}
	for v := range flood(m, sources) {
		if isGoal[v.cell] {
			goal, isReached = v.cell, true
		}
	}
	return goal, isReached
}
