package persistence

import (
	"fmt"
	"image/color"
	"iter"
	"math"

	"maze/internal/render"
)

func writeSVG(out *output, sheet Sheet, options Options) error {
	figure, err := options.figure(SVG, sheet)
	if err != nil {
		return err
	}
	width, height := figure.Size()
	pen := svgPen{out}
	pen.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d">`+"\n"+
		`<rect width="%[1]d" height="%[2]d" fill="#ffffff"/>`+"\n", width, height)
	figure.Draw(pen)
	pen.printf("</svg>\n")
	return nil
}

// XML readers limit the length of an attribute, so long paths are written as several.
const piecesPerPath = 5000

// svgPen uses plain attributes and no style sheet, so that browsers and drawing programs agree.
type svgPen struct{ out *output }

// printf leaves errors to the output, which keeps the first.
func (p svgPen) printf(format string, arguments ...any) {
	_, _ = fmt.Fprintf(p.out, format, arguments...)
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func short(v float64) float64 { return math.Round(v*100) / 100 }

func pair(p render.Point) string { return fmt.Sprintf("%.10g %.10g", short(p.X), short(p.Y)) }

func (p svgPen) stroke(attributes string, pieces iter.Seq[render.Piece]) {
	var at render.Point
	count := 0
	for piece := range pieces {
		if count%piecesPerPath == 0 {
			if count > 0 {
				p.printf("\"/>\n")
			}
			p.printf(`<path fill="none" %s d="`, attributes)
		}
		if count%piecesPerPath == 0 || piece.From != at {
			p.printf("M%s", pair(piece.From))
		}
		switch {
		case piece.Bent:
			p.printf("Q%s %s", pair(piece.Via), pair(piece.To))
		case piece.From.Y == piece.To.Y:
			p.printf("h%.10g", short(piece.To.X-piece.From.X))
		case piece.From.X == piece.To.X:
			p.printf("v%.10g", short(piece.To.Y-piece.From.Y))
		default:
			p.printf("L%s", pair(piece.To))
		}
		if at, count = piece.To, count+1; p.out.err != nil {
			return
		}
	}
	if count > 0 {
		p.printf("\"/>\n")
	}
}

func (p svgPen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.stroke(fmt.Sprintf(`stroke="%s" stroke-width="%g"`, hex(c), short(width)), bars)
}

func (p svgPen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.stroke(fmt.Sprintf(`stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round"`, hex(c), short(width)), pieces)
}

func (p svgPen) Disc(c color.RGBA, centre render.Point, radius float64) {
	p.printf(`<circle cx="%.10g" cy="%.10g" r="%g" fill="%s"/>`+"\n", short(centre.X), short(centre.Y), short(radius), hex(c))
}

func (p svgPen) Polygon(c color.RGBA, corners ...render.Point) {
	p.printf(`<polygon fill="%s" points="%s`, hex(c), pair(corners[0]))
	for _, corner := range corners[1:] {
		p.printf(" %s", pair(corner))
	}
	p.printf("\"/>\n")
}
