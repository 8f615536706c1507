package report

import (
	"fmt"
	"io"
	"net/url"
	"slices"

	"maze/internal/course/results"
	"maze/internal/course/roster"
	"maze/internal/words"
)

const spreadBars = 10

// classPage is what pages/index.html shows.
type classPage struct {
	Class      results.Class
	Statistics statistics
	Spread     []bar
	Rows       []classRow
	Faults     []commonFault
	ToLookAt   []classRow
	Return     roster.Return
}

type classRow struct {
	Card scorecard
	ID   string
	Link string // to the student's feedback
}

type commonFault struct {
	Title     string
	IsWarning bool
	Percent   int // of the class
	Students  []classRow
}

// bar counts the marks in a tenth of the range.
type bar struct {
	From, Range   string
	Count, Height int // Height is in percent of the tallest
}

func writeClassPage(w io.Writer, class results.Class) error {
	page := classPage{Class: class, Statistics: statisticsOf(class), Return: roster.ReturnOf(class)}
	page.Spread = spread(page.Statistics.Scores, class.MaxScore())
	for i, path := range pagePaths(class) {
		student := class.Students[i]
		link := url.URL{Path: path}
		page.Rows = append(page.Rows, classRow{studentScorecard(class, student), student.ID, link.String()})
	}
	for _, fault := range class.CommonFaults() {
		students := listOf(fault.Students, func(place int) classRow { return page.Rows[place] })
		share := percent(float64(len(students)), float64(len(class.Students)))
		page.Faults = append(page.Faults, commonFault{fault.Title, fault.IsWarning, share, students})
	}
	page.ToLookAt = listOf(class.ToLookAt(), func(place int) classRow { return page.Rows[place] })
	return pages().ExecuteTemplate(w, "index.html", page)
}

func spread(scores []float64, most float64) []bar {
	if len(scores) == 0 {
		return nil
	}
	counts := make([]int, spreadBars)
	for _, score := range scores {
		counts[min(percent(score, most)*spreadBars/100, spreadBars-1)]++
	}
	tallest := slices.Max(counts)
	bars := make([]bar, spreadBars)
	for i, count := range counts {
		from := words.Points(most * float64(i) / spreadBars)
		to := words.Points(most * float64(i+1) / spreadBars)
		bars[i] = bar{from, fmt.Sprintf("%s to %s", from, to), count, 100 * count / tallest}
	}
	return bars
}
