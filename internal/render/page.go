package render

import (
	"image"
	"image/color"
	"iter"
	"math"
)

// PageImage returns a picture of a page of white paper. draw measures in the same unit as paper.
func PageImage(paper Point, pixelsHigh int, draw func(Pen)) *image.RGBA {
	pixelsHigh = max(pixelsHigh, 1)
	scale := float64(pixelsHigh) / paper.Y
	pixelsWide := max(int(math.Round(paper.X*scale)), 1)
	raster := Raster{image.NewRGBA(image.Rect(0, 0, pixelsWide, pixelsHigh))}
	raster.Fill(raster.Rect, Paper.Background)
	draw(Placed{Pen: smoothPen{raster}, Scale: scale})
	return raster.RGBA
}

// smoothPen is a Raster for a page, where bars do not lie on whole pixels and lines may be thinner than one.
type smoothPen struct{ Raster }

// Bars gives each pixel as much of the colour as the bar covers of it.
func (p smoothPen) Bars(c color.RGBA, width float64, bars iter.Seq[Piece]) {
	for bar := range bars {
		aside := Point{X: width / 2}
		if bar.From.Y == bar.To.Y {
			aside = Point{Y: width / 2}
		}
		left, right := min(bar.From.X, bar.To.X)-aside.X, max(bar.From.X, bar.To.X)+aside.X
		top, bottom := min(bar.From.Y, bar.To.Y)-aside.Y, max(bar.From.Y, bar.To.Y)+aside.Y
		pixels := image.Rect(int(left), int(top), int(right)+1, int(bottom)+1).Intersect(p.Rect)
		for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
			for x := pixels.Min.X; x < pixels.Max.X; x++ {
				cover := shareBetween(x, left, right) * shareBetween(y, top, bottom)
				p.SetRGBA(x, y, Mix(p.RGBAAt(x, y), c, cover))
			}
		}
	}
}

// shareBetween returns how much of a pixel lies between two positions.
func shareBetween(pixel int, from, to float64) float64 {
	return max(0, min(float64(pixel+1), to)-max(float64(pixel), from))
}

// Curve draws a line that is thinner than a pixel as a paler one of a whole pixel.
func (p smoothPen) Curve(c color.RGBA, width float64, pieces iter.Seq[Piece]) {
	p.Raster.Curve(Mix(Paper.Background, c, min(width, 1)), max(width, 1), pieces)
}
