package booklet

import (
	"image"

	"maze/internal/render"

	"golang.org/x/image/draw"
)

const (
	pixelsPerPoint = 1.5
	finer          = 3 // the page is drawn so many times too large, so that thin walls shrink smoothly
)

// FirstPage returns a picture of the first page of a booklet with count puzzles.
func (l Layout) FirstPage(count int, source Source) image.Image {
	picture := image.NewRGBA(image.Rectangle{Max: pixelAt(l.Paper.X, l.Paper.Y)})
	large := render.Raster{RGBA: image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Mul(finer)})}
	large.Fill(large.Rect, render.Paper.Background)
	l.drawPage(render.Placed{Pen: large, Scale: finer * pixelsPerPoint}, 0, count, source)
	draw.BiLinear.Scale(picture, picture.Rect, large.RGBA, large.Rect, draw.Src, nil)
	return picture
}

func pixelAt(x, y float64) image.Point {
	return image.Pt(int(x*pixelsPerPoint), int(y*pixelsPerPoint))
}
