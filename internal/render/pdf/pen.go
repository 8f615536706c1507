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
	var at render.Point
	begun := false
	for piece := range pieces {
		if !begun {
			p.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
			p.pdf.SetLineWidth(width * p.scale)
			p.pdf.SetLineCapStyle(capStyle)
			p.pdf.SetLineJoinStyle("round")
		}
		if !begun || piece.From != at {
			p.pdf.MoveTo(p.place(piece.From))
		}
		if piece.Bent {
			p.bendTo(piece)
		} else {
			p.pdf.LineTo(p.place(piece.To))
		}
		at = piece.To
		begun = true
	}
	if begun {
		p.pdf.DrawPath("D")
	}
}

// bendTo draws the cubic curve that is the same line as a quadratic piece, as PDF has no other kind.
func (p pen) bendTo(piece render.Piece) {
	control := func(end render.Point) (x, y float64) {
		return p.place(render.Point{X: (end.X + 2*piece.Via.X) / 3, Y: (end.Y + 2*piece.Via.Y) / 3})
	}
	x1, y1 := control(piece.From)
	x2, y2 := control(piece.To)
	x, y := p.place(piece.To)
	p.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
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
