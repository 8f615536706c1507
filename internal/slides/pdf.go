package slides

import (
	"context"
	"image/color"
	"io"

	"maze/internal/render"
	"maze/internal/render/pdf"
	"maze/model/progress"
)

// pageWidth is that of a wide slide in presentation programs, in points.
const pageWidth = 960

func writePDF(ctx context.Context, w io.Writer, slide Slide) error {
	slide.footnote = Thinning(PDF, slide.Runs)
	scale := pageWidth / float64(slide.Width)
	document := pdf.New(render.Point{X: pageWidth, Y: scale * float64(slide.Height)}, slide.title())
	positions := shownPositions(PDF, slide.Runs)
	for i, position := range positions {
		if err := progress.Report(ctx, i, len(positions)); err != nil {
			return err
		}
		slide.Runs.Seek(position)
		document.AddPage()
		slide.Draw(render.Placed{Pen: dottingPen{document.Pen()}, Scale: scale})
	}
	return document.Output(w)
}

// dottingPen draws a disc as a very short line with round ends. PDF has no circles, and the curves that
// stand in for them would be three quarters of a page.
type dottingPen struct{ render.Pen }

func (p dottingPen) Disc(c color.RGBA, centre render.Point, radius float64) {
	const length = 0.02 // some viewers leave out a line that has none
	render.Line(p.Pen, c, 2*radius, centre, render.Point{X: centre.X + length, Y: centre.Y + length})
}
