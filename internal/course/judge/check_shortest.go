package judge

import (
	"sort"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/internal/course/supply"
	"maze/internal/words"
	"maze/model"
)

// hasLongerWays reports whether a solver that must find the shortest path has others to choose from.
func hasLongerWays(_ *plan, c assignment.Case) bool {
	isAsked := c.Output.Path.Kind == assignment.Shortest || c.Output.Path.Form == notation.Length
	return c.Solves() && isAsked && c.Supply != supply.Perfect && !c.Has(assignment.Perfect)
}

// judgeShortest asks whether the path is as short as can be. Its slips have cost the line for paths already.
func judgeShortest(t *trial, _ []*trial) float64 {
	if t.detour() > 0 && t.plan.hasLine(results.Shortest, t.Case) {
		t.add(t.tooLong(results.Shortest))
	}
	isMeasured := t.path.length != nil || t.mendedPath().steps != nil
	return oneIf(isMeasured && t.detour() == 0 && t.pathCredit() > 0) * t.sizeShare(&t.mazes[t.solved])
}

// mendedPath returns the path with its slips undone. It has no steps if that does not make it right.
func (t *trial) mendedPath() attempt {
	written := t.attempt(&t.mazes[t.solved])
	if written.maze != nil && written.isRight() {
		return written
	}
	t.fittingSlips()
	return t.path.mended
}

// detour returns by how many cells a path that must be the shortest is too long.
func (t *trial) detour() int {
	if t.Output.Path.Kind != assignment.Shortest {
		return 0
	}
	a := t.mendedPath()
	if a.steps == nil {
		return 0
	}
	cells, w := len(a.steps)+t.path.aside, &t.mazes[t.solved]
	if len(w.mendings) > 0 && w.mendings[0].Cause == model.CauseOneSided {
		// Its solver may have kept to the walls that we have knocked down.
		strict := shortestPath(w.written, a.ends)
		if strict == nil || cells <= len(strict) {
			return 0
		}
	}
	return cells - len(shortestPath(a.maze, a.ends))
}

// firstStepAstray returns the first cell of a path that is on no shortest one, or none if marks do not tell.
func (t *trial) firstStepAstray() model.Path {
	a := t.mendedPath()
	whole := len(shortestPath(a.maze, a.ends))
	// Once a path has gone astray it stays too long, so the place can be found by halving.
	step := sort.Search(len(a.steps), func(step int) bool {
		return step+len(shortestPath(a.maze, model.Ends{Entry: a.steps[step], Exit: a.ends.Exit})) > whole
	})
	return a.steps[step:min(step+1, len(a.steps))]
}

func (t *trial) tooLong(aspect results.Aspect) results.Finding {
	a := t.mendedPath()
	moves := len(a.steps) + t.path.aside - 1
	f := finding(aspect, results.CodeNotShortest, "the path takes %s, and the shortest takes %d", words.Count(moves, "move"), moves-t.detour())
	f.File, f.Cells = t.path.file, t.firstStepAstray()
	if len(f.Cells) > 0 {
		f.Message += "; it goes astray at " + t.Axes(a.maze.Rows(), a.maze.Cols()).Name(f.Cells[0])
	}
	return f
}
