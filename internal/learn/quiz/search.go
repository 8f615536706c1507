package quiz

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"maze/internal/learn/replay"
	"maze/model"
)

const (
	placesRule = "A cell is (x,y): x is its column and y its row."
	costsRule  = "Entering a cell costs the number in its corner, or 1 if it has none. A cell's g is the cost of the way to it from the entry."
	pathText   = "Follow the parents back from the exit, and write the path from the entry on."
	// A queue is asked for after so many cells have left it, by when it has grown.
	snapshotTurn = 6
)

func endsRule(run *replay.Replay) string {
	return fmt.Sprintf("The entry is %v, and the exit %v.", run.Ends().Entry, run.Ends().Exit)
}

// solve returns a solver's run, at its end.
func solve(ctx context.Context, spec model.Spec, solver model.Solver) (*replay.Replay, error) {
	m, err := model.Generate(ctx, spec, nil)
	if err != nil {
		return nil, err
	}
	run, err := replay.Search(ctx, m, solver, m.UsualEnds())
	if err != nil {
		return nil, err
	}
	run.Seek(run.Len())
	return run, nil
}

// snapshot returns what waits in a run's queue just before the cell after snapshotTurn leaves it.
func snapshot(run *replay.Replay) (waiting []model.Cell) {
	run = run.Clone()
	turns := 0
	for s := range run.Steps() {
		if s.Action == model.Dequeue {
			turns++
		}
		if turns > snapshotTurn {
			break
		}
		waiting = run.Structure().Cells
	}
	return waiting
}

// numbersOf lists the g, h and f that some cells have at a run's end.
func numbersOf(run *replay.Replay, cells []model.Cell) (g, h, f []int) {
	for _, c := range cells {
		costs := run.Costs(c)
		g, h, f = append(g, costs.G), append(h, costs.H), append(f, costs.F)
	}
	return g, h, f
}

func costTask(run *replay.Replay) task {
	cost := strconv.Itoa(run.Maze().CostOf(run.Path()))
	return task{text: "What does that path cost?", heads: []string{""}, lines: []string{"cost"}, answers: [][]string{{cost}}, columns: 1}
}

func setBreadthFirst(ctx context.Context, spec model.Spec) (exercise, error) {
	run, err := solve(ctx, spec, model.Queue)
	if err != nil {
		return exercise{}, err
	}
	enqueued := cellsOf(run, model.Enqueue)
	enqueued = enqueued[:slices.Index(enqueued, run.Ends().Exit)+1]
	steps, _, _ := numbersOf(run, enqueued)
	return exercise{
		heading: "Search breadth first",
		rules: []string{
			placesRule + " " + endsRule(run) + " Enqueue the entry.",
			"Dequeue the cell at the front. Look at its neighbours in the order left, right, up, down, and enqueue each that has " +
				"no wall between, and was never enqueued. The dequeued cell is their parent.",
			"Do so again and again. Stop as soon as the exit is enqueued.",
		},
		tasks: []task{
			cellsTask("Write the cells in the order in which they are enqueued, each with its steps from the entry.", enqueued, 25).withLine("steps", steps),
			cellsTask(fmt.Sprintf("%d cells have been dequeued, and their neighbours enqueued. Write the queue, from its front.", snapshotTurn), snapshot(run), 8),
			cellsTask(pathText, run.Path(), 13),
		},
		size: len(enqueued),
	}.withScenes(run), nil
}

func setDijkstra(ctx context.Context, spec model.Spec) (exercise, error) {
	run, err := solve(ctx, spec, model.Dijkstra)
	if err != nil {
		return exercise{}, err
	}
	visited, array := cellsOf(run, model.Dequeue), snapshot(run)
	g, _, _ := numbersOf(run, visited)
	gInHeap, _, _ := numbersOf(run, array)
	heap := cellsTask(fmt.Sprintf("%d cells have been dequeued, and their neighbours enqueued. Write the heap's array.", snapshotTurn), array, 8)
	heap.heads = fromZero(heap.columns)
	return exercise{
		heading: "Find the cheapest path",
		rules: []string{
			placesRule + " " + endsRule(run),
			costsRule + " Enqueue the entry, with g = 0.",
			"Dequeue the cell that goes first: that of the lowest g and, among those, the one that was enqueued last. Stop if it is the exit.",
			"Look at its neighbours in the order left, right, up, down. Enqueue each that has no wall between, and was never enqueued. " +
				"The dequeued cell is their parent. Then dequeue again.",
			"The queue is a binary heap, with place i above 2i+1 and 2i+2. A new cell takes the next free place, and rises while it goes " +
				"before its parent place. When the root leaves, the last cell takes its place, and sinks while a child goes before it, " +
				"changing places with the child that goes first.",
		},
		tasks: []task{
			cellsTask("Write the cells in the order in which they are dequeued, each with its g.", visited, 25).withLine("g", g),
			heap.withLine("g", gInHeap),
			cellsTask(pathText, run.Path(), 13),
			costTask(run),
		},
		size: len(visited),
	}.withScenes(run), nil
}

func setAStar(ctx context.Context, spec model.Spec) (exercise, error) {
	run, err := solve(ctx, spec, model.AStar)
	if err != nil {
		return exercise{}, err
	}
	visited := cellsOf(run, model.Dequeue)
	g, h, f := numbersOf(run, visited)
	return exercise{
		heading: "Find the cheapest path, with a guess",
		rules: []string{
			placesRule + " " + endsRule(run),
			costsRule + " Its h is its steps to the exit if there were no walls, and f = g + h. Enqueue the entry, with g = 0.",
			"Dequeue the item of the lowest f and, among those, the one that was enqueued last. If its cell has been visited, " +
				"drop it and dequeue again. Otherwise visit that cell. Stop if it is the exit.",
			"Look at its neighbours in the order left, right, up, down. Enqueue each that has no wall between, and has not been visited, " +
				"even if it is in the queue already. The item keeps its own g, and the visited cell as its parent. Then dequeue again.",
		},
		tasks: []task{
			cellsTask("Write the cells in the order in which they are visited, each with its g, h and f.", visited, 25).
				withLine("g", g).withLine("h", h).withLine("f", f),
			cellsTask(pathText, run.Path(), 13),
			costTask(run),
		},
		size: len(visited),
	}.withScenes(run), nil
}
