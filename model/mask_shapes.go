package model

import (
	"fmt"
	"math"
)

var (
	circle = centredMask("circle", 1, func(x, y float64) bool { return x*x+y*y <= 1 })

	shapes = []*Mask{
		circle,
		centredMask("heart", 1.1, isInHeart),
		centredMask("star", 1.05, isInStar),
		centredMask("diamond", 1, func(x, y float64) bool { return math.Abs(x)+math.Abs(y) <= 1 }),
		centredMask("ring", 1, func(x, y float64) bool { return 0.16 <= x*x+y*y && x*x+y*y <= 1 }),
		centredMask("triangle", 2/math.Sqrt(3), func(x, y float64) bool { return 2*math.Abs(x) <= 1-y }),
		centredMask("hexagon", 2/math.Sqrt(3), func(x, y float64) bool { return math.Abs(x)+math.Abs(y)/2 <= 1 }),
	}
)

// Shapes lists the built-in masks.
func Shapes() []*Mask { return append([]*Mask(nil), shapes...) }

// ShapeNamed returns a built-in mask.
func ShapeNamed(name string) (*Mask, error) {
	var names []string
	for _, shape := range shapes {
		if shape.name == name {
			return shape, nil
		}
		names = append(names, shape.name)
	}
	return nil, fmt.Errorf("unknown shape %q: choose one of %v", name, names)
}

// centredMask takes a shape whose x and y run from -1 to 1.
func centredMask(name string, aspect float64, covers func(x, y float64) bool) *Mask {
	return NewMask(name, aspect, func(x, y float64) bool { return covers(2*x-1, 2*y-1) })
}

// isInHeart draws a square that stands on a corner, with a disc on each of its upper sides.
func isInHeart(x, y float64) bool {
	// Here the square reaches from -1 to 1, so the discs reach 0.5 + √½ to the sides and upward.
	const reach = 0.5 + 1/math.Sqrt2
	x = math.Abs(x) * reach
	y = (y+1)/2*(1+reach) - 1
	return x+math.Abs(y) <= 1 || math.Hypot(x-0.5, y-0.5) <= 1/math.Sqrt2
}

// isInStar draws five points, plump enough to hold corridors.
func isInStar(x, y float64) bool {
	// Here the tips lie on the unit circle.
	const tenth, notch = math.Pi / 5, 0.5
	x *= math.Sin(2 * tenth)
	y = (y+1)/2*(1+math.Cos(tenth)) - math.Cos(tenth)

	// Turn and mirror the point to lie between the top tip and the notch to its right.
	radius := math.Hypot(x, y)
	angle := math.Abs(math.Remainder(math.Atan2(x, y), 2*tenth))
	x, y = radius*math.Sin(angle), radius*math.Cos(angle)

	notchX, notchY := notch*math.Sin(tenth), notch*math.Cos(tenth)
	return x*(1-notchY) <= (1-y)*notchX
}
