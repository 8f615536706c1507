package judge

import (
	"cmp"
	"context"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

// solvedPicture is the picture below a list of nodes.
type solvedPicture struct {
	document
	credit      float64 // for its marks by themselves
	repeatsList bool    // its marks are the node list's, right or wrong
}

// hasWay reports whether a maze has a way between two cells, so that a solver can be held to it.
func hasWay(w *writtenMaze, ends model.Ends) bool {
	if w.meant == nil || !w.meant.Contains(ends.Entry) || !w.meant.Contains(ends.Exit) {
		return false
	}
	return w.shape.regions == 1 && w.isSound || shortestPath(w.meant, ends) != nil
}

// shortestPath is nil where there is none.
func shortestPath(m *model.Maze, ends model.Ends) model.Path {
	solution, _ := model.Solve(context.Background(), m, model.Shortest, ends.Entry, ends.Exit, nil)
	return solution.Path
}

// judgePath asks whether the path leads from the entry to the exit. It is not blamed for a maze that has
// no way through, though it earns nothing there.
func judgePath(t *trial, all []*trial) float64 {
	p, solved := &t.path, &t.mazes[t.solved]
	isExcused := solved.meant != nil && !hasWay(solved, p.ends) || !t.usesPathFile() && (solved.meant == nil || solved.ends == nil)
	switch {
	case isExcused:
	case t.said.noWay != "":
		f := finding(results.Path, results.CodeMissingOutput, "it says %q, though there is a way", t.said.noWay)
		f.Title, f.Variant = "Finds no path where there is one", answered
		t.add(f)
	case !p.isThere && p.wantedName != "":
		t.lack(finding(results.Path, results.CodeMissingFile, "%s was not written", p.wantedName))
	case p.isBlank:
		t.lack(finding(results.Path, results.CodeMissingFile, "%s is empty", p.file))
	case !p.isGiven() && len(p.faults) == 0:
		t.lack(t.missingPath())
	case t.isPathForOtherEnds():
		t.add(finding(results.Path, results.CodeMissingFile, "%s was not written; %s is named for other cells", p.wantedName, p.file))
	default:
		t.addFaults(p.faults, p.isWhole)
	}

	credit := t.pathCredit()
	switch {
	case t.detour() > 0 && !t.plan.hasLine(results.Shortest, t.Case):
		t.add(t.tooLong(results.Path))
		return min(credit, partCredit)
	case credit == 1 && t.leavesOutStepsBack(all):
		f := finding(results.Path, results.CodeMissingOutput, "the walk never steps back, in any run: it must be the whole search, with its dead ends")
		f.Title, f.Variant, f.File = "The search is left out", silent, p.file
		t.add(f)
		return min(credit, partCredit)
	}
	return credit
}

func (t *trial) missingPath() results.Finding {
	if t.Output.Path.Form == notation.Nodes {
		return finding(results.Path, results.CodeMissingOutput, "no list of nodes was printed below the maze")
	}
	f := finding(results.Path, results.CodeMissingOutput, "there is no path in the output, which should have %s", t.Output.Path.Words())
	f.File = t.path.file
	return f
}

// leavesOutStepsBack is true of a search that goes straight to the exit in every maze, as none does.
func (t *trial) leavesOutStepsBack(all []*trial) bool {
	const fewestCells, fewestRuns = 100, 4
	isSearch := func(other *trial) bool {
		return other.Output.Path.Kind == assignment.Search && other.Task == t.Task && other.Cells() >= fewestCells && other.path.steps != nil && len(other.path.faults) == 0
	}
	if t.Output.Path.Kind != assignment.Search {
		return false
	}
	searches := only(all, isSearch)
	stepsBack := func(other *trial) bool { return hasRepeats(slices.Compact(slices.Clone(other.path.steps))) }
	return len(searches) >= fewestRuns && !slices.ContainsFunc(searches, stepsBack)
}

func (t *trial) pathCredit() float64 {
	best, solved := 0.0, &t.mazes[t.solved]
	switch {
	case t.path.isFlood:
	case t.path.length != nil:
		// No path is one step longer than another, so that is a slip in counting.
		isNear := solved.shape.hasWalls() && -1 <= t.lengthError() && t.lengthError() <= 1
		best = oneIf(isNear) * t.sizeShare(solved)
	case solved.shape.hasWalls() && t.attempt(solved).isRight():
		best = t.sizeShare(solved)
	default:
		for _, s := range t.fittingSlips() {
			best = max(best, s.credit()*t.sizeShare(s.maze(t)))
		}
	}
	if len(t.path.faults) > 0 || t.said.noWay != "" { // the reader has undone a slip already
		return min(best, slipCredit)
	}
	return best
}

// isPathForOtherEnds is true of a program that has solved for other ends than were asked for, and named
// its file for them. That is one mistake, and not a wrong name as well.
func (t *trial) isPathForOtherEnds() bool {
	named := t.path.namedEnds
	return named != nil && *named != t.path.ends && *named != t.given.asCells() && t.pathCredit() == 0
}

func listsNodes(_ *plan, c assignment.Case) bool {
	return c.Solves() && c.Output.Path.Form == notation.Nodes
}

// judgeSolvedPicture takes marks that are right by themselves, and also those that repeat a slip of the list's.
func judgeSolvedPicture(t *trial, _ []*trial) float64 {
	solved, picture := &t.mazes[0], t.picture
	if !hasWay(solved, t.path.ends) {
		return 0
	}
	if !picture.isThere {
		t.lack(finding(results.SolvedPicture, results.CodeMissingOutput, "no solved picture was printed below the maze"))
	}
	t.addFaults(picture.faults, picture.isWhole)
	credit := picture.credit
	if picture.repeatsList && t.credit[results.Path] > 0 {
		credit = 1
	}
	return credit * oneIf(solved.shape.hasWalls()) * t.sizeShare(solved)
}

// isRight reports whether the steps lead from the entry to the exit through no wall and, unless they may, through no cell twice.
func (a attempt) isRight() bool {
	steps := a.steps
	if len(steps) == 0 || steps[0] != a.ends.Entry || steps[len(steps)-1] != a.ends.Exit || !a.maze.Contains(a.ends.Entry) {
		return false
	}
	for i := 1; i < len(steps); i++ {
		isPause := a.mayRepeat && steps[i] == steps[i-1]
		if !isPause && !areJoined(a.maze, steps[i-1], steps[i]) {
			return false
		}
	}
	return a.mayRepeat || !hasRepeats(steps)
}

func hasRepeats(steps model.Path) bool {
	byPlace := slices.SortedFunc(slices.Values(steps), func(a, b model.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return len(slices.Compact(byPlace)) < len(steps)
}

func areJoined(m *model.Maze, a, b model.Cell) bool {
	side := a.SideTo(b)
	return side != 0 && m.CanStep(a, side)
}
