package replay

import (
	"maze/internal/render"
	"maze/model"
)

// Scene draws the moment. It is valid until the next Seek.
func (r *Replay) Scene() render.Scene {
	scene := render.Scene{Maze: r.maze, Shading: render.Shading{Levels: r.levels, Ramp: render.RampProgress}}
	r.structure.draw(&scene)
	// A finished run shows no line but a path.
	line := r.line()
	if len(line) > 0 && (!r.isFinished() || r.path != nil) {
		scene.Strokes = []render.Stroke{{Trail: render.NewTrail(r.maze, line)}}
	}
	if r.ends != nil {
		scene.AddEnds(&r.ends.Entry, &r.ends.Exit)
	}
	if r.position > 0 && !r.isFinished() {
		scene.Marks = append(scene.Marks, r.structure.marks(r.lastStep())...)
	}
	for i := range scene.Marks {
		scene.Marks[i].IsSmall = scene.TextOf != nil
	}
	return scene
}

// line is the path once it is found, and until then the stack or the walk.
func (r *Replay) line() model.Path {
	if r.path != nil {
		return r.path
	}
	return r.structure.line()
}

func markCell(c model.Cell) []render.Mark {
	return []render.Mark{{Cell: c, Symbol: render.SymbolWalker}}
}

// markWall marks the wall between a step's cells.
func (b *board) markWall(s step) []render.Mark {
	from, to := b.cellsOf(s)
	return []render.Mark{{Cell: from, Toward: b.maze.SideTo(from, to), Symbol: render.SymbolWall}}
}

// Maze returns the maze as it is at the moment. It is for reading only.
func (r *Replay) Maze() *model.Maze { return r.maze }
