package judge

import (
	"slices"

	"maze/internal/course/results"
	"maze/internal/words"
	"maze/model"
)

// sizeShare is 1 for a maze with as many cells as were asked for, and less for a smaller one. The start of a maze that
// was cut short is no smaller maze: if it counted, losing the end of a file could earn points.
func (t *trial) sizeShare(w *writtenMaze) float64 {
	isThin := min(w.shape.rows, w.shape.cols) < 2
	isOffByOne := w.shape.cells() >= (t.Rows-1)*(t.Cols-1) && w.shape.wallsFit()
	isScrap := isThin || !w.isSound && !isOffByOne
	if isScrap && w.shape.cells() < t.Rows*t.Cols {
		return 0
	}
	return min(1, float64(w.shape.cells())/float64(t.Rows*t.Cols))
}

// generatorShown says how far the run's best maze shows a generator at work. An empty room shows none.
func (t *trial) generatorShown() float64 {
	best := 0.0
	for i := range t.mazes {
		w := &t.mazes[i]
		best = max(best, oneIf(w.shape.isCarved())*t.sizeShare(w))
	}
	return best
}

func (t *trial) hasAskedSize(w writtenMaze) bool {
	return w.shape.rows == t.Rows && w.shape.cols == t.Cols
}

// judgeSize asks whether every maze is there, in the size that was asked for.
func judgeSize(t *trial, _ []*trial) float64 {
	absent := only(t.mazes, func(w writtenMaze) bool { return !w.isThere })
	switch {
	case len(absent) == len(t.mazes) && absent[0].wantedName == "":
		t.lack(finding(results.Size, results.CodeMissingOutput, "no maze of %s was printed", t.Maze.Words()))
	case len(absent) > 0 && t.mazeSource(1) == t.mazeSource(2) && len(absent) < len(t.mazes):
		t.lack(finding(results.Size, results.CodeMissingOutput, "only %d of the %d mazes are there", len(t.mazes)-len(absent), len(t.mazes)))
	case len(absent) > 0:
		f := finding(results.Size, results.CodeMissingFile, "%s was not written", absent[0].wantedName)
		f.More = len(absent) - 1
		t.lack(f)
	}
	for _, w := range t.mazes {
		// A maze that lacks cells has another size for that reason, and its own finding.
		lacksCells := slices.ContainsFunc(w.faults, func(f results.Finding) bool { return f.Code == model.CodeMissingCell })
		if w.meant == nil || t.hasAskedSize(w) || (lacksCells && w.mendings == nil) {
			continue
		}
		f := finding(results.Size, results.CodeWrongSize, "the maze has %s and %s, but %s and %s were asked for",
			words.Count(w.shape.rows, "row"), words.Count(w.shape.cols, "column"), words.Count(t.Rows, "row"), words.Count(t.Cols, "column"))
		f.File = w.file
		t.addFaults([]results.Finding{f}, w.isWhole)
	}
	return share(t.mazes, t.hasAskedSize) * oneIf(t.generatorShown() > 0)
}

// judgeMazes asks whether the mazes are perfect.
func judgeMazes(t *trial, _ []*trial) float64 {
	sum := 0.0
	for i := range t.mazes {
		w := &t.mazes[i]
		t.addFaults(w.faults, w.isWhole)
		sum += w.credit() * t.sizeShare(w)
	}
	return sum / float64(len(t.mazes))
}

func (w *writtenMaze) credit() float64 {
	switch {
	case w.isSound && w.mendings == nil && w.brokenRules == 0:
		return 1
	case w.isSound && w.brokenRules <= 1 && !w.lacksLoops:
		return slipCredit
	case w.shape.isCarved():
		return partCredit
	}
	return 0
}
