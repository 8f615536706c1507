package render

import (
	"image"
	"image/color"
	"iter"
)

// Picture is anything that a Pen can draw, and so can be shown in the window or written as PNG, SVG or PDF.
type Picture interface {
	Size() (width, height int)
	Draw(pen Pen)
}

// ImageOf draws a picture on white paper, with a pixel for each of its units.
func ImageOf(picture Picture) *image.RGBA {
	width, height := picture.Size()
	pen := Raster{image.NewRGBA(image.Rect(0, 0, width, height))}
	pen.Fill(pen.Rect, Paper.Background)
	picture.Draw(pen)
	return pen.RGBA
}

// Placed is a Pen that draws with another, enlarged by Scale and with its origin at Corner.
type Placed struct {
	Pen    Pen
	Corner Point
	Scale  float64
	// IsTurned turns all but text and images by a quarter, clockwise about the origin.
	IsTurned bool
}

func (p Placed) point(at Point) Point {
	if p.IsTurned {
		at = Point{-at.Y, at.X}
	}
	return p.Corner.plus(at.X*p.Scale, at.Y*p.Scale)
}

func (p Placed) pieces(pieces iter.Seq[Piece]) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for piece := range pieces {
			piece.From, piece.Via, piece.To = p.point(piece.From), p.point(piece.Via), p.point(piece.To)
			piece.Radius *= p.Scale
			if !yield(piece) {
				return
			}
		}
	}
}

// Bars implements Pen.
func (p Placed) Bars(c color.RGBA, width float64, bars iter.Seq[Piece]) {
	p.Pen.Bars(c, width*p.Scale, p.pieces(bars))
}

// Curve implements Pen.
func (p Placed) Curve(c color.RGBA, width float64, pieces iter.Seq[Piece]) {
	p.Pen.Curve(c, width*p.Scale, p.pieces(pieces))
}

// Area implements Pen.
func (p Placed) Area(c color.RGBA, outlines iter.Seq[Piece]) { p.Pen.Area(c, p.pieces(outlines)) }

// Disc implements Pen.
func (p Placed) Disc(c color.RGBA, centre Point, radius float64) {
	p.Pen.Disc(c, p.point(centre), radius*p.Scale)
}

// Polygon implements Pen.
func (p Placed) Polygon(c color.RGBA, corners ...Point) {
	placed := make([]Point, len(corners))
	for i, corner := range corners {
		placed[i] = p.point(corner)
	}
	p.Pen.Polygon(c, placed...)
}

// Text implements Pen.
func (p Placed) Text(label Label) {
	label.At = p.point(label.At)
	label.Size *= p.Scale
	p.Pen.Text(label)
}

// Image implements Pen.
func (p Placed) Image(picture image.Image, in Box) {
	p.Pen.Image(picture, BoxAround(p.point(in.Middle()), in.Width()*p.Scale, in.Height()*p.Scale))
}
