package forest

import (
	"math"

	"maze/internal/render"
)

// curve is a bent piece.
type curve render.Piece

// at returns the point a share of the way along.
func (c curve) at(share float64) render.Point {
	return between(between(c.From, c.Via, share), between(c.Via, c.To, share), share)
}

// shortenedBy ends the curve early, to leave room for an arrow's head.
func (c curve) shortenedBy(length float64) render.Piece {
	c.To = toward(c.To, c.Via, min(length, distance(c.To, c.Via)))
	return render.Piece(c)
}

func distance(a, b render.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

func between(a, b render.Point, share float64) render.Point {
	return render.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

// toward returns the point that lies some length from a, in the direction of b.
func toward(a, b render.Point, length float64) render.Point {
	if a == b {
		return a
	}
	return between(a, b, length/distance(a, b))
}
