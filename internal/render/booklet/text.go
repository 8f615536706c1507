package booklet

import (
	"image/color"
	"math"
	"strings"
	"unicode"

	"maze/internal/render"

	"golang.org/x/text/unicode/norm"
)

// Printable puts "?" for each character that the font lacks, and returns one of them, or 0.
func Printable(text string) (printed string, lacking rune) {
	printed = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		if !render.HasLetter(r) {
			lacking = r
			return '?'
		}
		return r
	}, norm.NFC.String(text))
	return printed, lacking
}

// writeCentred writes a line around a point on its baseline, smaller if it would be wider than room.
func writeCentred(pen render.Pen, text string, points float64, middle render.Point, room float64) {
	text, _ = Printable(text)
	width := widthOf(text)
	label := render.Label{Text: text, Size: min(points, room/width), Colour: color.RGBA{A: 255}, Align: render.AlignStart}
	toBaseline := label.Start().Y
	label.At = render.Point{X: middle.X - width*label.Size/2, Y: middle.Y - toBaseline}
	pen.Text(label)
}

// widthOf returns a line's width as a share of its size. A PDF rounds each letter's to a thousandth.
func widthOf(text string) (width float64) {
	for _, letter := range text {
		width += math.Round(render.Label{Text: string(letter), Size: 1000}.Width()) / 1000
	}
	return width
}
