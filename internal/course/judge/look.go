package judge

import (
	"slices"

	"maze/internal/course/results"
	"maze/model"
)

// reasonsToLook says why a person should look before the mark goes out.
func (t *test) reasonsToLook(result *results.Result) []string {
	reasons, _ := Vet(t.suite)
	reasons = append(reasons, t.looksOfCases()...)
	if t.hasPattern {
		reasons = append(reasons, "The program's mazes are a plain pattern. If a real generator makes that, for want of chance, its work has earned nothing.")
	}
	if !t.isRepeatable && !result.OK() {
		reasons = append(reasons, "The program's clock and chance were not ours, so another test may give another mark.")
	}
	isUnreadable := func(trial *trial) bool {
		w := trial.mazes[0]
		return (w.isWhole || trial.endedWell()) && slices.ContainsFunc(w.faults, func(f results.Finding) bool { return f.Code == model.CodeSyntax })
	}
	isPrintedOtherwise := func(trial *trial) bool {
		return trial.Generates() && !trial.Output.Maze.IsFile() && !trial.mazes[0].isThere && trial.endedWell() && len(trial.output) >= trial.Rows*trial.Cols
	}
	hasReadMaze := slices.ContainsFunc(t.trials, func(trial *trial) bool { return trial.isTelling() && trial.Generates() && trial.generatorShown() > 0 })
	if !hasReadMaze && (slices.ContainsFunc(t.trials, isUnreadable) || slices.ContainsFunc(t.trials, isPrintedOtherwise)) {
		reasons = append(reasons, "The program writes something that cannot be read as a maze, so it may hold work that has earned nothing.")
	}
	solving := only(t.trials, func(trial *trial) bool { return trial.IsSupplied() && trial.Solves() })
	saysOtherwise := func(trial *trial) bool {
		return trial.endedWell() && trial.said.noWay == "" && len(trial.output) >= trial.Rows+trial.Cols
	}
	if slices.ContainsFunc(solving, saysOtherwise) && !slices.ContainsFunc(solving, (*trial).hasAnswered) {
		reasons = append(reasons, "The program prints something that cannot be read as a path, so it may hold work that has earned nothing.")
	}
	return reasons
}

// looksOfCases returns the sentences with which failed cases ask for a look.
func (t *test) looksOfCases() (reasons []string) {
	for _, trial := range t.trials {
		if trial.Look != "" && trial.hasError() && !slices.Contains(reasons, trial.Look) {
			reasons = append(reasons, trial.Look)
		}
	}
	return reasons
}
