package render

import (
	"image/color"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Label is one line of text.
type Label struct {
	Text   string
	At     Point // half way up a digit, and at the line's start, middle or end
	Size   float64
	Colour color.RGBA
	Align  Align
	IsBold bool
	// IsDownward turns the label about its point, as on a book's spine. Only a PDF can show it.
	IsDownward bool
}

// Align says which part of a label lies at its point.
type Align uint8

// The alignments.
const (
	AlignMiddle Align = iota
	AlignStart
	AlignEnd
)

// digitHeight is as a share of the font's size.
const digitHeight = 0.72

// Width returns the length of the line.
func (l Label) Width() (width float64) {
	var buffer sfnt.Buffer
	for _, letter := range l.Text {
		width += advance(&buffer, letter, l.IsBold) * l.Size
	}
	return width
}

// advance returns a letter's width as a share of the font's size. A letter that the font lacks is a box.
func advance(buffer *sfnt.Buffer, letter rune, isBold bool) float64 {
	f := fontOf(isBold)
	em := fixed.Int26_6(f.UnitsPerEm())
	index, _ := f.GlyphIndex(buffer, letter)
	units, _ := f.GlyphAdvance(buffer, index, em, font.HintingNone)
	return float64(units) / float64(em)
}

// Within returns the label, made smaller if it is wider than room.
func (l Label) Within(room float64) Label {
	width := l.Width()
	if width > room {
		l.Size *= max(0, room) / width
	}
	return l
}

// Start returns where the baseline begins.
func (l Label) Start() Point {
	start := l.At.plus(0, digitHeight*l.Size/2)
	switch l.Align {
	case AlignMiddle:
		return start.plus(-l.Width()/2, 0)
	case AlignEnd:
		return start.plus(-l.Width(), 0)
	default:
		return start
	}
}

// Lines breaks a label between words into lines of at most some width. A word that is wider stands alone.
func (l Label) Lines(width float64) (lines []Label) {
	for word := range strings.FieldsSeq(l.Text) {
		if len(lines) > 0 {
			longer := lines[len(lines)-1]
			longer.Text += " " + word
			if longer.Width() <= width {
				lines[len(lines)-1] = longer
				continue
			}
		}
		l.Text = word
		lines = append(lines, l)
	}
	return lines
}

// In returns the label half way down a box, where its alignment puts it, and made smaller if it is too wide.
func (l Label) In(box Box) Label {
	l.At = box.Middle()
	switch l.Align {
	case AlignStart:
		l.At.X = box.Left
	case AlignEnd:
		l.At.X = box.Right
	}
	return l.Within(box.Width())
}
