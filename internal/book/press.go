package book

import (
	"image/color"
	"iter"

	"maze/internal/render"
	"maze/internal/words"
)

// What print shops ask for. The numbers are those of Amazon's KDP, for a paperback on white paper.
const (
	thinnestLine = 0.27 // 0.75 pt, rounded up
	smallestText = 2.48 // 7 pt, likewise
	leastMargin  = 6.4

	fewestBoundPages = 24
	mostBoundPages   = 828
	pageThickness    = 0.002252 * mmPerInch
	bleed            = 0.125 * mmPerInch
)

// innerMargins are the least at the binding, for up to so many pages.
var innerMargins = []struct {
	pages  int
	margin float64
}{{150, 9.6}, {300, 12.7}, {500, 15.9}, {700, 19.1}, {mostBoundPages, 22.3}}

// boundAt returns the settings as they are for a book of so many pages. For print on demand, the inner
// margin is wider than the outer by as much as the shop's least inner margin is.
func (s Settings) boundAt(pages int) Settings {
	if !s.OnDemand {
		return s
	}
	inner := innerMargins[0]
	for _, row := range innerMargins[1:] {
		if pages > inner.pages {
			inner = row
		}
	}
	s.Margin = max(s.Margin, leastMargin)
	s.Gutter = max(s.Gutter, inner.margin-leastMargin)
	s.Wall = max(s.Wall, thinnestLine)
	return s
}

func (s Settings) checkThickness(pages, puzzles int) error {
	if !s.OnDemand || pages <= mostBoundPages {
		return nil
	}
	const mostFrontPages = 6
	fewer := puzzles * (mostBoundPages - mostFrontPages) / pages
	return refuse("Count", fewer, "print on demand binds up to %d pages, and these are %s", mostBoundPages, words.Number(pages))
}

// pressPen draws no line thinner than a press prints whole.
type pressPen struct {
	render.Pen
	thinnest float64
}

func (p pressPen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.Pen.Curve(c, max(width, p.thinnest), pieces)
}

func (p pressPen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.Pen.Bars(c, max(width, p.thinnest), bars)
}
