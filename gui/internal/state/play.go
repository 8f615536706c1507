package state

import (
	"context"
	"math/bits"

	"maze/internal/render"
	"maze/model"
)

// Game is a walk from the entry to the exit, with the solution hidden.
type Game struct {
	Steps    int
	Shortest int // in steps; 0 until it is known, after the exit is reached
	ends     model.Ends
	maze     *model.Maze
	trail    model.Path // from the entry, without what was walked back
	drawn    *render.Trail
	trodden  []uint8
}

func (w *Workbench) startGame() {
	w.leavePathFile()
	ends := w.ensureEnds()
	w.Game = &Game{ends: ends, maze: w.Maze, trail: model.Path{ends.Entry}, trodden: make([]uint8, w.Maze.Rows()*w.Maze.Cols())}
}

// At returns where the player stands.
func (g *Game) At() model.Cell { return g.trail[len(g.trail)-1] }

// won reports whether the player has reached the exit.
func (g *Game) won() bool { return g.At() == g.ends.Exit }

// Walk steps in a direction, and runs on along the corridor to the next junction or dead end.
func (w *Workbench) Walk(side model.Walls) {
	g := w.Game
	if g == nil || g.won() || !g.maze.CanStep(g.At(), side) {
		return
	}
	// A ring without junctions would be run round for ever, were it not for start.
	for start := g.At(); ; {
		g.trodden[g.At().Y*g.maze.Cols()+g.At().X] = render.Visited
		if next := g.At().Next(side); len(g.trail) > 1 && next == g.trail[len(g.trail)-2] {
			g.trail = g.trail[:len(g.trail)-1]
		} else {
			g.trail = append(g.trail, next)
		}
		g.Steps++
		var onward model.Walls
		for other := range (model.AllWalls &^ side.Opposite()).Sides() {
			onward |= other.If(g.maze.CanStep(g.At(), other))
		}
		if side = onward; bits.OnesCount8(uint8(onward)) != 1 || g.won() || g.At() == start || g.At() == g.ends.Entry {
			break
		}
	}
	if g.drawn = render.NewTrail(g.maze, g.trail); g.won() {
		w.findShortest(g)
	}
	w.OnChange()
}

func (w *Workbench) findShortest(g *Game) {
	w.run(laneReplay, &job{label: "Solving", work: func(ctx context.Context) (func(), error) {
		solution, err := model.Solve(ctx, g.maze, model.Queue, g.ends.Entry, g.ends.Exit, nil)
		return func() { g.Shortest = len(solution.Path) - 1 }, err
	}})
}

func (g *Game) draw(scene *render.Scene) {
	scene.Shading = render.Shading{Levels: g.trodden, Ramp: render.RampProgress}
	if g.drawn != nil {
		scene.Strokes = []render.Stroke{{Trail: g.drawn}}
	}
	if scene.AddEnds(&g.ends.Entry, &g.ends.Exit); !g.won() {
		scene.Marks = append(scene.Marks, render.Mark{Cell: g.At(), Symbol: render.SymbolWalker})
	}
}
