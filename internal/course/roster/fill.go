package roster

import (
	"encoding/csv"
	"html"
	"io"
	"math"
	"slices"
	"strings"

	"maze/internal/course/results"
	"maze/internal/words"
)

// FileName is that of a roster that has been filled in.
const FileName = "gradebook.csv"

// Fill writes the sheet with every final mark in it, as its platform takes it back. The platform reads it, and
// no spreadsheet, so no cell is guarded with an apostrophe.
func (f *Fit) Fill(w io.Writer) error {
	isAssignment := func(heading string) bool { return canvasAssignment.MatchString(strings.TrimSpace(heading)) }
	firstAssignment := slices.IndexFunc(f.header, isAssignment)
	rows := [][]string{f.kept(f.header, firstAssignment)}
	rows[0][0] = "\uFEFF" + rows[0][0]
	for row, p := range f.people {
		cells := slices.Clone(p.cells)
		isMarked := f.owners[row] != none && f.class.Students[f.owners[row]].IsFinal()
		if isMarked {
			f.fillIn(cells, f.class.Students[f.owners[row]])
		}
		// An empty cell erases a grade in Canvas, and Moodle passes over it.
		if isMarked || f.Platform == Moodle {
			rows = append(rows, f.kept(cells, firstAssignment))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// kept returns the cells that go back. Of Canvas's assignments that is only ours, so that no older grade is put back.
func (f *Fit) kept(cells []string, firstAssignment int) (kept []string) {
	for column, text := range cells {
		if f.Platform == Canvas && column != f.mark && column >= firstAssignment {
			continue
		}
		if strings.HasSuffix(text, `\`) {
			text += " " // or Moodle takes the closing quote for part of the text
		}
		kept = append(kept, text)
	}
	return kept
}

func (f *Fit) fillIn(cells []string, student results.Student) {
	scaled := 0.0
	if f.class.MaxScore() > 0 {
		scaled = student.Score() * f.OutOf / f.class.MaxScore()
	}
	// Moodle passes over a grade above the maximum, as rounding could make it.
	cells[f.mark] = words.Points(min(scaled, math.Floor(f.OutOf*100)/100))
	if f.comment == none || student.Remarks() == "" {
		return
	}
	comment := "<p>" + strings.ReplaceAll(html.EscapeString(student.Remarks()), "\n", "<br>") + "</p>"
	if !strings.Contains(cells[f.comment], comment) {
		cells[f.comment] += comment
	}
}
