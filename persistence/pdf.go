package persistence

import (
	"image/color"
	"iter"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
)

// writePDF writes one page that is as large as the maze.
func writePDF(out *output, sheet Sheet, options Options) error {
	figure, err := options.figure(PDF, sheet)
	if err != nil {
		return err
	}
	width, height := figure.Size()
	pdf := newPDF(render.Point{X: float64(width), Y: float64(height)})
	pdf.AddPage()
	figure.Draw(pdfPen{pdf: pdf, scale: 1})
	return pdf.Output(out)
}

func newPDF(page render.Point) *fpdf.Fpdf {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: page.X, Ht: page.Y}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCreator("Maze Workbench", true)
	return pdf
}

// pdfPen draws a figure on the current page, scaled and with its corner at origin.
type pdfPen struct {
	pdf    *fpdf.Fpdf
	origin render.Point
	scale  float64
}

func (p pdfPen) place(at render.Point) (x, y float64) {
	return p.origin.X + at.X*p.scale, p.origin.Y + at.Y*p.scale
}

func (p pdfPen) stroke(c color.RGBA, width float64, ends string, pieces iter.Seq[render.Piece]) {
	var at render.Point
	begun := false
	for piece := range pieces {
		if !begun {
			p.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
			p.pdf.SetLineWidth(width * p.scale)
			p.pdf.SetLineCapStyle(ends)
			p.pdf.SetLineJoinStyle("round")
		}
		if !begun || piece.From != at {
			p.pdf.MoveTo(p.place(piece.From))
		}
		if at, begun = piece.To, true; !piece.Bent {
			p.pdf.LineTo(p.place(piece.To))
			continue
		}
		// PDF has only cubic curves. This one is the same line as the quadratic.
		control := func(end render.Point) (x, y float64) {
			return p.place(render.Point{X: (end.X + 2*piece.Via.X) / 3, Y: (end.Y + 2*piece.Via.Y) / 3})
		}
		x1, y1 := control(piece.From)
		x2, y2 := control(piece.To)
		x, y := p.place(piece.To)
		p.pdf.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
	}
	if begun {
		p.pdf.DrawPath("D")
	}
}

func (p pdfPen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	p.stroke(c, width, "butt", bars)
}

func (p pdfPen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.stroke(c, width, "round", pieces)
}

func (p pdfPen) Disc(c color.RGBA, centre render.Point, radius float64) {
	x, y := p.place(centre)
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Circle(x, y, radius*p.scale, "F")
}

func (p pdfPen) Polygon(c color.RGBA, corners ...render.Point) {
	points := make([]fpdf.PointType, len(corners))
	for i, corner := range corners {
		points[i].X, points[i].Y = p.place(corner)
	}
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Polygon(points, "F")
}
