package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"maze/internal/course/results"
	"maze/internal/course/tokens"
	"maze/internal/words"
)

// So many lines stand before and after the one that matters, and a caller or a comment has fewer.
const wideContext, narrowContext = 3, 1

// spanClasses are the style sheet's names for the colours.
var spanClasses = map[tokens.Kind]string{tokens.Keyword: "keyword", tokens.Number: "numeral", tokens.Literal: "literal", tokens.Comment: "remark"}

// Class returns the name of a span's colour in the style sheet, or "".
func (s Span) Class() string { return spanClasses[s.Kind] }

// excerpt is a few lines of a source, around one that matters. It has no lines if the source lacks that one.
type excerpt struct {
	Caption string
	Lines   []excerptLine
}

type excerptLine struct {
	Number int
	Spans  []Span
	IsLit  bool
}

// PlacesOf returns the lines of the sources that a finding is about: where it happened, and then the callers.
func PlacesOf(result *results.Result, finding results.Finding) []results.Frame {
	places := slices.Clone(finding.Trace)
	if len(places) == 0 {
		places = []results.Frame{{File: finding.File, Line: finding.Line}}
	}
	return slices.DeleteFunc(places, func(place results.Frame) bool { return place.Line < 1 || result.Source(place.File).Text == "" })
}

// PlaceText names a line of a file, or the file alone for line 0.
func PlaceText(file string, line int) string {
	if line < 1 || file == "" {
		return words.Printable(file)
	}
	return fmt.Sprintf("%s:%d", words.Printable(file), line)
}

func (c scorecard) excerptAt(file string, line, context int) excerpt {
	e := excerpt{Caption: PlaceText(file, line)}
	text := c.Source(file).Text
	lines := Coloured(file, text)
	if text == "" || line < 1 || line > len(lines) {
		return e
	}
	for number := max(1, line-context); number <= min(len(lines), line+context); number++ {
		e.Lines = append(e.Lines, excerptLine{number, shortened(lines[number-1]), number == line})
	}
	return e
}

func shortened(spans []Span) []Span {
	room := longestOutputLine
	for i, span := range spans {
		length := utf8.RuneCountInString(span.Text)
		if length > room {
			return append(spans[:i:i], Span{span.Kind, string([]rune(span.Text)[:room]) + "…"})
		}
		room -= length
	}
	return spans
}

// excerptsOf shows a finding's line and its callers. It shows none unless it can show them all.
func (c scorecard) excerptsOf(finding results.Finding) (excerpts []excerpt) {
	for i, place := range PlacesOf(&c.Result, finding) {
		e := c.excerptAt(place.File, place.Line, wideContext)
		if i > 0 {
			e = c.excerptAt(place.File, place.Line, narrowContext)
			e.Caption = "called from " + e.Caption
		}
		if place.Percent > 0 {
			e.Caption += fmt.Sprintf(" (%d%%)", place.Percent)
		}
		if e.Lines == nil {
			return nil
		}
		excerpts = append(excerpts, e)
	}
	if len(excerpts) < len(finding.Trace) {
		return nil
	}
	return excerpts
}

// Text is the excerpt without colours, and with an arrow at its line.
func (e excerpt) Text() string {
	var text strings.Builder
	for _, line := range e.Lines {
		arrow, code := " ", ""
		if line.IsLit {
			arrow = ">"
		}
		for _, span := range line.Spans {
			code += span.Text
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%s %4d | %s", arrow, line.Number, code), " "))
	}
	return text.String()
}

// annotation is something that is said of a place in the source. All of it is printable.
type annotation struct {
	Title, Text string // either may be ""
	Standing    string // a rule's
	Excerpt     excerpt
}

// Evidence says why each rule on the source counts as kept or broken.
func (c scorecard) Evidence() (list []annotation) {
	for _, line := range c.Rubric {
		if line.Evidence != "" {
			list = append(list, c.evidenceOf(line))
		}
	}
	return list
}

func (c scorecard) evidenceOf(line results.Line) annotation {
	place := c.excerptAt(line.Place.File, line.Place.Line, narrowContext)
	return annotation{words.Printable(line.Name), words.Capital(words.Printable(line.Evidence)), standingOf(line), place}
}

// LineComments returns the grader's comments, in the order of the source.
func (c scorecard) LineComments() []annotation {
	return listOf(c.Comments, func(comment lineComment) annotation {
		a := annotation{Text: printableLines(comment.Text), Excerpt: c.excerptAt(comment.File, comment.Line, narrowContext)}
		if comment.Deduction != "" {
			a.Title = "Deduction: " + words.Printable(comment.Deduction)
		}
		if comment.Line == 0 {
			a.Excerpt.Caption += ", on a line that is gone: " + words.Printable(strings.TrimSpace(comment.Quote))
		}
		return a
	})
}

// lineComment is a grader's comment, with its deduction's name.
type lineComment struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Quote     string `json:"quote"`
	Text      string `json:"text"`
	Deduction string `json:"deduction,omitempty"`
}

func lineCommentsOf(student results.Student) []lineComment {
	comments := listOf(student.Hand().Comments, func(c results.Comment) lineComment {
		deduction, _ := student.Marking.Deduction(c.Deduction)
		return lineComment{c.File, c.Line, c.Quote, c.Text, deduction.Name}
	})
	slices.SortStableFunc(comments, func(a, b lineComment) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return comments
}
