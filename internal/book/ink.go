package book

import (
	"image/color"
	"math"
	"slices"

	"maze/internal/book/art"
	"maze/internal/render"
)

// inks are the colours of a book.
type inks struct {
	wall, bank, path, start, finish, text, star, rule color.RGBA
	pathShare                                         float64        // of a corridor's width
	pictures                                          [2]art.Picture // the start's and the finish's; either may be nil
}

var (
	black = color.RGBA{0, 0, 0, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}

	// Walls are black in colour too: a press prints a thin line of one ink sharper than one of four.
	colourInks = inks{
		wall: black, bank: color.RGBA{0x9d, 0xbd, 0xec, 0xff}, path: color.RGBA{0xe5, 0x39, 0x50, 0xff},
		start: color.RGBA{0x00, 0x8a, 0x5e, 0xff}, finish: color.RGBA{0xd9, 0x30, 0x48, 0xff},
		text: color.RGBA{0x1f, 0x2f, 0x66, 0xff}, star: color.RGBA{0xf5, 0xa6, 0x0b, 0xff}, rule: color.RGBA{0xb9, 0xc8, 0xe6, 0xff},
		pathShare: 0.42,
	}
	// In black, only its width tells the path from a wall.
	blackInks = inks{
		wall: black, bank: white, path: black, start: black, finish: black, text: black, star: black, rule: black,
		pathShare: 0.52,
	}
)

func (s Settings) inks() inks {
	colours := colourInks
	if s.BlackOnly {
		colours = blackInks
	}
	colours.pictures = s.pictures()
	return colours
}

// finestLine is what an office printer still prints whole.
const finestLine = 0.15

// drawPair draws the two pictures side by side, with a dotted way from one to the other.
func (colours inks) drawPair(pen render.Pen, strip box) {
	const dots = 7
	side := min(strip.Height(), strip.Width()/4)
	way := render.BoxAround(strip.Middle(), 2.6*side, 0)
	for i, picture := range colours.pictures {
		if picture != nil {
			picture(pen, render.BoxAround(way.At(float64(i), 0), side, side))
		}
	}
	for dot := 0; dot < dots && colours.pictures[0] != nil; dot++ {
		share := float64(dot) / (dots - 1)
		at := way.At(0.27+0.46*share, 0)
		at.Y += 0.14 * side * math.Sin(2*math.Pi*share)
		pen.Disc(colours.path, at, 0.035*side)
	}
}

// drawStar draws a star with round tips that stays within radius.
func drawStar(pen render.Pen, c color.RGBA, middle point, radius float64, isFilled bool) {
	line := 0.16 * radius
	corners := make([]point, 10)
	for i := range corners {
		reach := radius - line/2
		if i%2 == 1 {
			reach /= 2
		}
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners[i] = along(middle, point{X: sin, Y: -cos}, reach)
	}
	outline := slices.Values(render.Around(corners...))
	if isFilled {
		pen.Area(c, outline)
	}
	pen.Curve(c, line, outline)
}

// roundedOutline returns the line around a box with round corners.
func roundedOutline(b box, radius float64) []render.Piece {
	corners := b.Corners()
	headings := []point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	var pieces []render.Piece
	for i, heading := range headings {
		next := (i + 1) % 4
		turn := along(corners[next], heading, -radius)
		pieces = append(pieces,
			render.Piece{From: along(corners[i], heading, radius), To: turn},
			render.Piece{From: turn, Via: corners[next], To: along(corners[next], headings[next], radius), Bent: true})
	}
	return pieces
}

// drawArrow draws an arrow whose head is as long as it is wide. No ink lies beyond its two ends.
func drawArrow(pen render.Pen, c color.RGBA, from, to point, head float64) {
	run := along(to, from, -1)
	ahead := along(point{}, run, 1/math.Hypot(run.X, run.Y))
	right := point{X: -ahead.Y, Y: ahead.X}
	base, shaft := along(to, ahead, -head), 0.3*head
	render.Line(pen, c, shaft, along(from, ahead, shaft/2), base)
	pen.Polygon(c, to, along(base, right, head/2), along(base, right, -head/2))
}
