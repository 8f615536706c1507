package report

import (
	"context"
	"embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"maze/internal/course/results"
	"maze/internal/render"
	"maze/internal/words"
)

//go:embed pages
var pageFiles embed.FS

// pages are parsed when they are first needed, so that other commands start no slower.
var pages = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"points":   words.Points,
		"text":     words.Printable,
		"lines":    printableLines,
		"count":    words.Count,
		"capital":  words.Capital,
		"join":     strings.Join,
		"standing": standingOf,
		"percent":  percent,
		"style":    verdictStyle,
		"paper":    func() render.Palette { return render.Paper },
		"colour":   cssColour,
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(pageFiles, "pages/*"))
})

// percent returns how much of a whole a part is, from 0 to 100.
func percent(part, whole float64) int {
	if whole <= 0 {
		return 0
	}
	return int(min(max(100*part/whole, 0), 100))
}

// verdictStyle returns the name of a verdict's class in the style sheet.
func verdictStyle(verdict results.Verdict) string {
	return strings.ReplaceAll(string(verdict), " ", "-")
}

// feedbackPage is what pages/feedback.html shows.
type feedbackPage struct {
	Card     scorecard
	Problems []explanation
}

func writeTestPage(ctx context.Context, w io.Writer, test Test) error {
	return writeFeedback(ctx, w, newScorecard(test))
}

func writeFeedback(ctx context.Context, w io.Writer, card scorecard) error {
	card.Kept = "" // a page goes to another computer
	page := feedbackPage{Card: card}
	for _, problem := range card.Explanations() {
		drawn, err := illustrate(ctx, problem)
		if err != nil {
			return err
		}
		problem.Figure = drawn
		page.Problems = append(page.Problems, problem)
	}
	return pages().ExecuteTemplate(w, "feedback.html", page)
}
