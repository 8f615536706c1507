package render

import "math"

// Point is a position in pixels, with y downward.
type Point struct{ X, Y float64 }

func (p Point) plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance returns the length of the straight line to another point.
func (p Point) Distance(other Point) float64 {
	dx, dy := other.X-p.X, other.Y-p.Y
	return math.Sqrt(dx*dx + dy*dy)
}

// Between returns the point that lies a share of the way to another.
func (p Point) Between(other Point, share float64) Point {
	return p.plus((other.X-p.X)*share, (other.Y-p.Y)*share)
}

// hair is a distance that only rounding explains.
const hair = 1e-4

func (p Point) meets(other Point) bool {
	return math.Abs(p.X-other.X) < hair && math.Abs(p.Y-other.Y) < hair
}
