package judge

import (
	"math"

	"maze/internal/marks"
	"maze/internal/suite"
)

// Conclude gives the result of a program that was built, from its trials in the suite's order.
func Conclude(s *suite.Suite, build marks.Run, trials []*Trial) *marks.Result {
	if s.Course == suite.ECS60 {
		compareECS60(trials)
	} else {
		compareCS300(trials)
	}
	result := &marks.Result{Course: string(s.Course), Rubric: s.EmptyRubric(), Runs: []marks.Run{build}}
	result.Problems = findProblems(trials)
	for _, t := range trials {
		result.Runs = append(result.Runs, t.Run)
	}
	for i, line := range result.Rubric {
		result.Rubric[i].Score = score(line, trials)
	}
	return result
}

// Unbuilt gives the result of a submission from which no program could be built.
func Unbuilt(s *suite.Suite, build marks.Run) *marks.Result {
	problem := marks.Problem{Title: "Does not build", Finding: build.Findings[0], Count: 1}
	result := &marks.Result{Course: string(s.Course), Rubric: s.EmptyRubric(), Runs: []marks.Run{build}}
	if result.Verdict() == marks.NoSubmission {
		problem.Title = "No submission"
	}
	result.Problems = []marks.Problem{problem}
	return result
}

// score gives a line the share of its points that equals the share of runs in which its aspect held.
// It rounds down to half a point, so that any failure shows.
func score(line marks.Line, trials []*Trial) float64 {
	judged, held := 0, 0
	for _, t := range trials {
		holds, isJudged := t.holds[line.Aspect]
		if !isJudged || t.Case.WarnOnly {
			continue
		}
		judged++
		if holds {
			held++
		}
	}
	if judged == 0 {
		return unjudgedScore(line, trials)
	}
	if held == judged {
		return line.Max
	}
	return math.Floor(2*line.Max*float64(held)/float64(judged)) / 2
}

// unjudgedScore is for a line on which no run has shown anything. If no run went wrong either, then
// the suite has no case for it, which is not the student's fault.
func unjudgedScore(line marks.Line, trials []*Trial) float64 {
	for _, t := range trials {
		if !t.OK() {
			return 0
		}
	}
	return line.Max
}
