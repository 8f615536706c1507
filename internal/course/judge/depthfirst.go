package judge

import (
	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
	"maze/model/stack"
)

// isDepthFirstFrom reports whether a depth-first walk from a root can have made a perfect maze.
//
// Such a walk leaves a cell for good only when all its neighbours are visited. So of two cells with a
// wall between them, one was on the stack when the other was pushed. This walks the maze's passages
// again, and looks for a wall to a cell that has been popped before its neighbour was reached.
func isDepthFirstFrom(m *model.Maze, root model.Cell) bool {
	const unvisited, onStack, popped = 0, 1, 2
	states := make([]uint8, m.Rows()*m.Cols())
	state := func(c model.Cell) *uint8 { return &states[c.Y*m.Cols()+c.X] }

	var trail stack.Stack[model.Cell]
	trail.Push(root)
	*state(root) = onStack
	for trail.Len() > 0 {
		current, _ := trail.Top()
		next, hasWayOn := current, false
		for side := range model.AllWalls.Sides() {
			if m.CanStep(current, side) && *state(current.Next(side)) == unvisited {
				next, hasWayOn = current.Next(side), true
			}
		}
		if !hasWayOn {
			trail.Pop()
			*state(current) = popped
			continue
		}
		for side := range model.AllWalls.Sides() {
			neighbour := next.Next(side)
			if m.Contains(neighbour) && *state(neighbour) == popped {
				return false
			}
		}
		trail.Push(next)
		*state(next) = onStack
	}
	return true
}

var (
	startsAtTop     = &cause{id: "starts-at-top", title: "Starts in another cell", words: "the walk starts at the top left; (0,0) is the bottom left"}
	startsElsewhere = &cause{id: "starts-elsewhere", title: "Starts in another cell", words: "the walk starts in another cell; the handout starts it at (0,0)"}
)

// checkWalk warns of perfect mazes that the handout's walk cannot have made. It costs no points.
func (t *test) checkWalk() {
	const mostCells = 1000 // every cell is tried as the start
	perfect := only(t.trials, func(trial *trial) bool {
		w := trial.mazes[0]
		return trial.Has(assignment.DepthFirst) && trial.isTelling() && w.isSound && w.shape == perfectShape(w.meant) && w.mendings == nil && w.shape.cells() <= mostCells
	})
	others := only(perfect, func(trial *trial) bool { return !isDepthFirstFrom(trial.mazes[0].meant, trial.firstCell()) })
	const fewestMazes = 2
	if len(others) == 0 || len(perfect) < min(fewestMazes, len(t.trials)) {
		return
	}
	isFromTop := func(trial *trial) bool {
		m := trial.mazes[0].meant
		return trial.Origin == notation.BottomLeft && isDepthFirstFrom(m, model.Cell{Y: m.Rows() - 1})
	}
	f := finding(results.Maze, results.CodeNotDepthFirst, "the maze is perfect, but the handout's walk from (0,0) cannot have made it")
	f.IsWarning = true
	switch {
	case share(perfect, isFromTop) == 1:
		startsAtTop.give(&f)
	case share(perfect, func(trial *trial) bool { return hasDepthFirstRoot(trial.mazes[0].meant) }) == 1:
		startsElsewhere.give(&f)
	}
	for _, trial := range others {
		f.File = trial.mazes[0].file
		trial.add(f)
	}
}

func (t *trial) firstCell() model.Cell {
	m := t.mazes[0].meant
	axes := t.Axes(m.Rows(), m.Cols())
	first, _ := axes.Corners()
	return axes.Cell(first)
}

func hasDepthFirstRoot(m *model.Maze) bool {
	for root := range m.Cells() {
		if isDepthFirstFrom(m, root) {
			return true
		}
	}
	return false
}
