package report

import (
	"context"
	"io"
	"slices"

	"maze/internal/course/results"
)

// Gradescope can also show an output as HTML or Markdown, which a program's words must never be taken for.
const plainText = "text"

type gradescopeResults struct {
	Score        float64          `json:"score"`
	Output       string           `json:"output"`
	OutputFormat string           `json:"output_format"`
	Tests        []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	jsonLine
	Output       string `json:"output"`
	OutputFormat string `json:"output_format"`
}

// writeGradescope writes an autograder's results.json, with a test for each line of the rubric.
func writeGradescope(_ context.Context, w io.Writer, test Test) error {
	card := newScorecard(test)
	card.Kept, card.Confinement = "", results.Confinement{} // its reader is a student, at another computer
	problems := card.Explanations()
	summary := []string{scoreText(card), deductionsText(card), commentsText(card), card.InputKey(), card.RepeatKey()}
	for _, problem := range problems {
		hasLine := slices.ContainsFunc(card.Rubric, problem.belongsTo)
		if !hasLine {
			summary = append(summary, problemText(problem))
		}
	}
	summary = append(summary, notesText(card))
	tests := listOf(card.Rubric, func(line results.Line) gradescopeTest {
		return gradescopeTest{newJSONLine(line), card.lineOutput(line, problems), plainText}
	})
	return writeJSON(w, gradescopeResults{rounded(card.Score), paragraphs(summary...), plainText, tests})
}

func (e explanation) belongsTo(line results.Line) bool {
	// Each rule has a line of its own, and all of them have one aspect.
	return e.finding.Aspect == line.Aspect && line.Aspect != results.Rule
}

func (c scorecard) lineOutput(line results.Line, problems []explanation) string {
	var texts []string
	for _, problem := range problems {
		if problem.belongsTo(line) {
			texts = append(texts, problemText(problem))
		}
	}
	if line.Evidence != "" {
		texts = append(texts, annotationText(c.evidenceOf(line)))
	}
	switch {
	case line.IsByHand:
		texts = append(texts, "The grader gave these points.")
	case line.IsOpen:
		texts = append(texts, "No case can show this, so it is left for a person to mark.")
	case c.lostElsewhere(line):
		texts = append(texts, "Another problem has cost points here too. Mend that one first.")
	}
	return paragraphs(texts...)
}
