package imagefile

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"maze/internal/render"
)

// colour is a point in the cube of red, green and blue, each from 0 to 255.
type colour [3]float64

func colourOf(c color.RGBA) colour { return colour{float64(c.R), float64(c.G), float64(c.B)} }

func (c colour) minus(d colour) colour     { return colour{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }
func (c colour) dot(d colour) float64      { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }
func (c colour) length() float64           { return math.Sqrt(c.dot(c)) }
func (c colour) distance(d colour) float64 { return c.minus(d).length() }
func (c colour) lightness() float64        { return c.dot(colour{0.3, 0.59, 0.11}) }

// colourfulness is the sine of the angle between a colour and the greys: 0 for a grey, and 0.8 for pure green.
func (c colour) colourfulness() float64 {
	mean := (c[0] + c[1] + c[2]) / 3
	return c.distance(colour{mean, mean, mean}) / c.length()
}

type namedColour struct {
	name string
	colour
}

var colourNames = []namedColour{
	{"black", colour{15, 15, 15}}, {"dark grey", colour{70, 70, 70}}, {"grey", colour{128, 128, 128}},
	{"light grey", colour{195, 195, 195}}, {"white", colour{250, 250, 250}},
	{"red", colour{230, 30, 30}}, {"dark red", colour{128, 10, 10}}, {"brown", colour{130, 75, 30}},
	{"orange", colour{245, 150, 20}}, {"yellow", colour{245, 235, 40}}, {"pink", colour{250, 150, 190}},
	{"green", colour{40, 200, 50}}, {"dark green", colour{10, 105, 30}}, {"teal", colour{10, 135, 135}},
	{"blue", colour{30, 70, 235}}, {"dark blue", colour{15, 30, 125}}, {"light blue", colour{110, 210, 245}},
	{"purple", colour{145, 35, 165}},
}

func (c colour) name() string {
	nearest := slices.MinFunc(colourNames, func(a, b namedColour) int { return int(c.distance(a.colour) - c.distance(b.colour)) })
	return nearest.name
}

// rowReader gives the rows of any kind of image as opaque RGBA.
type rowReader struct {
	image    image.Image
	backdrop color.RGBA // what shows where the image is transparent
	line     render.Raster
}

func newRowReader(decoded image.Image, backdrop color.RGBA) rowReader {
	line := image.NewRGBA(image.Rect(0, 0, decoded.Bounds().Dx(), 1))
	return rowReader{decoded, backdrop, render.Raster{RGBA: line}}
}

// row returns four bytes a pixel, which the next call overwrites.
func (r rowReader) row(y int) []byte {
	r.line.Fill(r.line.Rect, r.backdrop)
	draw.Draw(r.line.RGBA, r.line.Rect, r.image, r.image.Bounds().Min.Add(image.Pt(0, y)), draw.Over)
	return r.line.Pix
}
