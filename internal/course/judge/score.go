package judge

import (
	"math"
	"slices"

	"maze/internal/course/assignment"
	"maze/internal/course/results"
)

// Points are rounded down to this, so that any failure shows.
const smallestStep = 0.5

// earned returns a slot's credit for a check, less what the slips that were undone for it cost.
func (t *trial) earned(aspect results.Aspect) float64 {
	if t.isUnproven {
		return 0
	}
	credit := t.credit[aspect]
	if t.plan.isHuge(t.Case) {
		credit = t.credit[results.Speed] // whichever line it counts for
	}
	for _, step := range t.history()[1:] {
		if step.undone.target == aspect {
			credit *= step.undone.keeps
		}
	}
	return credit
}

// earnedOf returns a slot's credit for a line that it counts for.
func (t *trial) earnedOf(line assignment.Line) float64 {
	if line.Aspect == results.Rule {
		return t.workDone(line)
	}
	return t.earned(line.Aspect)
}

// counted returns the trials that carry a line's points. The suite decides which, and not the program.
func (t *test) counted(line int) []*trial {
	return only(t.trials, func(trial *trial) bool { return t.countsFor(trial.Case, t.suite.Rubric[line]) })
}

// score gives each line the mean of its runs' credits.
func (t *test) score() []results.Line {
	rubric := t.suite.EmptyRubric()
	for i := range rubric {
		line := &rubric[i]
		counted := t.counted(i)
		sum := 0.0
		for _, trial := range counted {
			sum += trial.earnedOf(t.suite.Rubric[i])
		}
		if line.Aspect == results.Rule {
			sum = workShown(t.suite.Rubric[i], counted) * float64(len(counted))
		}
		switch {
		case len(counted) == 0:
			line.IsOpen = true
		case sum == float64(len(counted)):
			line.Score = line.Max
		default:
			const noise = 1e-9 // of adding thirds, which must not tip the rounding
			exact := line.Max * sum / float64(len(counted))
			line.Score = math.Floor(exact/smallestStep+noise) * smallestStep
		}
	}
	t.chargeForUncountedErrors(rubric)
	return rubric
}

// chargeForUncountedErrors keeps a program with an error from full marks. That is needed where only a
// huge case shows the error, as its runs count for time alone.
func (t *test) chargeForUncountedErrors(rubric []results.Line) {
	if slices.ContainsFunc(rubric, func(line results.Line) bool { return !line.IsOpen && line.Score < line.Max }) {
		return
	}
	for i, line := range rubric {
		isOfLine := func(f results.Finding) bool { return isError(f) && f.Aspect == line.Aspect }
		hasError := slices.ContainsFunc(t.trials, func(trial *trial) bool {
			return t.suite.Rubric[i].Covers(trial.Case) && slices.ContainsFunc(trial.findings, isOfLine)
		})
		if hasError && line.Score > 0 {
			rubric[i].Score = max(0, line.Score-smallestStep)
			return
		}
	}
}
