package render

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"maze/model"
)

// Pen draws the five shapes, the text and the images that every picture is made of.
type Pen interface {
	// Bars draws upright and level lines that end exactly at their two points.
	Bars(c color.RGBA, width float64, bars iter.Seq[Piece])
	// Curve draws pieces with round ends. Most begin where the last one ended.
	Curve(c color.RGBA, width float64, pieces iter.Seq[Piece])
	// Area fills closed lines. Each ends where it began, and the next follows.
	Area(c color.RGBA, outlines iter.Seq[Piece])
	Disc(c color.RGBA, centre Point, radius float64)
	// Polygon fills a convex shape whose corners run clockwise.
	Polygon(c color.RGBA, corners ...Point)
	Text(label Label)
	// Image fills a box with an opaque image. The same image is stored once, however often it is drawn.
	Image(picture image.Image, in Box)
}

// toward moves a point in the direction of a side.
func (p Point) toward(side model.Walls, distance float64) Point {
	for side := range side.Sides() {
		step := model.Cell{}.Next(side)
		p = p.plus(float64(step.X)*distance, -float64(step.Y)*distance)
	}
	return p
}

// bend is how a path turns in a cell, from one side to another.
func bend(centre Point, in, out model.Walls, radius float64) Piece {
	return Piece{From: centre.toward(in, radius), Via: centre, To: centre.toward(out, radius), Bent: true}
}

// arrowhead draws a triangle whose tip lies a step of d from its centre.
func arrowhead(pen Pen, c color.RGBA, centre, d Point) {
	base := centre.plus(-0.6*d.X, -0.6*d.Y)
	pen.Polygon(c, centre.plus(d.X, d.Y), base.plus(-0.9*d.Y, 0.9*d.X), base.plus(0.9*d.Y, -0.9*d.X))
}

// outline draws a closed line through evenly spaced points of a circle.
func outline(pen Pen, c color.RGBA, centre Point, radius, width float64, corners int) {
	points := make([]Point, corners+1)
	for i := range points {
		sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / float64(corners))
		points[i] = centre.plus(radius*cos, radius*sin)
	}
	pen.Curve(c, width, slices.Values(Through(points...)))
}

// drawMark draws a symbol for square cells of the given size. It is no smaller than for cells of least size.
func drawMark(pen Pen, p *Palette, mark Mark, centre Point, cell, least float64) {
	middle := centre.toward(mark.Toward, cell/2)
	if mark.Symbol == SymbolWall {
		along := Point{middle.Y - centre.Y, centre.X - middle.X}
		frameWall(pen, p, middle.plus(-along.X, -along.Y), middle.plus(along.X, along.Y), max(cell, least))
		return
	}
	if mark.Symbol.isArrow() {
		drawArrow(pen, p, mark, centre, middle, cell, least)
		return
	}
	drawSymbol(pen, p, mark, middle, cell, least)
}

// drawArrow points from the centre of a cell through its door. Small cells get none, as it would hide them.
func drawArrow(pen Pen, p *Palette, mark Mark, centre, door Point, cell, least float64) {
	length := centre.Distance(door)
	if length == 0 || cell < least/2 {
		return
	}
	colour, size := p.Floor, 0.14*max(cell, least) // within the line
	if mark.Symbol == SymbolWrongWay {
		colour, size = p.Fault, 0.28*cell
	}
	scale := size / length
	arrowhead(pen, colour, door, Point{(door.X - centre.X) * scale, (door.Y - centre.Y) * scale})
}

// frameWall draws an open frame around a side of a cell, so that it shows whether a wall stands there.
func frameWall(pen Pen, p *Palette, from, to Point, cell float64) {
	length := from.Distance(to)
	if length == 0 {
		return
	}
	half := 0.11 * cell
	along := Point{(to.X - from.X) / length * half, (to.Y - from.Y) / length * half}
	left := func(at Point) Point { return at.plus(along.Y, -along.X) }
	right := func(at Point) Point { return at.plus(-along.Y, along.X) }
	before, after := from.plus(-along.X, -along.Y), to.plus(along.X, along.Y)
	pen.Curve(p.Fault, max(1.5, 0.04*cell), slices.Values([]Piece{
		{From: left(from), To: left(to)},
		{From: left(to), Via: left(after), To: after, Bent: true},
		{From: after, Via: right(after), To: right(to), Bent: true},
		{From: right(to), To: right(from)},
		{From: right(from), Via: right(before), To: before, Bent: true},
		{From: before, Via: left(before), To: left(from), Bent: true},
	}))
}

// drawSymbol is drawMark for a mark whose own middle is known.
func drawSymbol(pen Pen, p *Palette, mark Mark, centre Point, cell, least float64) {
	r := 0.4 * max(cell, least)
	if mark.IsSmall {
		r *= 0.78
	}
	ring := min(1.45*r, 0.66*least) // so that one on the outer wall stays in the picture
	square := func(c color.RGBA, side float64) { pen.Polygon(c, BoxAround(centre, side, side).Corners()...) }
	diamond := func(c color.RGBA, tip float64) {
		pen.Polygon(c, centre.plus(-tip, 0), centre.plus(0, -tip), centre.plus(tip, 0), centre.plus(0, tip))
	}
	switch mark.Symbol {
	case SymbolEntry:
		pen.Disc(p.Entry, centre, r)
		arrowhead(pen, p.Floor, centre, Point{X: 0.55 * r})
	case SymbolExit:
		square(p.Exit, 1.76*r)
		square(p.Floor, 0.72*r)
	case SymbolFault:
		outline(pen, p.Fault, centre, ring, 0.12*least, 24)
	case SymbolChosenFault:
		outline(pen, p.Fault, centre, ring, 0.2*least, 24)
		outline(pen, p.Fault, centre, ring+0.35*least, 0.07*least, 32)
	case SymbolCursor:
		if mark.Toward != 0 {
			pen.Disc(p.Path, centre, 0.35*r)
			break
		}
		outline(pen, p.Path, centre, 1.3*r, max(0.09*least, 0.035*cell), 4)
	case SymbolWrong:
		outline(pen, p.Fault, centre, r, 0.14*r, 32)
	case SymbolGuide:
		diamond(p.Floor, 1.3*r)
		diamond(p.Entry, 1.12*r)
	case SymbolWalker:
		pen.Disc(p.Floor, centre, 0.95*r)
		pen.Disc(p.Path, centre, 0.75*r)
	}
}

// drawJump dots the part of a line that lies within a box from the origin to limit.
func drawJump(pen Pen, p *Palette, from, to, limit Point, spacing float64) {
	dx, dy := to.X-from.X, to.Y-from.Y
	first, last := 0.0, 1.0
	for _, axis := range [][3]float64{{from.X, dx, limit.X}, {from.Y, dy, limit.Y}} {
		start, run, end := axis[0], axis[1], axis[2]
		if run == 0 {
			continue
		}
		// The shares of the line at which it crosses the box's two sides.
		atOrigin, atLimit := -start/run, (end-start)/run
		first = max(first, min(atOrigin, atLimit))
		last = min(last, max(atOrigin, atLimit))
	}
	dots := math.Ceil(math.Hypot(dx, dy) / spacing)
	for dot := math.Ceil(first * dots); dot <= last*dots; dot++ {
		pen.Disc(p.Fault, from.plus(dx*dot/dots, dy*dot/dots), spacing/4)
	}
}
