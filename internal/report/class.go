package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"maze/internal/marks"
	"maze/internal/words"
)

const faultsInSummary = 5

var verdictOrder = []marks.Verdict{marks.Passed, marks.Warned, marks.Failed, marks.NoBuild, marks.NoSubmission, notTested}

// statistics sum a class up.
type statistics struct {
	Verdicts     []verdictCount // only those that somebody has
	Scores       []float64      // of those who have a mark, from the lowest
	Mean, Median float64
}

type verdictCount struct {
	Verdict marks.Verdict
	Count   int
}

func statisticsOf(class marks.Class) statistics {
	var s statistics
	counts := map[marks.Verdict]int{}
	sum := 0.0
	for _, student := range class.Students {
		card := studentScorecard(class, student)
		counts[card.Verdict]++
		if card.HasMark() {
			s.Scores = append(s.Scores, card.Score)
			sum += card.Score
		}
	}
	for _, verdict := range verdictOrder {
		if counts[verdict] > 0 {
			s.Verdicts = append(s.Verdicts, verdictCount{verdict, counts[verdict]})
		}
	}
	slices.Sort(s.Scores)
	n := len(s.Scores)
	if n > 0 {
		s.Mean = sum / float64(n)
		s.Median = (s.Scores[(n-1)/2] + s.Scores[n/2]) / 2
	}
	return s
}

// ClassSummary writes a few lines about a class for the terminal.
func ClassSummary(w io.Writer, class marks.Class) error {
	s := statisticsOf(class)
	overview := words.Count(len(class.Students), "student")
	if len(s.Verdicts) > 0 {
		counts := listOf(s.Verdicts, func(v verdictCount) string { return fmt.Sprintf("%d %s", v.Count, v.Verdict) })
		overview += ": " + strings.Join(counts, ", ")
	}
	if len(s.Scores) > 0 {
		overview += fmt.Sprintf("\nMean %s, median %s, out of %s", Points(s.Mean), Points(s.Median), Points(class.MaxScore()))
	}
	_, err := fmt.Fprintln(w, paragraphs(overview, faultsText(class.CommonFaults()), confinementText(class.Confinement)))
	return err
}

func faultsText(faults []marks.Fault) string {
	if len(faults) == 0 {
		return ""
	}
	text := "Commonest faults, by how many students have them:\n"
	for _, fault := range faults[:min(len(faults), faultsInSummary)] {
		text += fmt.Sprintf("%5d  %s", len(fault.Students), words.Printable(fault.Title))
		if fault.IsWarning {
			text += " (warning)"
		}
		text += "\n"
	}
	return text
}
