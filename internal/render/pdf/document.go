// Package pdf draws figures and text on the pages of a PDF. Measures are in points, from the top left.
package pdf

import (
	"io"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
)

const fontName = "text"

// Write writes one page that is as large as the picture.
func Write(w io.Writer, picture render.Picture) error {
	width, height := picture.Size()
	d := blank(render.Point{X: float64(width), Y: float64(height)})
	d.AddPage()
	picture.Draw(d.Pen())
	return d.Output(w)
}

// Document is a PDF that is put together in memory. Drawing goes to its last page.
type Document struct{ pdf *fpdf.Fpdf }

// blank returns a document without a font, which would be most of a small file.
func blank(paper render.Point) Document {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.X, Ht: paper.Y}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCreator("Maze Workbench", true)
	return Document{pdf}
}

// New returns a document with no pages yet, whose text is set in render.Font.
func New(paper render.Point, title string) Document {
	d := blank(paper)
	d.pdf.AddUTF8FontFromBytes(fontName, "", render.FontFile(false))
	d.pdf.SetTitle(title, true)
	return d
}

// AddPage begins the next page.
func (d Document) AddPage() { d.pdf.AddPage() }

// TextWidth returns how wide a line would be at a size.
func (d Document) TextWidth(text string, points float64) float64 {
	d.pdf.SetFont(fontName, "", points)
	return d.pdf.GetStringWidth(text)
}

// Text writes a line in black, from a point on its baseline.
func (d Document) Text(text string, points float64, start render.Point) {
	d.pdf.SetFont(fontName, "", points)
	d.pdf.SetFillColor(0, 0, 0)
	d.pdf.Text(start.X, start.Y, text)
}

// Figure draws a figure with its top left at corner, and scale points for each of its units.
func (d Document) Figure(figure *render.Figure, corner render.Point, scale float64) {
	figure.Draw(pen{d.pdf, corner, scale})
}

// Pen returns the pen of the last page.
func (d Document) Pen() render.Pen { return pen{pdf: d.pdf, scale: 1} }

// Output writes the document, and returns the first error that any drawing has met.
func (d Document) Output(w io.Writer) error { return d.pdf.Output(w) }
