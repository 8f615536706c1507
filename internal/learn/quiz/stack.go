package quiz

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"maze/internal/learn/replay"
	"maze/model"
)

func setMaking(ctx context.Context, spec model.Spec) (exercise, error) {
	run, err := replay.Generation(ctx, spec)
	if err != nil {
		return exercise{}, err
	}
	popped := cellsOf(run, model.Pop)
	return exercise{
		heading: "Make a maze",
		rules: []string{
			placesRule + " Every wall stands at first. Push (0,0).",
			"List the top's neighbours that were never pushed, in the order left, right, up, down. If there is none, pop. " +
				"If there is one, take it. If there are more, use up the next of the numbers below: 1 takes the first in your list.",
			"Open the wall to the cell that you took, and push it. Stop as soon as every cell has been pushed.",
			"The numbers: " + strings.Join(throwsOf(run), ", "),
		},
		isBlank: true,
		tasks: []task{
			cellsTask("Write the cells in the order in which they are pushed.", cellsOf(run, model.Push), 25),
			cellsTask("Write the cells in the order in which they are popped.", popped, 13),
		},
		size: len(popped),
	}.withScenes(run), nil
}

// throwsOf lists what the generator picked, from 1, wherever it had a choice.
func throwsOf(run *replay.Replay) (throws []string) {
	isPushed := map[model.Cell]bool{}
	for s := range run.Clone().Steps() {
		var unvisited []model.Cell
		for side := range model.AllWalls.Sides() {
			beside := s.From.Next(side)
			if run.Maze().Contains(beside) && !isPushed[beside] {
				unvisited = append(unvisited, beside)
			}
		}
		if s.Action == model.Push && s.From != s.To && len(unvisited) > 1 {
			throws = append(throws, strconv.Itoa(1+slices.Index(unvisited, s.To)))
		}
		isPushed[s.To] = true
	}
	return throws
}

func setDepthFirst(ctx context.Context, spec model.Spec) (exercise, error) {
	run, err := solve(ctx, spec, model.Stack)
	if err != nil {
		return exercise{}, err
	}
	pushed, popped := cellsOf(run, model.Push), cellsOf(run, model.Pop)
	return exercise{
		heading: "Find the path",
		rules: []string{
			endsRule(run) + " Push the entry.",
			"Look at the top's neighbours in the order left, right, up, down. Push the first that has no wall between, " +
				"and was never pushed. If there is none, pop.",
			"Stop as soon as the exit is on top.",
		},
		tasks: []task{
			cellsTask("Write the cells in the order in which they are pushed.", pushed, 25),
			cellsTask("Write the cells in the order in which they are popped.", popped, 13),
		},
		size: len(pushed) + len(popped),
	}.withScenes(run), nil
}
