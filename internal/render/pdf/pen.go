package pdf

import (
	"image/color"
	"iter"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
)

// pen is a render.Pen for the current page, scaled and with the figure's corner at origin.
type pen struct {
	pdf    *fpdf.Fpdf
	origin render.Point
	scale  float64
}

func (p pen) place(at render.Point) (x, y float64) {
	return p.origin.X + at.X*p.scale, p.origin.Y + at.Y*p.scale
}

func (p pen) stroke(c color.RGBA, width float64, capStyle string, pieces iter.Seq[render.Piece]) {
	p.trace(pieces, "D", func() {
		p.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
		p.pdf.SetLineWidth(width * p.scale)
		p.pdf.SetLineCapStyle(capStyle)
		p.pdf.SetLineJoinStyle("round")
	})
}

// trace draws pieces in one of fpdf's styles. It calls begin before the first, if there is one.
func (p pen) trace(pieces iter.Seq[render.Piece], style string, begin func()) {
	var at render.Point
	begun := false
	for piece := range pieces {
		if !begun {
			begin()
		}
		if !begun || piece.From != at {
			p.pdf.MoveTo(p.place(piece.From))
		}
		if piece.Bent || piece.Radius != 0 {
			p.bendTo(piece)
		} else {
			p.pdf.LineTo(p.place(piece.To))
		}
		at = piece.To
		begun = true
	}
	if begun {
		p.pdf.DrawPath(style)
	}
}

// bendTo draws a bend or an arc as a cubic curve, as PDF has no other kind.
func (p pen) bendTo(piece render.Piece) {
	first, second := piece.Cubic()
	x1, y1 := p.place(first)
	x2, y2 := p.place(second)
	x, y := p.place(piece.To)
	p.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
}

func (p pen) Area(c color.RGBA, outlines iter.Seq[render.Piece]) {
	p.trace(outlines, "F", func() { p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B)) })
}

func (p pen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.stroke(c, width, "butt", bars)
}

func (p pen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.stroke(c, width, "round", pieces)
}

func (p pen) Disc(c color.RGBA, centre render.Point, radius float64) {
	x, y := p.place(centre)
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Circle(x, y, radius*p.scale, "F")
}

func (p pen) Polygon(c color.RGBA, corners ...render.Point) {
	points := make([]fpdf.PointType, len(corners))
	for i, corner := range corners {
		points[i].X, points[i].Y = p.place(corner)
	}
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Polygon(points, "F")
}

func (p pen) Text(label render.Label) {
	style := ""
	if label.IsBold {
		style = "B"
	}
	p.pdf.AddUTF8FontFromBytes(fontName, style, render.FontFile(label.IsBold)) // only the first time
	p.pdf.SetFont(fontName, style, label.Size*p.scale)
	p.pdf.SetTextColor(int(label.Colour.R), int(label.Colour.G), int(label.Colour.B))
	x, y := p.place(label.Start())
	p.pdf.Text(x, y, label.Text)
}
