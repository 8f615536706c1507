package compare

import (
	"fmt"

	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// RightName is what the other path is called. Beside one without a fault, it is only shorter.
func (p Paths) RightName() string {
	if p.IsSound {
		return "a " + words.Best(p.Maze) + " path"
	}
	return "the right path"
}

// Summary says in one sentence how the whole paths compare.
func (p Paths) Summary() string {
	start, end := p.name(p.Yours[0]), p.name(p.Yours[len(p.Yours)-1])
	parting := words.Number(p.Shared + 1)
	switch {
	case p.Right == nil:
		return fmt.Sprintf("Yours runs from %s to %s", start, end)
	case !p.Part():
		return fmt.Sprintf("Yours is a %s path from %s to %s", words.Best(p.Maze), start, end)
	case p.IsBackwards:
		return fmt.Sprintf("Yours runs backwards: it starts at %s, and the right path at %s", start, p.name(p.Right[0]))
	case p.IsSound:
		return "Yours has no wrong step, but a shorter path parts from it at step " + parting
	}
	return "Yours parts from the right path at step " + parting
}

// Sentence says what happens at a step.
func (p Paths) Sentence(step int) string {
	heading := "Step " + words.Number(step+1) + ": "
	switch {
	case p.Right == nil:
		return heading + "yours " + p.move(p.Yours, step)
	case step >= p.Shared:
		return heading + "yours " + p.move(p.Yours, step) + "; " + p.RightName() + " " + p.move(p.Right, step)
	case step == 0:
		return heading + "both start at " + p.name(p.Yours[step])
	case step == len(p.Right)-1:
		return heading + "both reach the exit at " + p.name(p.Yours[step])
	}
	return heading + "both go to " + p.name(p.Yours[step])
}

// move says what one path does at a step.
func (p Paths) move(path model.Path, step int) string {
	m, to := p.Maze, At(path, step)
	name := p.name(to)
	switch {
	case step >= len(path):
		return "has ended at " + name
	case step == 0 && !m.Contains(to):
		return "starts at " + name + ", " + p.whereOutside(to)
	case step == 0:
		return "starts at " + name
	case !m.Contains(to):
		return "goes to " + name + ", " + p.whereOutside(to)
	}
	from := path[step-1]
	switch {
	case from == to:
		return "stays at " + name
	case !m.Contains(from):
		return "comes back in at " + name
	case m.SideTo(from, to) == 0:
		return "jumps to " + name
	case p.isWalled(from, to):
		return "goes to " + name + " through a wall"
	case step > 1 && path[step-2] == to:
		return "turns back to " + name
	}
	return "goes to " + name
}

// isWalled leaves out a wall that only one of two neighbours has, which is the maze's fault and not the path's.
func (p Paths) isWalled(from, to model.Cell) bool {
	m := p.Maze
	if !m.IsRectangle() {
		return !m.AreJoined(from, to)
	}
	return m.At(from)&from.SideTo(to) != 0 && m.At(to)&to.SideTo(from) != 0
}

func (p Paths) whereOutside(c model.Cell) string {
	isOnMap := c.X >= 0 && c.X < p.Maze.Cols() && c.Y >= 0 && c.Y < p.Maze.Rows()
	if p.Maze.IsTiles() && isOnMap {
		return "which is a wall"
	}
	return "outside the maze"
}

func (p Paths) name(c model.Cell) string {
	if p.HasNodes {
		return fmt.Sprint("node ", render.NodeNumber(p.Maze, c))
	}
	return c.String()
}
