package art

import (
	"image/color"
	"math"
	"slices"

	"maze/internal/render"
)

// side is that of the square in which every picture is sketched, with y downward.
const side = 100

const outlineWidth = 3

var (
	ink   = rgb(0x22263a)
	white = rgb(0xffffff)
	black = rgb(0)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// sketch draws shapes that are filled and outlined. Its points are given as x, y, x, y and so on.
type sketch struct {
	pen         render.Pen
	isBlackOnly bool    // then it is a picture to colour in
	tilt        float64 // in degrees, clockwise about the middle
}

func (s sketch) tilted(degrees float64) sketch {
	s.tilt += degrees
	return s
}

func (s sketch) points(coordinates []float64) (points []render.Point) {
	sin, cos := math.Sincos(s.tilt * math.Pi / 180)
	for pair := range slices.Chunk(coordinates, 2) {
		x, y := pair[0]-side/2, pair[1]-side/2
		points = append(points, render.Point{X: side/2 + x*cos - y*sin, Y: side/2 + x*sin + y*cos})
	}
	return points
}

func (s sketch) colour(c color.RGBA) color.RGBA {
	switch {
	case !s.isBlackOnly:
		return c
	case c == ink:
		return black
	default:
		return white
	}
}

func (s sketch) shape(fill color.RGBA, outline []render.Piece) {
	s.pen.Area(s.colour(fill), slices.Values(outline))
	s.pen.Curve(s.colour(ink), outlineWidth, slices.Values(outline))
}

// polygon has sharp corners.
func (s sketch) polygon(fill color.RGBA, coordinates ...float64) {
	s.shape(fill, render.Around(s.points(coordinates)...))
}

// blob rounds off each corner, unless that is given twice.
func (s sketch) blob(fill color.RGBA, coordinates ...float64) {
	corners := s.points(coordinates)
	var outline []render.Piece
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		outline = append(outline, render.Piece{From: before.Between(corner, 0.5), Via: corner, To: corner.Between(after, 0.5), Bent: true})
	}
	s.shape(fill, outline)
}

// around returns the corners that a blob rounds into an oval.
func around(x, y, halfWidth, halfHeight float64) (coordinates []float64) {
	const corners, overshoot = 12, 1.035
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		coordinates = append(coordinates, x+overshoot*halfWidth*cos, y+overshoot*halfHeight*sin)
	}
	return coordinates
}

func (s sketch) oval(fill color.RGBA, x, y, halfWidth, halfHeight float64) {
	s.blob(fill, around(x, y, halfWidth, halfHeight)...)
}

// spot has no outline.
func (s sketch) spot(fill color.RGBA, x, y, radius float64) {
	s.pen.Disc(s.colour(fill), s.points([]float64{x, y})[0], radius)
}

func (s sketch) eye(x, y float64) {
	s.spot(ink, x, y, 3.4)
	s.spot(white, x+1, y-1.1, 1.1)
}

// line runs from its first point to its last, and bends toward those between.
func (s sketch) line(coordinates ...float64) { s.band(ink, outlineWidth, coordinates...) }

func (s sketch) band(c color.RGBA, width float64, coordinates ...float64) {
	points := s.points(coordinates)
	last := len(points) - 1
	pieces := render.Through(points...)
	if last > 1 {
		pieces = nil
		from := points[0]
		for i := 1; i < last; i++ {
			to := points[i].Between(points[i+1], 0.5)
			if i == last-1 {
				to = points[last]
			}
			pieces = append(pieces, render.Piece{From: from, Via: points[i], To: to, Bent: true})
			from = to
		}
	}
	s.pen.Curve(s.colour(c), width, slices.Values(pieces))
}

// ribbon is a band with an outline.
func (s sketch) ribbon(c color.RGBA, width float64, coordinates ...float64) {
	s.band(ink, width+2*outlineWidth, coordinates...)
	s.band(c, width, coordinates...)
}
