package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/course/roster"
	"maze/internal/words"
)

const faultsInSummary = 5

var verdictOrder = []results.Verdict{results.Passed, results.Warned, results.Failed, results.NoBuild, results.NoSubmission, notTested}

// statistics sum a class up.
type statistics struct {
	Verdicts     []verdictCount // only those that somebody has
	Scores       []float64      // of those who have a mark, from the lowest
	Mean, Median float64
}

type verdictCount struct {
	Verdict results.Verdict
	Count   int
}

func statisticsOf(class results.Class) statistics {
	var s statistics
	counts := map[results.Verdict]int{}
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
func ClassSummary(w io.Writer, class results.Class) error {
	s := statisticsOf(class)
	overview := words.Count(len(class.Students), "student")
	if len(s.Verdicts) > 0 {
		counts := listOf(s.Verdicts, func(v verdictCount) string { return fmt.Sprintf("%d %s", v.Count, v.Verdict) })
		overview += ": " + strings.Join(counts, ", ")
	}
	if len(s.Scores) > 0 {
		overview += fmt.Sprintf("\nMean %s, median %s, out of %s", words.Points(s.Mean), words.Points(s.Median), words.Points(class.MaxScore()))
	}
	if len(class.Similar) > 0 {
		overview += "\n" + words.Count(len(class.Similar), "pair") + " with alike sources, in similar.html"
	}
	looks := listOf(class.ToLookAt(), func(place int) string {
		return class.Students[place].Name + ": " + strings.Join(class.Students[place].Look(), " ")
	})
	parts := []string{
		words.Printable(class.Name+", marked by "+class.Suite) + "\n" + overview, faultsText(class.CommonFaults()),
		listText("Look at these before their marks go out:", firstOf(looks)),
		listText("These files went to no student:", firstOf(class.PassedOver)),
		returnText(class), listText("Note:", class.Notes), confinementText(class.Confinement),
	}
	_, err := fmt.Fprintln(w, paragraphs(parts...))
	return err
}

// returnText is "" for a class without a roster.
func returnText(class results.Class) string {
	if class.Roster.Text == "" {
		return ""
	}
	back := roster.ReturnOf(class)
	return listText("To take the marks back:", slices.Concat(back.Steps, back.Notes))
}

// firstOf shortens a list for the terminal. The class's page has all of it.
func firstOf(list []string) []string {
	const most = 20
	if len(list) <= most {
		return list
	}
	return append(slices.Clone(list[:most]), fmt.Sprintf("and %s more, in index.html", words.Number(len(list)-most)))
}

func faultsText(faults []results.Fault) string {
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
