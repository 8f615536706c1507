package persistence

import (
	"image"
	"math"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// page is what a booklet is laid out on, in points: the PDF, or a picture for a preview.
type page interface {
	textWidth(text string, points float64) float64
	text(text string, points float64, baseline render.Point)
	figure(figure *render.Figure, corner render.Point, scale float64)
}

type pdfPage struct{ *fpdf.Fpdf }

func (p pdfPage) textWidth(text string, points float64) float64 {
	p.SetFont("text", "", points)
	return p.GetStringWidth(text)
}

func (p pdfPage) text(text string, points float64, baseline render.Point) {
	p.SetFont("text", "", points)
	p.SetFillColor(0, 0, 0)
	p.Text(baseline.X, baseline.Y, text)
}

func (p pdfPage) figure(figure *render.Figure, corner render.Point, scale float64) {
	figure.Draw(pdfPen{p.Fpdf, corner, scale})
}

const pixelsPerPoint = 1.5

type imagePage struct{ render.Raster }

func pixelAt(x, y float64) image.Point { return image.Pt(int(x*pixelsPerPoint), int(y*pixelsPerPoint)) }

func newImagePage(size render.Point) imagePage {
	p := imagePage{render.Raster{RGBA: image.NewRGBA(image.Rectangle{Max: pixelAt(size.X, size.Y)})}}
	p.Fill(p.Rect, render.Paper.Background)
	return p
}

func (imagePage) textWidth(text string, points float64) float64 {
	return float64(font.MeasureString(render.Face(points*pixelsPerPoint), text).Round()) / pixelsPerPoint
}

func (p imagePage) text(text string, points float64, baseline render.Point) {
	at := pixelAt(baseline.X, baseline.Y)
	(&font.Drawer{Dst: p.RGBA, Src: image.Black, Face: render.Face(points * pixelsPerPoint), Dot: fixed.P(at.X, at.Y)}).DrawString(text)
}

func (p imagePage) figure(figure *render.Figure, corner render.Point, scale float64) {
	width, height := figure.Size()
	box := image.Rectangle{pixelAt(corner.X, corner.Y), pixelAt(corner.X+float64(width)*scale, corner.Y+float64(height)*scale)}
	// It is drawn with no more pixels than it needs to shrink smoothly.
	figure.Cell = int(math.Ceil(2 * float64(figure.Cell) * scale * pixelsPerPoint))
	figure.Wall = Options{}.wall(figure.Cell)
	picture := figure.Image()
	draw.BiLinear.Scale(p.RGBA, box, picture, picture.Rect, draw.Src, nil)
}
