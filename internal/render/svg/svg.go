// Package svg draws a figure as SVG. It uses plain attributes and no style sheet, so that browsers
// and drawing programs agree.
package svg

import (
	"fmt"
	"image/color"
	"io"
	"iter"
	"math"

	"maze/internal/render"
)

// XML readers limit the length of an attribute, so long paths are written as several.
const piecesPerPath = 5000

// Write writes a figure in many small pieces, so w should have a buffer.
func Write(w io.Writer, figure *render.Figure) error {
	p := &pen{to: w}
	width, height := figure.Size()
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d">`+"\n", width, height)
	p.printf(`<rect width="%d" height="%d" fill="#ffffff"/>`+"\n", width, height)
	figure.Draw(p)
	p.printf("</svg>\n")
	return p.err
}

// pen is a render.Pen. It keeps the first error, and writes nothing after it.
type pen struct {
	to  io.Writer
	err error
}

func (p *pen) printf(format string, arguments ...any) {
	if p.err == nil {
		_, p.err = fmt.Fprintf(p.to, format, arguments...)
	}
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func rounded(v float64) float64 { return math.Round(v*100) / 100 }

func (p *pen) point(before string, at render.Point) {
	p.printf("%s%.10g %.10g", before, rounded(at.X), rounded(at.Y))
}

func (p *pen) endElement() { p.printf("\"/>\n") }

func (p *pen) stroke(attributes string, pieces iter.Seq[render.Piece]) {
	var at render.Point
	count := 0
	for piece := range pieces {
		beginsPath := count%piecesPerPath == 0
		if beginsPath && count > 0 {
			p.endElement()
		}
		if beginsPath {
			p.printf(`<path fill="none" %s d="`, attributes)
		}
		if beginsPath || piece.From != at {
			p.point("M", piece.From)
		}
		p.drawTo(piece)
		if p.err != nil {
			return
		}
		at = piece.To
		count++
	}
	if count > 0 {
		p.endElement()
	}
}

// drawTo draws a piece from its start, with the shortest command that fits it.
func (p *pen) drawTo(piece render.Piece) {
	switch {
	case piece.Bent:
		p.point("Q", piece.Via)
		p.point(" ", piece.To)
	case piece.From.Y == piece.To.Y:
		p.printf("h%.10g", rounded(piece.To.X-piece.From.X))
	case piece.From.X == piece.To.X:
		p.printf("v%.10g", rounded(piece.To.Y-piece.From.Y))
	default:
		p.point("L", piece.To)
	}
}

func strokeAttributes(c color.RGBA, width float64) string {
	return fmt.Sprintf(`stroke="%s" stroke-width="%g"`, hex(c), rounded(width))
}

func (p *pen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.stroke(strokeAttributes(c, width), bars)
}

func (p *pen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.stroke(strokeAttributes(c, width)+` stroke-linecap="round" stroke-linejoin="round"`, pieces)
}

func (p *pen) Disc(c color.RGBA, centre render.Point, radius float64) {
	p.printf(`<circle cx="%.10g" cy="%.10g" r="%g" fill="%s`, rounded(centre.X), rounded(centre.Y), rounded(radius), hex(c))
	p.endElement()
}

func (p *pen) Polygon(c color.RGBA, corners ...render.Point) {
	p.printf(`<polygon fill="%s" points="`, hex(c))
	p.point("", corners[0])
	for _, corner := range corners[1:] {
		p.point(" ", corner)
	}
	p.endElement()
}
