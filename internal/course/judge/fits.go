package judge

import (
	"context"
	"slices"
	"time"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
)

// Fits reports whether a program plainly answers a suite: for one of the suite's programs, it does the work
// of two different cases. It takes one run for each to see that it does not.
func Fits(ctx context.Context, s *assignment.Suite, program Program) (bool, error) {
	const witnesses, fewestCells = 2, 25
	t := &test{plan: newPlan(s), program: program}
	for _, name := range s.Programs() {
		cases := only(s.Cases, func(c assignment.Case) bool {
			return c.Input.Program == name && c.AsksForWork() && !c.WarnOnly && c.Rows != c.Cols && c.Rows*c.Cols >= fewestCells
		})
		slices.SortStableFunc(cases, func(a, b assignment.Case) int { return a.Cells() - b.Cells() })
		passed := 0
		for passed < min(witnesses, len(cases)) {
			works, err := t.doesWork(ctx, cases[passed])
			if err != nil {
				return false, err
			}
			if !works {
				break
			}
			passed++
		}
		if passed == witnesses {
			return true, nil
		}
	}
	return false, nil
}

func (t *test) doesWork(ctx context.Context, c assignment.Case) (bool, error) {
	trial := &trial{slot: &slot{plan: &t.plan, Case: c, round: 1}, suffix: "-of-" + string(t.suite.Course), timeLimit: time.Second}
	err := trial.settle(0)
	if err != nil {
		return false, err
	}
	trial.given = trial.asked
	err = t.run(ctx, trial)
	if c.IsSupplied() {
		return trial.credit[results.Path] >= slipCredit, err
	}
	return trial.credit[results.Size] == 1 && trial.credit[results.Maze] >= slipCredit, err
}
