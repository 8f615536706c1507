// Package codeview shows a source in colour, with lines that are lit and notes under them.
// It draws only what is in sight, so a file may be of any length and width.
package codeview

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/internal/course/report"
	"maze/internal/words"
)

// Kind says why a line is lit, or what a note is. Each has a colour and a sign of its own.
type Kind uint8

// The kinds.
const (
	Plain  Kind = iota
	Fault       // it went wrong here
	Caller      // this led there, or is in doubt
	Good        // this keeps a rule
	Remark      // a person's comment
	Alike       // another file has this too
)

// Note stands under a line, or for line 0 above the first.
type Note struct {
	Line int
	Kind Kind
	Text string
}

// View is the widget. Lines count from 1. It never takes the keyboard, which stays with its page.
type View struct {
	widget.BaseWidget
	OnTapped   func(line int) // may be nil
	OnScrolled func()         // may be nil

	name, text string
	lines      [][]report.Span
	widest     int // in characters
	lit        map[int]Kind
	notes      []Note
	chosen     int
	wanted     int // the line to bring into sight once there is room, or 0

	rows   []row
	sheet  *sheet
	scroll *container.Scroll
}

// row is a line of the source, or one line of a note under it.
type row struct {
	line int
	note *Note
}

// New returns an empty view.
func New() *View {
	v := &View{}
	v.sheet = newSheet(v)
	v.scroll = container.NewScroll(v.sheet)
	v.scroll.OnScrolled = func(fyne.Position) {
		v.sheet.Refresh()
		if v.OnScrolled != nil {
			v.OnScrolled()
		}
	}
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.scroll) }

// Resize wraps the notes anew.
func (v *View) Resize(size fyne.Size) {
	if size != v.Size() {
		v.BaseWidget.Resize(size)
		v.scroll.Resize(size)
		v.arrange()
	}
}

// SetFile shows a file, whose name tells its language; a text without a name has no colours.
// Another text is shown from its top, with nothing lit, noted or chosen.
func (v *View) SetFile(name, text string) {
	if name == v.name && text == v.text {
		return
	}
	v.name, v.text, v.lines = name, text, report.Coloured(name, text)
	v.lit, v.notes, v.chosen, v.wanted, v.widest = nil, nil, 0, 0, 0
	for _, spans := range v.lines {
		width := 0
		for _, span := range spans {
			width += utf8.RuneCountInString(span.Text)
		}
		v.widest = max(v.widest, width)
	}
	v.scroll.Offset = fyne.Position{}
	v.arrange()
}

// Mark lights lines and puts notes under lines, in place of those that were there.
func (v *View) Mark(lit map[int]Kind, notes []Note) {
	v.lit, v.notes = lit, notes
	v.arrange()
}

// Choose frames a line and brings it into sight. 0 chooses none.
func (v *View) Choose(line int) {
	v.chosen, v.wanted = line, line
	v.reveal()
	v.sheet.Refresh()
}

// Chosen returns the line that is framed, or 0.
func (v *View) Chosen() int { return v.chosen }

// InSight returns the first and the last line that can be seen.
func (v *View) InSight() (first, last int) {
	from, to := v.rowsInSight()
	if from == to {
		return 0, 0
	}
	return v.rows[from].line, v.rows[to-1].line
}

// ScrollTo puts a line at the top, as far as the file's length allows.
func (v *View) ScrollTo(line int) { v.scrollToRow(v.rowOf(line)) }

func (v *View) rowsInSight() (from, to int) {
	to = min(len(v.rows), int((v.scroll.Offset.Y+v.Size().Height)/rowHeight)+1)
	return min(to, max(0, int(v.scroll.Offset.Y/rowHeight))), to
}

// rowOf returns the first row of a line, or the number of rows for a line past the end.
func (v *View) rowOf(line int) int {
	place, _ := slices.BinarySearchFunc(v.rows, line, func(r row, line int) int { return r.line - line })
	return place
}

func (v *View) scrollToRow(place int) {
	lowest := v.sheet.MinSize().Height - v.Size().Height
	v.scroll.Offset.Y = max(0, min(lowest, float32(place)*rowHeight))
	v.scroll.Refresh()
}

// reveal moves by a step to a line just out of sight, and puts a distant one above the middle.
func (v *View) reveal() {
	room := int(v.Size().Height / rowHeight)
	if v.wanted == 0 || room < 2 {
		return
	}
	first, end := v.rowOf(v.wanted), v.rowOf(v.wanted+1)
	from, to := v.rowsInSight()
	v.wanted = 0
	switch {
	case first < from-1 || first > to:
		v.scrollToRow(first - room/3)
	case first <= from:
		v.scrollToRow(first - 1)
	case end >= to:
		v.scrollToRow(min(first, end-room+1))
	}
}

// arrange makes the rows from the lines and the notes.
func (v *View) arrange() {
	under := map[int][]row{}
	columns := max(20, int((v.Size().Width-v.gutter())/charWidth())-4)
	for _, note := range v.notes {
		line := max(0, min(note.Line, len(v.lines)))
		for _, text := range wrapped(note.Text, columns) {
			under[line] = append(under[line], row{line, &Note{line, note.Kind, text}})
		}
	}
	v.rows = under[0]
	for i := range v.lines {
		v.rows = append(v.rows, row{line: i + 1})
		v.rows = append(v.rows, under[i+1]...)
	}
	v.scroll.Refresh()
	v.reveal()
}

// wrapped breaks a text at spaces, and within a word that is longer than a line.
func wrapped(text string, columns int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := []rune(words.Printable(paragraph))
		for len(rest) > columns {
			end := columns
			for end > 0 && rest[end-1] != ' ' {
				end--
			}
			if end == 0 {
				end = columns
			}
			lines, rest = append(lines, string(rest[:end])), rest[end:]
		}
		lines = append(lines, string(rest))
	}
	return lines
}
