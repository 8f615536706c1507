package report

import (
	"context"
	"io"
	"math"

	"maze/internal/course/results"
)

// Test is the test of one program, with all that its report shows.
type Test struct {
	results.Student // a single program has only a name and a result
	Confinement     results.Confinement
}

// TestWriters has a writer of a test for each format's name.
var TestWriters = map[string]func(context.Context, io.Writer, Test) error{
	"text":       writeTestText,
	"json":       writeTestJSON,
	"html":       writeTestPage,
	"gradescope": writeGradescope,
}

// notTested is the verdict of a student without a result.
const notTested results.Verdict = "not tested"

// rounded hides the noise of adding fractions, as in 54.99999999999999.
func rounded(score float64) float64 { return math.Round(score*100) / 100 }

// scorecard is a test as every format shows it. One that was not tested has a rubric without scores, and no runs.
type scorecard struct {
	results.Result
	Name        string
	Verdict     results.Verdict
	Score       float64 // the override's, if there is one
	RubricScore float64
	Max         float64
	IsFinal     bool
	Deductions  []results.Deduction
	Comments    []lineComment
	Override    *results.Override
	Comment     string   // the grader's
	Look        []string // the student's, which take in the result's
	Confinement results.Confinement
}

func newScorecard(test Test) scorecard {
	card := scorecard{Name: test.Name, Verdict: notTested, Override: test.Override, Confinement: test.Confinement}
	if test.Result != nil {
		card.Result = *test.Result
		card.Verdict = test.Result.Verdict()
		card.Rubric, card.RubricScore = test.Rubric(), test.ScoreByRubric()
		_, card.Max = test.Result.Score()
	}
	card.Score, card.Comment, card.Look = test.Score(), test.Remarks(), test.Look()
	card.IsFinal, card.Deductions, card.Comments = test.IsFinal(), test.Deductions(), lineCommentsOf(test.Student)
	return card
}

func studentScorecard(class results.Class, student results.Student) scorecard {
	card := newScorecard(Test{student, class.Confinement})
	if student.Result == nil {
		card.Course, card.CourseTitle, card.Rubric, card.Max = class.Course, class.CourseTitle, class.Rubric, class.MaxScore()
	}
	return card
}

// IsTested reports whether there is a result.
func (c scorecard) IsTested() bool { return c.Verdict != notTested }

// HasMark reports whether the score is one that a test or a grader gave.
func (c scorecard) HasMark() bool { return c.IsTested() || c.Override != nil }

// WasBuilt reports whether there was a program to run.
func (c scorecard) WasBuilt() bool { return c.IsTested() && c.Runs[0].OK() }

// LinesOf returns the student's own line for each of the class's. A mark of an earlier version may have nil.
func (c scorecard) LinesOf(rubric []results.Line) []*results.Line {
	return listOf(rubric, func(ofClass results.Line) *results.Line {
		for _, line := range c.Rubric {
			if c.IsTested() && line.Name == ofClass.Name && line.Max == ofClass.Max {
				return &line
			}
		}
		return nil
	})
}
