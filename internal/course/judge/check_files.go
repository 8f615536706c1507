package judge

import (
	"maze/internal/course/assignment"
	"maze/internal/course/notation"
	"maze/internal/course/results"
	"maze/model"
)

func hasSpelling(_ *plan, c assignment.Case) bool {
	return c.AsksForWork() && c.Maze.Kind != notation.ASCII
}

func writesFiles(p *plan, c assignment.Case) bool {
	return hasSpelling(p, c) && (c.Generates() && c.Output.Maze.IsFile() || c.Solves() && c.Output.Path.IsFile())
}

// judgeFiles gives half for the mazes and half for the path, as far as they can be read and are right.
func (t *trial) judgeFiles(isRight func(document) bool) float64 {
	ofMazes := share(t.mazes, func(w writtenMaze) bool {
		isWork := w.shape.hasWalls() || t.Maze.Kind == notation.Cells // whose lines take some care
		return w.meant != nil && isWork && isRight(w.document)
	})
	return t.meanOfParts(ofMazes, oneIf(t.path.isGiven() && !t.path.isFlood && isRight(t.path.document)))
}

// judgeFormat asks whether the files are spelled as the handout demands.
func judgeFormat(t *trial, _ []*trial) float64 {
	for _, w := range t.mazes {
		t.addFaults(w.form, w.isWhole)
	}
	t.addFaults(t.path.form, t.path.isWhole)
	return t.judgeFiles(func(d document) bool { return len(d.form) == 0 })
}

// judgeNames asks whether the files are named as the handout demands.
func judgeNames(t *trial, _ []*trial) float64 {
	isFromZero := t.mazes[0].file == t.mazeSource(0)
	for i, w := range t.mazes {
		if !w.isThere || w.file == w.wantedName {
			continue
		}
		f := misnamed(w.document, "maze")
		if isFromZero && w.file == t.mazeSource(i) {
			numberedFromZero.give(&f)
		}
		t.add(f)
	}
	if t.path.isThere && t.path.file != t.path.wantedName && !t.isPathForOtherEnds() {
		t.add(misnamed(t.path.document, "path"))
	}
	return t.judgeFiles(func(d document) bool { return d.file == d.wantedName })
}

var numberedFromZero = &cause{id: "from-zero", title: "Numbers its mazes from 0", words: "the mazes are numbered from 0; their IDs start at 1"}

func misnamed(d document, kind results.Variant) results.Finding {
	f := finding(results.Names, model.CodeName, "the handout names this file %s", d.wantedName)
	f.File, f.Variant, f.Written, f.Wanted = d.file, kind, d.file, d.wantedName
	return f
}
