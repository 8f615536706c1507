package report

import (
	"context"
	"io"

	"maze/internal/marks"
)

type jsonTest struct {
	Course      string           `json:"course"`
	OK          bool             `json:"ok"`
	Verdict     marks.Verdict    `json:"verdict"`
	Score       float64          `json:"score"`
	MaxScore    float64          `json:"max_score"`
	Override    *marks.Override  `json:"override,omitempty"`
	Rubric      []jsonLine       `json:"rubric"`
	Problems    []jsonProblem    `json:"problems"`
	Forgiven    []string         `json:"forgiven"`
	Runs        []jsonRun        `json:"runs"`
	Confinement *jsonConfinement `json:"confinement,omitempty"` // a class has it once, not for each student
}

type jsonLine struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
}

type jsonProblem struct {
	Title   string      `json:"title"`
	Count   int         `json:"count"`
	Run     string      `json:"run"`
	Input   string      `json:"input"`
	Command string      `json:"command"`
	Finding jsonFinding `json:"finding"`
}

type jsonRun struct {
	Name     string        `json:"name"`
	Input    string        `json:"input"`
	OK       bool          `json:"ok"`
	Command  string        `json:"command,omitempty"`
	Skipped  string        `json:"skipped,omitempty"`
	Output   string        `json:"output,omitempty"`
	Findings []jsonFinding `json:"findings"`
}

type jsonConfinement struct {
	Confined    []string `json:"confined"`
	NotConfined []string `json:"not_confined"`
}

func writeTestJSON(_ context.Context, w io.Writer, test Test) error {
	whole := newJSONTest(newScorecard(test))
	whole.Confinement = newJSONConfinement(test.Confinement)
	return writeJSON(w, whole)
}

func newJSONTest(card scorecard) jsonTest {
	return jsonTest{
		Course:   card.Course,
		OK:       card.IsTested() && card.OK(),
		Verdict:  card.Verdict,
		Score:    rounded(card.Score),
		MaxScore: rounded(card.Max),
		Override: card.Override,
		Rubric:   listOf(card.Rubric, newJSONLine),
		Problems: listOf(card.Problems, card.jsonProblem),
		Forgiven: neverNull(card.Forgiven),
		Runs:     listOf(card.Runs, newJSONRun),
	}
}

func newJSONLine(line marks.Line) jsonLine {
	return jsonLine{line.Name, rounded(line.Score), rounded(line.Max)}
}

func (c scorecard) jsonProblem(problem marks.Problem) jsonProblem {
	run := c.Runs[problem.Run]
	return jsonProblem{problem.Title, problem.Count, run.Name, run.Input, run.Command, newJSONRunFinding(problem.Finding)}
}

func newJSONRun(run marks.Run) jsonRun {
	entry := jsonRun{
		Name: run.Name, Input: run.Input, OK: run.OK(), Command: run.Command, Skipped: run.Skipped,
		Findings: listOf(run.Findings, newJSONRunFinding),
	}
	if !run.OK() {
		entry.Output = run.Output
	}
	return entry
}

func newJSONRunFinding(f marks.Finding) jsonFinding {
	finding := newJSONFinding(f.Finding, f.Severity())
	finding.File = f.File
	return finding
}

func newJSONConfinement(c marks.Confinement) *jsonConfinement {
	return &jsonConfinement{neverNull(c.Confined), neverNull(c.NotConfined)}
}

// listOf converts each item. The list is never nil, which JSON would write as null.
func listOf[From, To any](items []From, convert func(From) To) []To {
	list := make([]To, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

func neverNull(list []string) []string { return append([]string{}, list...) }
