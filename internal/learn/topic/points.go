package topic

import (
	"context"

	"maze/internal/learn/replay"
	"maze/model"
)

// example is a maze that may show a topic's point.
type example struct {
	spec model.Spec
	maze *model.Maze
}

// tally counts a run's steps by their action.
type tally map[model.Action]int

func (t tally) count(s model.Step) { t[s.Action]++ }

func (e example) solve(solver model.Solver) (model.Solution, tally) {
	ends, steps := e.maze.UsualEnds(), tally{}
	solution, _ := model.Solve(context.Background(), e.maze, solver, ends.Entry, ends.Exit, steps.count) // a generated maze has a path
	return solution, steps
}

func (e example) make() tally {
	steps := tally{}
	_, _ = model.Generate(context.Background(), e.spec, steps.count) // it has been made once
	return steps
}

func backtracksInBothPhases(e example) bool {
	_, solving := e.solve(model.Stack)
	return e.make()[model.Pop] >= 2 && solving[model.Pop] >= 2
}

func beatsDepthFirst(e example) bool {
	deep, _ := e.solve(model.Stack)
	broad, _ := e.solve(model.Queue)
	return len(broad.Path) < len(deep.Path)
}

func compressesAndKeepsAWall(e example) bool {
	run, err := replay.Generation(context.Background(), e.spec)
	if err != nil || !run.HasSets() {
		return false
	}
	phases := map[replay.Phase]int{}
	for position := range run.Len() {
		run.Seek(position + 1)
		phases[run.Forest().Phase]++
	}
	return phases[replay.Compressing] >= 2 && phases[replay.WallStays] >= 1
}

// goesTheLongWayRound also wants plain ends, as a marker hides its cell's ground.
func goesTheLongWayRound(e example) bool {
	ends := e.maze.UsualEnds()
	hasPlainEnds := e.maze.CostAt(ends.Entry) == model.PlainCost && e.maze.CostAt(ends.Exit) == model.PlainCost
	shortest, _ := e.solve(model.Queue)
	cheapest, _ := e.solve(model.Dijkstra)
	isLonger := len(cheapest.Path) > len(shortest.Path)
	isCheaper := e.maze.CostOf(cheapest.Path) < e.maze.CostOf(shortest.Path)
	return hasPlainEnds && isLonger && isCheaper
}

func visitsLessThanDijkstra(e example) bool {
	const fewestSkipped = 3
	blind, _ := e.solve(model.Dijkstra)
	guided, _ := e.solve(model.AStar)
	return goesTheLongWayRound(e) && guided.Visited+fewestSkipped <= blind.Visited
}
