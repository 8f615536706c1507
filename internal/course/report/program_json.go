package report

import (
	"context"
	"io"

	"maze/internal/course/results"
)

type jsonTest struct {
	Course      string               `json:"course"`
	OK          bool                 `json:"ok"`
	Verdict     results.Verdict      `json:"verdict"`
	Score       float64              `json:"score"`
	MaxScore    float64              `json:"max_score"`
	Final       bool                 `json:"final"`
	Deductions  []jsonDeduction      `json:"deductions"`
	Comments    []lineComment        `json:"line_comments"`
	Notes       []string             `json:"notes"`
	Override    *results.Override    `json:"override,omitempty"`
	Comment     string               `json:"comment,omitempty"`
	Look        []string             `json:"look"`
	Repeatable  bool                 `json:"repeatable"`
	Rubric      []jsonRubricLine     `json:"rubric"`
	Problems    []jsonProblem        `json:"problems"`
	Forgiven    []string             `json:"forgiven"`
	Runs        []jsonRun            `json:"runs"`
	Confinement *results.Confinement `json:"confinement,omitempty"` // a class has it once, not for each student
}

type jsonLine struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
}

type jsonRubricLine struct {
	jsonLine
	Open     bool          `json:"open"`
	ByHand   bool          `json:"by_hand,omitempty"`
	Evidence string        `json:"evidence,omitempty"`
	Place    results.Frame `json:"place,omitzero"`
}

type jsonDeduction struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
}

type jsonProblem struct {
	Title    string         `json:"title"`
	Count    int            `json:"count"`
	Run      string         `json:"run"`
	Input    string         `json:"input"`
	Command  string         `json:"command"`
	Folder   string         `json:"folder,omitempty"`
	Cost     float64        `json:"cost"`
	InCommon string         `json:"in_common,omitempty"`
	Finding  jsonRunFinding `json:"finding"`
}

type jsonRunFinding struct {
	jsonFinding
	CauseID results.CauseID `json:"cause_id,omitempty"`
	Written string          `json:"written,omitempty"`
	Wanted  string          `json:"wanted,omitempty"`
	Trace   []results.Frame `json:"trace,omitempty"`
}

type jsonRun struct {
	Name       string           `json:"name"`
	Input      string           `json:"input"`
	OK         bool             `json:"ok"`
	Command    string           `json:"command,omitempty"`
	Experiment bool             `json:"experiment,omitempty"`
	Output     string           `json:"output,omitempty"`
	Findings   []jsonRunFinding `json:"findings"`
}

func writeTestJSON(_ context.Context, w io.Writer, test Test) error {
	whole := newJSONTest(newScorecard(test))
	whole.Confinement = newJSONConfinement(test.Confinement)
	return writeJSON(w, whole)
}

func newJSONTest(card scorecard) jsonTest {
	return jsonTest{
		Course:     card.Course,
		OK:         card.IsTested() && card.OK(),
		Verdict:    card.Verdict,
		Score:      rounded(card.Score),
		MaxScore:   rounded(card.Max),
		Override:   card.Override,
		Rubric:     listOf(card.Rubric, newJSONRubricLine),
		Final:      card.IsFinal,
		Deductions: listOf(card.Deductions, func(d results.Deduction) jsonDeduction { return jsonDeduction{d.Name, rounded(d.Points)} }),
		Comments:   card.Comments,
		Notes:      neverNull(card.Notes),
		Comment:    card.Comment,
		Look:       neverNull(card.Look),
		Repeatable: card.IsRepeatable,
		Problems:   listOf(card.Problems, card.jsonProblem),
		Forgiven:   neverNull(card.Forgiven),
		Runs:       listOf(card.Runs, card.jsonRun),
	}
}

func newJSONRubricLine(line results.Line) jsonRubricLine {
	return jsonRubricLine{newJSONLine(line), line.IsOpen, line.IsByHand, line.Evidence, line.Place}
}

func newJSONLine(line results.Line) jsonLine {
	return jsonLine{line.Name, rounded(line.Score), rounded(line.Max)}
}

func (c scorecard) jsonProblem(problem results.Problem) jsonProblem {
	run := c.Runs[problem.Run]
	return jsonProblem{
		Title: problem.Title, Count: problem.Count, Run: run.Name, Input: run.Input, Command: run.CommandIn(c.Kept), Folder: run.Folder,
		Cost: rounded(problem.Cost), InCommon: problem.InCommon, Finding: newJSONRunFinding(problem.Finding),
	}
}

func (c scorecard) jsonRun(run results.Run) jsonRun {
	entry := jsonRun{
		Name: run.Name, Input: run.Input, OK: run.OK(), Command: run.CommandIn(c.Kept), Experiment: run.IsExperiment,
		Findings: listOf(run.Findings, newJSONRunFinding),
	}
	if !run.OK() {
		entry.Output = run.Output
	}
	return entry
}

func newJSONRunFinding(f results.Finding) jsonRunFinding {
	finding := newJSONFinding(f.Finding)
	finding.File = f.File
	finding.Severity = f.Severity()
	return jsonRunFinding{finding, f.CauseID, f.Written, f.Wanted, f.Trace}
}

func newJSONConfinement(c results.Confinement) *results.Confinement {
	return &results.Confinement{Confined: neverNull(c.Confined), NotConfined: neverNull(c.NotConfined)}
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
