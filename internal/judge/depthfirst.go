package judge

import (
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
