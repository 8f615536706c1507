package booklet

import (
	"strings"
	"unicode"

	"maze/internal/render"

	"golang.org/x/text/unicode/norm"
)

// Printable puts "?" for each character that the font lacks, and returns one of them, or 0.
func Printable(text string) (printed string, lacking rune) {
	font := render.Font()
	printed = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		glyph, err := font.GlyphIndex(nil, r)
		if err != nil || glyph == 0 || unicode.IsControl(r) {
			lacking = r
			return '?'
		}
		return r
	}, norm.NFC.String(text))
	return printed, lacking
}

// writeCentred writes a line around a point on its baseline, smaller if it would be wider than room.
func writeCentred(p page, text string, points float64, middle render.Point, room float64) {
	text, _ = Printable(text)
	points *= min(1, room/p.TextWidth(text, points))
	start := render.Point{X: middle.X - p.TextWidth(text, points)/2, Y: middle.Y}
	p.Text(text, points, start)
}
