package grid

import (
	"math"
	"slices"
)

// Rings is a round grid. Row 0 is the one cell in the middle, and row y the ring from radius y to y+1.
// Places are counted counter-clockwise from three o'clock, so Right leads counter-clockwise and Up outward.
type Rings struct{ lengths []int }

// NewRings returns a round grid. A ring divides each cell of the one before in two where they would
// otherwise be more than half as wide again as they are deep.
func NewRings(rings int) Rings {
	lengths := []int{1, len(hubSides)}
	for radius := 2; radius < rings; radius++ {
		length := lengths[radius-1]
		// In whole numbers, with 6.283 for 2π, so that every processor agrees.
		isTooWide := radius*6283 > length*1500
		if isTooWide {
			length *= 2
		}
		lengths = append(lengths, length)
	}
	return Rings{lengths[:rings]}
}

var (
	// The cell in the middle has no left or right: its six sides lead to the places of ring 1 in order.
	hubSides      = []Side{Right, Up, UpSlant, Left, DownSlant, Down}
	ringSides     = []Side{Up, Right, Down, Left}
	dividingSides = []Side{Up, UpSlant, Right, Down, Left}
)

// RowLength implements Grid. Beyond the rim, rings divide no more.
func (g Rings) RowLength(y int) int { return g.lengths[min(y, len(g.lengths)-1)] }

// divides reports whether each cell of a ring has two cells beyond it.
func (g Rings) divides(y int) bool { return g.RowLength(y+1) > g.RowLength(y) }

// Sides implements Grid.
func (g Rings) Sides(c Cell) []Side {
	switch {
	case c.Y == 0:
		return hubSides
	case g.divides(c.Y):
		return dividingSides
	default:
		return ringSides
	}
}

// Next implements Grid.
func (g Rings) Next(c Cell, side Side) Cell {
	if c.Y == 0 {
		return Cell{slices.Index(hubSides, side), 1}
	}
	length := g.RowLength(c.Y)
	switch side {
	case Left:
		return Cell{(c.X + length - 1) % length, c.Y}
	case Right:
		return Cell{(c.X + 1) % length, c.Y}
	case Down:
		return Cell{c.X * g.RowLength(c.Y-1) / length, c.Y - 1}
	case UpSlant:
		return Cell{2*c.X + 1, c.Y + 1}
	default:
		return Cell{c.X * g.RowLength(c.Y+1) / length, c.Y + 1}
	}
}

// FewestSteps implements Grid.
func (Rings) FewestSteps(from, to Cell) int { return abs(to.Y - from.Y) }

func (g Rings) radius() float64 { return float64(len(g.lengths)) }

// Extent implements Grid.
func (g Rings) Extent() Point { return Point{2 * g.radius(), 2 * g.radius()} }

// point takes its angle as a share of a full turn.
func (g Rings) point(radius, turn float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return Point{g.radius() + radius*cos, g.radius() + radius*sin}
}

// Centre implements Grid.
func (g Rings) Centre(c Cell) Point {
	if c.Y == 0 {
		return g.point(0, 0)
	}
	return g.point(float64(c.Y)+0.5, (float64(c.X)+0.5)/float64(g.RowLength(c.Y)))
}

// Edge implements Grid.
func (g Rings) Edge(c Cell, side Side) Edge {
	if c.Y == 0 {
		place := float64(slices.Index(hubSides, side))
		return g.arc(1, place/6, (place+1)/6)
	}
	inner, outer := float64(c.Y), float64(c.Y+1)
	length := float64(g.RowLength(c.Y))
	start, end := float64(c.X)/length, float64(c.X+1)/length
	switch {
	case side == Left:
		return straight(g.point(inner, start), g.point(outer, start))
	case side == Right:
		return straight(g.point(outer, end), g.point(inner, end))
	case side == Down:
		return g.arc(inner, end, start)
	case side == UpSlant:
		return g.arc(outer, (start+end)/2, end)
	case g.divides(c.Y):
		return g.arc(outer, start, (start+end)/2)
	default:
		return g.arc(outer, start, end)
	}
}

func (g Rings) arc(radius, from, to float64) Edge {
	return Edge{
		From:   g.point(radius, from),
		To:     g.point(radius, to),
		Middle: g.point(radius, (from+to)/2),
		Radius: math.Copysign(radius, to-from),
	}
}

// Polar returns how far a point is from the middle, and its angle as a share of a turn, from -0.5 to 0.5.
func (g Rings) Polar(p Point) (radius, turn float64) {
	dx, dy := p.X-g.radius(), p.Y-g.radius()
	return math.Sqrt(dx*dx + dy*dy), math.Atan2(dy, dx) / (2 * math.Pi)
}

// CellAt implements Grid.
func (g Rings) CellAt(p Point) Cell {
	radius, turn := g.Polar(p)
	ring := floor(radius)
	length := g.RowLength(ring)
	place := floor(turn * float64(length))
	return Cell{(place + length) % length, ring}
}
