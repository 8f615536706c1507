package pdf

import (
	"image/color"
	"iter"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
)

const fontName = "text"

// pen is a render.Pen for one page.
type pen struct {
	pdf    *fpdf.Fpdf
	height float64 // of the page, as PDF measures from the bottom
	images images
}

func (p pen) stroke(c color.RGBA, width float64, capStyle string, pieces iter.Seq[render.Piece]) {
	p.trace(pieces, "D", func() {
		p.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
		p.pdf.SetLineWidth(width)
		p.pdf.SetLineCapStyle(capStyle)
		p.pdf.SetLineJoinStyle("round")
	})
}

// trace draws pieces in one of fpdf's styles. It calls begin before the first, if there is one.
// Nearly all of a file is written here, so it spells out PDF's commands itself: move, line and curve.
func (p pen) trace(pieces iter.Seq[render.Piece], style string, begin func()) {
	const batch = 4096 // bytes
	var at render.Point
	var text []byte
	begun := false
	for piece := range pieces {
		if !begun {
			begin()
		}
		if len(text) > batch {
			p.pdf.RawWriteStr(string(text[:len(text)-1])) // which ends the last line itself
			text = text[:0]
		}
		if !begun || piece.From != at {
			text = append(p.appendPoints(text, piece.From), "m\n"...)
		}
		if piece.Bent || piece.Radius != 0 {
			first, second := piece.Cubic() // PDF has no other kind of curve
			text = append(p.appendPoints(text, first, second, piece.To), "c\n"...)
		} else {
			text = append(p.appendPoints(text, piece.To), "l\n"...)
		}
		at = piece.To
		begun = true
	}
	if begun {
		p.pdf.RawWriteStr(string(text[:len(text)-1]))
		p.pdf.DrawPath(style)
	}
}

func (p pen) appendPoints(text []byte, points ...render.Point) []byte {
	for _, point := range points {
		text = appendNumber(text, point.X)
		text = appendNumber(text, p.height-point.Y)
	}
	return text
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
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Circle(centre.X, centre.Y, radius, "F")
}

func (p pen) Polygon(c color.RGBA, corners ...render.Point) {
	points := make([]fpdf.PointType, len(corners))
	for i, corner := range corners {
		points[i] = fpdf.PointType(corner)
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
	p.pdf.SetFont(fontName, style, label.Size)
	p.pdf.SetTextColor(int(label.Colour.R), int(label.Colour.G), int(label.Colour.B))
	if label.IsDownward {
		p.pdf.TransformBegin()
		p.pdf.TransformRotate(-90, label.At.X, label.At.Y)
		defer p.pdf.TransformEnd()
	}
	start := label.Start()
	p.pdf.Text(start.X, start.Y, label.Text)
}
