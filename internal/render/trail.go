package render

import "maze/model"

// A flood of jumps would hide the maze.
const mostJumps = 200

// onTrail marks a cell of the trail that may be linked to no neighbour.
const onTrail model.Walls = 1 << 4

// Trail is one or more paths, indexed by place, so that a frame pays only for what is in view.
type Trail struct {
	paths []model.Path
	jumps [][2]model.Cell
	// In levels[0], each cell has the sides by which the trail leaves it. Each further level halves
	// the last in both directions, and only says where the trail passes.
	levels []trailLevel
}

type trailLevel struct {
	rows, cols int
	blocks     []model.Walls
}

// NewTrail indexes paths in a maze. Their steps may jump, and may leave the maze.
func NewTrail(m *model.Maze, paths ...model.Path) *Trail {
	t := &Trail{paths: paths}
	for rows, cols := m.Rows(), m.Cols(); ; rows, cols = (rows+1)/2, (cols+1)/2 {
		t.levels = append(t.levels, trailLevel{rows, cols, make([]model.Walls, rows*cols)})
		if rows*cols == 1 {
			break
		}
	}
	for _, path := range paths {
		for i, cell := range path {
			before, after := path[max(i-1, 0)], path[min(i+1, len(path)-1)]
			if m.Contains(cell) {
				t.add(cell, cell.SideTo(before)|cell.SideTo(after))
			}
			if before != cell && cell.SideTo(before) == 0 && len(t.jumps) < mostJumps && m.Contains(cell) && m.Contains(before) {
				t.jumps = append(t.jumps, [2]model.Cell{before, cell})
			}
		}
	}
	return t
}

func (t *Trail) add(c model.Cell, links model.Walls) {
	for shift, level := range t.levels {
		block := &level.blocks[c.Y>>shift*level.cols+c.X>>shift]
		if shift > 0 && *block != 0 {
			return
		}
		*block |= onTrail | links
	}
}
