package practice

import (
	"testing"

	"maze/internal/learn/replay"
	"maze/model"
)

// inRoom practises a solver in a room of 2 rows and 3 columns, with mud at (1,0) and a wall above it.
func inRoom(t *testing.T, solver model.Solver) *Practice {
	m := must(model.New(2, 3, 0))
	_ = m.SetCost(model.Cell{X: 1}, model.MudCost)
	m.SetWall(model.Cell{X: 1}, model.Up, true)
	return New(must(replay.Search(t.Context(), m, solver, model.Ends{Exit: model.Cell{X: 2, Y: 1}})))
}

func cell(x, y int) Answer { return on(model.Cell{X: x, Y: y}) }

func number(n int) Answer { return Answer{Number: n} }

func TestAWrongMoveIsExplainedFromTheStructure(t *testing.T) {
	for want, test := range map[string]struct {
		solver  model.Solver
		answers []Answer
	}{
		"It is too soon to pop: the top, (0,0), can still go on to an unvisited cell":             {model.Stack, []Answer{button}},
		"(2,0) is no neighbour of the top, (0,0)":                                                 {model.Stack, []Answer{cell(2, 0)}},
		"A wall stands between (1,1) and the top, (1,0)":                                          {model.Stack, []Answer{cell(1, 0), cell(1, 1)}},
		"(0,0) is on the stack already, and no cell is pushed twice. The only way back is to pop": {model.Stack, []Answer{cell(1, 0), cell(0, 0)}},

		"Only the neighbours of a dequeued cell are enqueued, and (0,0) is still in the queue":             {model.Queue, []Answer{cell(1, 0)}},
		"(1,0) is in the queue, but (0,1) went in first":                                                   {model.Queue, []Answer{cell(0, 0), cell(0, 1), cell(1, 0), cell(1, 0)}},
		"(0,1) is in the queue already, and nothing leaves it while (0,0) has a neighbour left to enqueue": {model.Queue, []Answer{cell(0, 0), cell(0, 1), cell(0, 1)}},

		"That counts the step as 1, but (1,0) costs 3 to enter":           {model.Dijkstra, []Answer{cell(0, 0), cell(1, 0), number(1)}},
		"(1,0) has g = 3, but (0,1) is waiting with only 1":               {model.Dijkstra, []Answer{cell(0, 0), cell(1, 0), number(3), cell(0, 1), number(1), cell(1, 0)}},
		"3 is its g. Add h: the steps to the exit if there were no walls": {model.AStar, []Answer{cell(0, 0), cell(1, 0), number(3)}},
	} {
		p := inRoom(t, test.solver)
		for _, a := range test.answers {
			p.Answer(a)
		}
		if p.Remark != (Remark{want, Wrong}) || p.Score.Mistakes != 1 {
			t.Errorf("%s, %v: %v, not %q", test.solver, test.answers, p.Remark, want)
		}
	}
}

func TestOnlyAnUnaidedFirstTryScores(t *testing.T) {
	p := inRoom(t, model.Stack)
	p.Answer(button)
	p.Answer(cell(2, 1))
	p.Answer(cell(0, 1))
	p.Hint()
	rule := p.Remark.Text
	p.Hint()
	p.Hint()
	if rule != "Push any unvisited neighbour that is open to the top. Pop only if it has none" || p.Remark.Text != "You can push (1,1)" {
		t.Errorf("the hints are %q and %q", rule, p.Remark.Text)
	}
	p.Answer(cell(1, 1))
	p.Answer(cell(2, 1))
	if got := p.Question().Text; got != "Done: 1 of 3 right at the first try, with 2 mistakes and 2 hints." {
		t.Error(got)
	}
	if p.Remark.Text != "(2,1) is the exit: the path has 4 cells, cost 3" {
		t.Error(p.Remark)
	}
}
