package booklet

import (
	"image"
	"math"

	"maze/internal/render"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

const pixelsPerPoint = 1.5

// FirstPage returns a picture of the first page of a booklet with count puzzles.
func (l Layout) FirstPage(count int, source Source) image.Image {
	bounds := image.Rectangle{Max: pixelAt(l.Paper.X, l.Paper.Y)}
	p := imagePage{render.Raster{RGBA: image.NewRGBA(bounds)}}
	p.Fill(bounds, render.Paper.Background)
	l.drawFrame(p, 1, false)
	for index := range min(count, l.perPage()) {
		l.drawItem(p, index, source(index, false))
	}
	return p.RGBA
}

// imagePage is a page of pixels.
type imagePage struct{ render.Raster }

func pixelAt(x, y float64) image.Point {
	return image.Pt(int(x*pixelsPerPoint), int(y*pixelsPerPoint))
}

func (imagePage) TextWidth(text string, points float64) float64 {
	pixels := font.MeasureString(render.Face(points*pixelsPerPoint), text).Round()
	return float64(pixels) / pixelsPerPoint
}

func (p imagePage) Text(text string, points float64, start render.Point) {
	at := pixelAt(start.X, start.Y)
	drawer := font.Drawer{Dst: p.RGBA, Src: image.Black, Face: render.Face(points * pixelsPerPoint), Dot: fixed.P(at.X, at.Y)}
	drawer.DrawString(text)
}

func (p imagePage) Figure(figure *render.Figure, corner render.Point, scale float64) {
	width, height := figure.Size()
	box := image.Rectangle{
		Min: pixelAt(corner.X, corner.Y),
		Max: pixelAt(corner.X+float64(width)*scale, corner.Y+float64(height)*scale),
	}
	// It is drawn with no more pixels than it needs to shrink smoothly.
	resized := *figure
	resized.Cell = int(math.Ceil(2 * float64(figure.Cell) * scale * pixelsPerPoint))
	resized.Wall = render.UsualWall(resized.Cell)
	picture := resized.Image()
	draw.BiLinear.Scale(p.RGBA, box, picture, picture.Rect, draw.Src, nil)
}
