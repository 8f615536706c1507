package judge

import (
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/model"
)

// doubtHollowWork keeps points from mazes that take no generator, though each by itself is right: tiny ones,
// which can be written out by heart, and a comb or a snake in every size.
func (t *test) doubtHollowWork() {
	for _, program := range t.suite.Programs() {
		making := only(t.trials, func(trial *trial) bool { return trial.Generates() && trial.Input.Program == program })
		larger := only(making, (*trial).isTelling)
		const leastShown = 0.5
		shown := only(larger, func(trial *trial) bool { return trial.generatorShown() > leastShown })
		isPattern := drawsPattern(shown)
		t.hasPattern = t.hasPattern || isPattern
		for _, trial := range making {
			trial.isUnproven = isPattern || !trial.isTelling() && len(larger) > 0 && len(shown) == 0
			if isPattern && slices.Contains(shown, trial) {
				f := finding(results.Maze, results.CodeHollowMaze, "this is a plain pattern, and no maze: its walls repeat all the way across")
				f.File = trial.mazes[0].file
				trial.findings = only(trial.findings, func(f results.Finding) bool { return f.Aspect != results.Random })
				trial.add(f)
			}
		}
	}
}

// drawsPattern reports whether the runs' mazes are both regular and, for one size, nearly the same. Where a walk
// with a stack is demanded, a real one that always chooses alike makes such mazes, and that has its own finding.
func drawsPattern(trials []*trial) bool {
	const fewestCompared, mostChangedCells = 100, 0.1
	repeats, compared := 0, 0
	firstOfSize := map[[2]int]*model.Maze{}
	for _, trial := range trials {
		m := trial.mazes[0].meant
		if m == nil || trial.Has(assignment.DepthFirst) || trial.plan.isHuge(trial.Case) {
			continue
		}
		// Corners, gaps and a sign's edge aside, a comb's cell is like the one two further on.
		for c := range m.Cells() {
			further := model.Cell{X: c.X + 2, Y: c.Y}
			if 0 < c.X && further.X < m.Cols()-1 && 0 < c.Y && c.Y < m.Rows()-1 {
				repeats, compared = repeats+int(oneIf(m.At(c) == m.At(further))), compared+1
			}
		}
		size := [2]int{m.Rows(), m.Cols()}
		if firstOfSize[size] == nil {
			firstOfSize[size] = m
		}
		isChanged := func(c model.Cell) bool { return m.At(c) != firstOfSize[size].At(c) }
		if share(slices.Collect(m.Cells()), isChanged) > mostChangedCells {
			return false
		}
	}
	return compared >= fewestCompared && 3*repeats >= 2*compared
}
