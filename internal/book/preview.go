package book

import (
	"image"
	"image/color"
	"iter"
	"math"

	"maze/internal/render"
)

// Preview draws a page. The first is page 0, and one that the book lacks is blank.
func (b *Book) Preview(page, pixelsHigh int) image.Image {
	pixelsHigh = max(pixelsHigh, 1)
	scale := float64(pixelsHigh) / b.paper.Height
	pixelsWide := max(int(math.Round(b.paper.Width*scale)), 1)
	raster := render.Raster{RGBA: image.NewRGBA(image.Rect(0, 0, pixelsWide, pixelsHigh))}
	raster.Fill(raster.Rect, white)
	if 0 <= page && page < len(b.pages) {
		b.pages[page](render.Placed{Pen: smoothPen{raster}, Scale: scale})
	}
	return raster.RGBA
}

// smoothPen is a Raster for a page, where bars do not lie on whole pixels and lines may be thinner than one.
type smoothPen struct{ render.Raster }

// Bars gives each pixel as much of the colour as the bar covers of it.
func (p smoothPen) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	for bar := range bars {
		b := boxAround(bar.From, width, 0).union(boxAround(bar.To, width, 0))
		if bar.From.Y == bar.To.Y {
			b = boxAround(bar.From, 0, width).union(boxAround(bar.To, 0, width))
		}
		pixels := image.Rect(int(b.left), int(b.top), int(b.right)+1, int(b.bottom)+1).Intersect(p.Rect)
		for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
			for x := pixels.Min.X; x < pixels.Max.X; x++ {
				cover := overlap(x, b.left, b.right) * overlap(y, b.top, b.bottom)
				p.SetRGBA(x, y, render.Mix(p.RGBAAt(x, y), c, cover))
			}
		}
	}
}

// overlap returns how much of a pixel lies between two positions.
func overlap(pixel int, from, to float64) float64 {
	return max(0, min(float64(pixel+1), to)-max(float64(pixel), from))
}

// Curve draws a line that is thinner than a pixel as a paler one of a whole pixel.
func (p smoothPen) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	p.Raster.Curve(render.Mix(white, c, min(width, 1)), max(width, 1), pieces)
}
