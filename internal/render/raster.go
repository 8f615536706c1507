package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"

	"golang.org/x/image/draw"
)

// Raster is the Pen that draws on pixels, with smooth edges.
type Raster struct{ *image.RGBA }

// pixel is a colour as its four bytes lie in an image.RGBA.
type pixel uint32

func pack(c color.RGBA) pixel { return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24 }

// repeat writes a pixel count times at the start of row, and returns the rest of the row.
func repeat(row []byte, c pixel, count int) []byte {
	for ; count > 0; count-- {
		binary.LittleEndian.PutUint32(row, uint32(c))
		row = row[4:]
	}
	return row
}

func (p pixel) colour() color.RGBA {
	return color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), uint8(p >> 24)}
}

// blend covers the first pixel of row with a colour, by a share of 0 to 256.
func blend(row []byte, c pixel, share uint32) {
	binary.LittleEndian.PutUint32(row, uint32(mixPixels(pixel(binary.LittleEndian.Uint32(row)), c, share)))
}

func mixPixels(old, top pixel, share uint32) pixel {
	// Red and blue are mixed in one multiplication, and green and alpha in another.
	const pair = 0x00ff00ff
	part, rest := pixel(share), pixel(256-share)
	return (top&pair*part+old&pair*rest)>>8&pair | (top>>8&pair*part+old>>8&pair*rest)&^pair
}

func (r Raster) row(x, y int) []byte { return r.Pix[r.PixOffset(x, y):] }

// Fill paints a rectangle.
func (r Raster) Fill(box image.Rectangle, c color.RGBA) {
	box = box.Intersect(r.Rect)
	if box.Empty() {
		return
	}
	first := r.row(box.Min.X, box.Min.Y)[:4*box.Dx()]
	repeat(first, pack(c), box.Dx())
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(r.row(box.Min.X, y), first)
	}
}

// frame draws a line of some width just inside a rectangle.
func (r Raster) frame(box image.Rectangle, width int, c color.RGBA) {
	a, b := box.Min, box.Max
	r.Fill(image.Rect(a.X, a.Y, b.X, a.Y+width), c)
	r.Fill(image.Rect(a.X, b.Y-width, b.X, b.Y), c)
	r.Fill(image.Rect(a.X, a.Y, a.X+width, b.Y), c)
	r.Fill(image.Rect(b.X-width, a.Y, b.X, b.Y), c)
}

// shape fills the pixels near some points for which outside, the distance to the edge, is negative.
func (r Raster) shape(c color.RGBA, near []Point, reach float64, outside func(Point) float64) {
	var box image.Rectangle
	for _, p := range near {
		box = box.Union(image.Rect(int(p.X-reach-1), int(p.Y-reach-1), int(p.X+reach+2), int(p.Y+reach+2)))
	}
	box = box.Intersect(r.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cover := 0.5 - outside(Point{float64(x) + 0.5, float64(y) + 0.5})
			if cover > 0 {
				blend(r.row(x, y), pack(c), uint32(min(cover, 1)*256))
			}
		}
	}
}

func squaredDistanceToLine(p, a, b Point) float64 {
	dx, dy, px, py := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	along := (px*dx + py*dy) / (dx*dx + dy*dy + 1e-9)
	switch {
	case along >= 1:
		px, py = px-dx, py-dy
	case along > 0:
		px, py = px-along*dx, py-along*dy
	}
	return px*px + py*py
}

// Bars implements Pen.
func (r Raster) Bars(c color.RGBA, width float64, bars iter.Seq[Piece]) {
	for bar := range bars {
		a, b := bar.From, bar.To
		if a.Y == b.Y {
			a.Y, b.Y = a.Y-width/2, b.Y+width/2
		} else {
			a.X, b.X = a.X-width/2, b.X+width/2
		}
		r.Fill(image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)), c)
	}
}

// Disc implements Pen.
func (r Raster) Disc(c color.RGBA, centre Point, radius float64) {
	r.shape(c, []Point{centre}, radius, func(p Point) float64 { return math.Sqrt(squaredDistanceToLine(p, centre, centre)) - radius })
}

// Image implements Pen.
func (r Raster) Image(picture image.Image, in Box) {
	place := image.Rect(int(math.Round(in.Left)), int(math.Round(in.Top)), int(math.Round(in.Right)), int(math.Round(in.Bottom)))
	draw.BiLinear.Scale(r.RGBA, place, picture, picture.Bounds(), draw.Src, nil)
}

// Polygon implements Pen.
func (r Raster) Polygon(c color.RGBA, corners ...Point) {
	normals := make([]Point, len(corners))
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		length := math.Hypot(b.X-a.X, b.Y-a.Y)
		normals[i] = Point{(b.Y - a.Y) / length, (a.X - b.X) / length}
	}
	r.shape(c, corners, 0, func(p Point) float64 {
		outside := math.Inf(-1)
		for i, a := range corners {
			outside = max(outside, (p.X-a.X)*normals[i].X+(p.Y-a.Y)*normals[i].Y)
		}
		return outside
	})
}
