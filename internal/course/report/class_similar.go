package report

import (
	"fmt"
	"html/template"
	"io"

	"maze/internal/course/results"
)

// What keeps the page to a few megabytes, whatever the students have handed in.
const (
	mostSimilarBytes = 3 << 20 // of code, with its tags
	mostExcerptLines = 200
	linesAround      = 2
)

// similarPage is what pages/similar.html shows.
type similarPage struct {
	Class results.Class
	Pairs []similarPair
}

type similarPair struct {
	Number, Percent int
	Names           [2]string
	Passages        [][2]pairSide
	LeftOut         int // passages for which the page has no room
}

// pairSide is one student's side of a passage.
type pairSide struct {
	results.Span
	ID         string  // of the passage, in the page
	Number     int     // of the passage, in its pair
	From, Size float64 // where it lies in all of the student's lines, in percent
	Lines      []excerptLine
	More       int // lines of the passage that are not shown
}

func writeSimilarPage(w io.Writer, class results.Class) error {
	page := similarPage{Class: class}
	room := mostSimilarBytes
	for i, pair := range class.Similar {
		a, b := class.Students[pair.A], class.Students[pair.B]
		shown := similarPair{Number: i + 1, Percent: pair.Percent(), Names: [2]string{a.Name, b.Name}}
		listings := [2]listing{{result: a.Result}, {result: b.Result}}
		for n, passage := range pair.Passages {
			if room <= 0 {
				shown.LeftOut++
				continue
			}
			sides := [2]pairSide{listings[0].excerpt(passage.A), listings[1].excerpt(passage.B)}
			for side := range sides {
				sides[side].ID, sides[side].Number = fmt.Sprintf("pair-%d-%d", i+1, n+1), n+1
				room -= sides[side].bytes()
			}
			shown.Passages = append(shown.Passages, sides)
		}
		page.Pairs = append(page.Pairs, shown)
	}
	return pages().ExecuteTemplate(w, "similar.html", page)
}

// listing is a student's sources in colour, end to end. They are coloured when they are first needed.
type listing struct {
	result *results.Result
	files  map[string][][]Span
	starts map[string]int // how many lines come before each file
	length int
}

func (l *listing) excerpt(span results.Span) pairSide {
	if l.files == nil {
		l.files, l.starts = map[string][][]Span{}, map[string]int{}
		for _, file := range l.result.Sources {
			l.files[file.Name], l.starts[file.Name] = Coloured(file.Name, file.Text), l.length
			l.length += len(l.files[file.Name])
		}
	}
	e := pairSide{Span: span}
	e.From = 100 * float64(l.starts[span.File]+span.First-1) / float64(l.length)
	e.Size = 100 * float64(span.Last-span.First+1) / float64(l.length)
	lines := l.files[span.File]
	first := max(1, span.First-linesAround)
	last := min(len(lines), span.Last+linesAround, first+mostExcerptLines-1)
	for number := first; number <= last; number++ {
		isLit := span.First <= number && number <= span.Last
		e.Lines = append(e.Lines, excerptLine{number, shortened(lines[number-1]), isLit})
	}
	e.More = max(0, span.Last-last)
	return e
}

// bytes is about how much of the page the side takes.
func (e pairSide) bytes() int {
	const frame, lineTags, spanTags = 400, 40, 16
	total := frame + len(e.File)
	for _, line := range e.Lines {
		total += lineTags
		for _, span := range line.Spans {
			total += spanTags + len(template.HTMLEscapeString(span.Text))
		}
	}
	return total
}
