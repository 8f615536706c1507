package report

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"maze/internal/course/results"
	"maze/internal/words"
)

// writeTestText writes what a student reads in a terminal. The score comes last, where the eye is when it stops.
func writeTestText(_ context.Context, w io.Writer, test Test) error {
	card := newScorecard(test)
	heading := words.Printable(card.Name)
	if card.IsTested() {
		heading += ", tested for " + words.Printable(card.CourseTitle)
	}
	parts := []string{heading, rubricText(card.Rubric), deductionsText(card), wrapped(card.KnockOn(), ""), card.InputKey()}
	for _, problem := range card.Explanations() {
		parts = append(parts, problemText(problem))
	}
	parts = append(parts, annotationsText("Rules on the source:", card.Evidence()), commentsText(card))
	parts = append(parts, wrapped(card.RepeatKey(), ""), notesText(card), listText("Before this mark goes out:", card.Look), scoreText(card))
	_, err := fmt.Fprintln(w, paragraphs(parts...))
	return err
}

// paragraphs joins the parts that are not empty, with an empty line between them.
func paragraphs(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, strings.TrimRight(part, "\n"))
		}
	}
	return strings.Join(kept, "\n\n")
}

// wrapped breaks a note between words, and indents its further lines. Findings and commands are never
// wrapped, so that they can be searched for and copied.
func wrapped(note, indent string) string {
	const width = 80
	text, line := "", ""
	for word := range strings.FieldsSeq(note) {
		switch {
		case line == "":
			line = word
		case utf8.RuneCountInString(line+" "+word) > width:
			text += line + "\n"
			line = indent + word
		default:
			line += " " + word
		}
	}
	return text + line
}

func rubricText(rubric []results.Line) string {
	var nameWidth, scoreWidth, maxWidth int
	for _, line := range rubric {
		nameWidth = max(nameWidth, utf8.RuneCountInString(words.Printable(line.Name)))
		scoreWidth = max(scoreWidth, len(words.Points(line.Score)))
		maxWidth = max(maxWidth, len(words.Points(line.Max)))
	}
	var text strings.Builder
	for _, line := range rubric {
		fmt.Fprintf(&text, "  %-4s  %-*s  %*s / %*s", standingOf(line),
			nameWidth, words.Printable(line.Name), scoreWidth, words.Points(line.Score), maxWidth, words.Points(line.Max))
		if line.IsByHand {
			text.WriteString("  (given by the grader)")
		}
		text.WriteString("\n")
	}
	return text.String()
}

func deductionsText(card scorecard) string {
	return listText("Taken off:", listOf(card.Deductions, func(d results.Deduction) string { return d.Name + ": " + pointsText(d.Points) }))
}

func commentsText(card scorecard) string {
	return annotationsText("The grader's comments on your code:", card.LineComments())
}

func annotationsText(heading string, list []annotation) string {
	if len(list) == 0 {
		return ""
	}
	return heading + "\n" + paragraphs(listOf(list, annotationText)...)
}

func annotationText(a annotation) string {
	text := ""
	for _, part := range []string{a.Title, a.Text, a.Excerpt.Caption, a.Excerpt.Text()} {
		for line := range strings.Lines(part) {
			text += "  " + strings.TrimSuffix(line, "\n") + "\n"
		}
	}
	return text
}

// standingOf says how much of a line of the rubric was earned. The style sheets know these words.
func standingOf(line results.Line) string {
	switch {
	case line.IsOpen:
		return "open"
	case line.Score >= line.Max:
		return "ok"
	case line.Score > 0:
		return "part"
	}
	return "fail"
}

func problemText(e explanation) string {
	var text strings.Builder
	field := func(label, value string) {
		for line := range strings.Lines(value) {
			row := fmt.Sprintf("   %-13s %s", label, line)
			fmt.Fprintln(&text, strings.TrimRight(row, " \n"))
			label = ""
		}
	}
	title := e.Title
	if e.IsWarning {
		title = "Warning: " + title
	}
	if e.Extent != "" {
		title += " (" + e.Extent + ")"
	}
	fmt.Fprintf(&text, "%d. %s\n", e.Number, title)
	if e.Input != "" {
		field("Input:", fmt.Sprintf("%s  (%s)", e.Input, e.Case))
	}
	found := fmt.Sprintf("%s [%s]", e.Message, e.Code)
	if e.Place != "" {
		found = e.Place + ": " + found
	}
	field("Found:", found)
	field("Yours:", e.Written)
	field("Should be:", e.Wanted)
	where := e.Trace
	if e.Excerpts != nil {
		where = strings.Join(listOf(e.Excerpts, func(x excerpt) string { return x.Caption + "\n" + x.Text() }), "")
	}
	field("Where:", where)
	field("Likely cause:", e.Cause)
	field("In common:", e.InCommon)
	field("Repeat it:", e.Command)
	field("Last output:", e.Output)
	return text.String()
}

// notesText says how the program was built and run.
func notesText(card scorecard) string {
	confinement := ""
	if card.WasBuilt() {
		confinement = confinementText(card.Confinement)
	}
	return paragraphs(listText("Worth knowing, at no cost:", card.Notes), listText("Forgiven in the build:", card.Forgiven), confinement)
}

func listText(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	text := heading + "\n"
	for _, item := range items {
		text += "  - " + words.Printable(item) + "\n"
	}
	return text
}

func confinementText(confinement results.Confinement) string {
	text := ""
	if len(confinement.Confined) > 0 {
		text += wrapped("Confined: "+strings.Join(confinement.Confined, "; "), "  ") + "\n"
	}
	if len(confinement.NotConfined) > 0 {
		text += wrapped("Not confined: "+strings.Join(confinement.NotConfined, "; "), "  ") + "\n"
	}
	return text
}

func scoreText(card scorecard) string {
	text := card.Outcome() + "\n"
	if card.Comment != "" {
		text += "The grader's comment: " + printableLines(card.Comment) + "\n"
	}
	if card.Reservation() != "" {
		text += card.Reservation() + "\n"
	}
	if card.HasMark() {
		text += fmt.Sprintf("Score: %s / %s", words.Points(card.Score), words.Points(card.Max))
	}
	if card.Override != nil {
		text += fmt.Sprintf(", set by the grader (the rubric gives %s)", words.Points(card.RubricScore))
	}
	return text
}
