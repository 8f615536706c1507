package teststate

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/words"
)

// changesBetween says what a retest has changed. It is "" for a first test, which has nil before it.
func changesBetween(before, after *results.Result) string {
	if before == nil {
		return ""
	}
	old, oldMost := before.Score()
	score, most := after.Score()
	text := "The score is the same as before."
	switch {
	case most != oldMost:
		text = fmt.Sprintf("Before, it was %s of %s.", words.Points(old), words.Points(oldMost))
	case words.Points(score) == words.Points(old):
	case score > old:
		text = "Up from " + words.Points(old) + "."
	default:
		text = "Down from " + words.Points(old) + "."
	}
	// A program that does not build shows none of its other problems, but still has them.
	if after.Runs[0].OK() {
		text += titlesOnlyIn(before, after, " Gone: ")
	}
	return words.Printable(text + titlesOnlyIn(after, before, " New: "))
}

func titlesOnlyIn(result, other *results.Result, heading string) string {
	var titles []string
	for _, problem := range result.Problems {
		isInOther := slices.ContainsFunc(other.Problems, func(p results.Problem) bool { return p.Title == problem.Title })
		if !isInOther && !slices.Contains(titles, problem.Title) {
			titles = append(titles, problem.Title)
		}
	}
	if titles == nil {
		return ""
	}
	return heading + strings.Join(titles, "; ") + "."
}
