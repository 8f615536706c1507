package session

import (
	"fmt"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/jobs"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// One key runs no farther than this, so that it is answered at once even in an endless corridor.
const longestRun = 1000

// Game is a walk from the entry to the exit, with the solution hidden.
type Game struct {
	changed func()
	best    *jobs.Result[routeQuestion, routeAnswer]
	walk
}

// walk is one game. Its maze is nil while none is played.
type walk struct {
	maze    *draft.Version
	ends    model.Ends
	steps   int
	cost    int        // of all the steps
	trail   model.Path // from the entry, without what was walked back
	drawn   *render.Trail
	trodden []uint8
}

func newGame(runner *jobs.Runner, changed func()) *Game {
	return &Game{changed: changed, best: jobs.NewResult(runner, "Solving", solve)}
}

// follow starts again if the maze or its ends have changed.
func (g *Game) follow(isWanted bool, maze *draft.Version, ends *model.Ends) {
	if !isWanted || ends == nil {
		g.end()
		return
	}
	if maze != g.maze || *ends != g.ends {
		g.end()
		g.walk = walk{maze: maze, ends: *ends, trail: model.Path{ends.Entry}, trodden: make([]uint8, maze.Cells())}
	}
	if g.isWon() {
		g.best.Want(g.question(), effortFor(maze))
	}
}

func (g *Game) end() {
	g.walk = walk{}
	g.best.Drop()
}

func (g *Game) question() routeQuestion {
	return routeQuestion{maze: g.maze, solver: g.maze.Shape().BestSolver(), ends: g.ends}
}

// IsOn reports whether a game is being played.
func (g *Game) IsOn() bool { return g.maze != nil }

// At returns where the player of a game stands.
func (g *Game) At() model.Cell { return g.trail[len(g.trail)-1] }

func (g *Game) isWon() bool { return g.At() == g.ends.Exit }

// Walk steps in a direction, and runs on along the corridor to the next junction or dead end.
func (g *Game) Walk(side model.Walls) {
	if !g.IsOn() || g.isWon() || !g.maze.CanStep(g.At(), side) {
		return
	}
	start := g.At()
	for range longestRun {
		before := g.At()
		g.step(side)
		onward := g.waysOnward(before)
		isLandmark := g.At() == g.ends.Entry || g.At() == g.ends.Exit || g.At() == start // a ring leads back to the start
		if len(onward) != 1 || isLandmark {
			break
		}
		side = onward[0]
	}
	g.drawn = render.NewTrail(g.maze.Shape(), g.trail)
	g.changed()
}

func (g *Game) step(side model.Walls) {
	at := g.At()
	g.trodden[at.Y*g.maze.Base().Cols()+at.X] = render.Visited
	g.steps++
	next, _ := g.maze.Step(at, side)
	g.cost += g.maze.CostAt(next)
	isStepBack := len(g.trail) > 1 && next == g.trail[len(g.trail)-2]
	if isStepBack {
		g.trail = g.trail[:len(g.trail)-1]
	} else {
		g.trail = append(g.trail, next)
	}
}

func (g *Game) waysOnward(cameFrom model.Cell) (sides []model.Walls) {
	for side := range g.maze.Base().Sides(g.At()).SidesAndSlants() {
		next, isOpen := g.maze.Step(g.At(), side)
		if isOpen && next != cameFrom {
			sides = append(sides, side)
		}
	}
	return sides
}

func (g *Game) draw(scene *render.Scene) {
	scene.Shading = render.Shading{Levels: g.trodden, Ramp: render.RampProgress}
	if g.drawn != nil {
		scene.Strokes = []render.Stroke{{Trail: g.drawn}}
	}
	scene.AddEnds(&g.ends.Entry, &g.ends.Exit)
	if !g.isWon() {
		scene.Marks = append(scene.Marks, render.Mark{Cell: g.At(), Symbol: render.SymbolWalker})
	}
}

func (g *Game) hint() string {
	steps := words.Count(g.steps, "step")
	answer, isSolved := g.best.For(g.question())
	m := g.maze.Shape()
	if m.HasCosts() {
		steps += " at a cost of " + words.Number(g.cost)
	}
	least := m.CostOf(answer.path)
	hasManySides := g.maze.Base().Grid() == model.Hex || g.maze.Base().Grid() == model.Round
	switch {
	case isSolved && g.cost == least:
		return fmt.Sprintf("Out in %s, the %s way!", steps, words.Best(m))
	case isSolved && m.HasCosts():
		return fmt.Sprintf("Out in %s. The cheapest way costs %s", steps, words.Number(least))
	case isSolved:
		return fmt.Sprintf("Out in %s. The shortest way has %s", steps, words.Number(least))
	case g.steps == 0 && hasManySides:
		return "Walk with clicks or the arrows; Q, E, Z and C go diagonally"
	case g.steps == 0:
		return "Walk to the exit with clicks or the arrow keys"
	case hasManySides:
		return steps + " · Q, E, Z and C go diagonally"
	}
	return steps
}
