package quiz

import (
	"context"
	"slices"
	"strconv"

	"maze/internal/learn/replay"
	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/model"
)

// exercise is one run of an algorithm, to be worked by hand.
type exercise struct {
	heading string
	rules   []string // they leave one answer to each task
	maze    render.Scene
	solved  render.Scene
	isBlank bool // the student draws the maze, so its walls are faint
	tasks   []task

	size int        // how much there is to work out
	spec model.Spec // of its maze
}

// task is answered in a table that has a column for each item.
type task struct {
	text    string
	heads   []string   // given above the columns; nil numbers them from 1
	lines   []string   // the names of the things to write in a column
	answers [][]string // by column
	columns int        // with some to spare, so that their number gives nothing away
}

// kind is a way to set an exercise. Only those of a size from least to most are used, so that sheets are alike.
type kind struct {
	side        int
	set         func(context.Context, model.Spec) (exercise, error)
	least, most int
}

var kinds = map[topic.Topic][]kind{
	topic.Stack:     {{side: 5, set: setMaking, least: 4, most: 8}, {side: 5, set: setDepthFirst, least: 22, most: 27}},
	topic.Queue:     {{side: 5, set: setBreadthFirst, least: 21, most: 24}},
	topic.UnionFind: {{side: 4, set: setUnionFind, least: 17, most: 19}},
	topic.Dijkstra:  {{side: 5, set: setDijkstra, least: 20, most: 23}},
	topic.AStar:     {{side: 5, set: setAStar, least: 14, most: 18}},
}

func (e exercise) fitsItsTables() bool {
	return !slices.ContainsFunc(e.tasks, func(t task) bool { return len(t.answers) > t.columns })
}

// cellsTask asks for a list of cells.
func cellsTask(text string, cells []model.Cell, columns int) task {
	t := task{text: text, lines: []string{"cell"}, columns: columns}
	for _, c := range cells {
		t.answers = append(t.answers, []string{c.String()})
	}
	return t
}

// withLine also asks for a number for each of a cellsTask's cells.
func (t task) withLine(name string, numbers []int) task {
	t.lines = append(t.lines, name)
	for i, number := range numbers {
		t.answers[i] = append(t.answers[i], strconv.Itoa(number))
	}
	return t
}

// fromZero returns the heads of an array's places.
func fromZero(count int) (heads []string) {
	for place := range count {
		heads = append(heads, strconv.Itoa(place))
	}
	return heads
}

// cellsOf lists the cells to which a run's steps of one action led.
func cellsOf(run *replay.Replay, action model.Action) (cells []model.Cell) {
	for s := range run.Clone().Steps() {
		if s.Action == action {
			cells = append(cells, s.To)
		}
	}
	return cells
}

// withScenes gives an exercise the maze at a run's start and at its end.
func (e exercise) withScenes(run *replay.Replay) exercise {
	e.maze = run.Clone().Scene()
	e.maze.Shading = render.Shading{}
	end := run.Clone()
	end.Seek(end.Len())
	e.solved = end.Scene()
	e.solved.Shading = render.Shading{}
	return e
}
