package render

import (
	"image/color"
	"math"
	"slices"
)

// Line draws a straight line with round ends.
func Line(pen Pen, c color.RGBA, width float64, from, to Point) {
	pen.Curve(c, width, slices.Values([]Piece{{From: from, To: to}}))
}

// Arrow draws a line whose tip is at to, with a head of some length.
func Arrow(pen Pen, c color.RGBA, width, head float64, from, to Point) {
	length := from.Distance(to)
	if length == 0 {
		return
	}
	reach := head / 1.6 // of a head's tip from its centre
	centre := to.Between(from, reach/length)
	Line(pen, c, width, from, centre)
	arrowhead(pen, c, centre, Point{to.X - centre.X, to.Y - centre.Y})
}

// RoundedBox fills the box between a top left and a bottom right corner.
func RoundedBox(pen Pen, c color.RGBA, topLeft, bottomRight Point, radius float64) {
	left, top, right, bottom := math.Round(topLeft.X), math.Round(topLeft.Y), math.Round(bottomRight.X), math.Round(bottomRight.Y)
	radius = math.Floor(min(radius, (right-left)/2, (bottom-top)/2))
	bar := func(inX, inY float64) {
		middle := (top + bottom) / 2
		pen.Bars(c, bottom-top-2*inY, slices.Values([]Piece{{From: Point{left + inX, middle}, To: Point{right - inX, middle}}}))
	}
	bar(radius, 0)
	if radius <= 0 {
		return
	}
	bar(0, radius)
	for _, x := range []float64{left + radius, right - radius} {
		pen.Disc(c, Point{x, top + radius}, radius)
		pen.Disc(c, Point{x, bottom - radius}, radius)
	}
}
