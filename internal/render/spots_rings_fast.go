package render

import (
	"math"
	"slices"
	"sync"

	"maze/model/grid"
)

const (
	ringCellSide = 32
	widthSteps   = 4 // for each corridor's width
)

// ringCell holds the nearness all over a ring's cell as if it were straight, by depth and then by angle.
type ringCell [ringCellSide][ringCellSide]nearness

// ringCells are by width, and then for a cell with one neighbour beyond it and for one with two.
var ringCells = sync.OnceValue(func() *[2*widthSteps + 1][2]ringCell {
	var cells [2*widthSteps + 1][2]ringCell
	for steps := range cells {
		width := float64(steps) / widthSteps
		cells[steps][0].measure(width, width)
		cells[steps][1].measure(width, width/2)
	}
	return &cells
})

// measure takes the cell's width, and that of its side Up.
func (c *ringCell) measure(width, up float64) {
	edge := func(x, y, toX, toY float64) grid.Edge {
		return grid.Edge{From: grid.Point{X: x, Y: y}, To: grid.Point{X: toX, Y: toY}, Middle: grid.Point{X: (x + toX) / 2, Y: (y + toY) / 2}}
	}
	edges := [...]grid.Edge{
		grid.Left: edge(0, 0, 0, 1), grid.Right: edge(width, 0, width, 1), grid.Down: edge(0, 0, width, 0),
		grid.Up: edge(0, 1, up, 1), grid.UpSlant: edge(up, 1, width, 1),
	}
	sides := []grid.Side{grid.Left, grid.Right, grid.Down, grid.Up}
	if up < width {
		sides = append(sides, grid.UpSlant)
	}
	for y := range ringCellSide {
		for x := range ringCellSide {
			at := grid.Point{X: (float64(x) + 0.5) / ringCellSide * width, Y: (float64(y) + 0.5) / ringCellSide}
			c[y][x] = nearnessIn(grid.Point{X: width / 2, Y: 0.5}, at, sides, func(side grid.Side) grid.Edge { return edges[side] })
		}
	}
}

// hubCell is for the cell in the middle, which leaves its walls to the first ring.
// A path through it shows as a disc.
var hubCell = func() (c ringCell) {
	for y := range ringCellSide {
		for x := range ringCellSide {
			c[y][x] = nearness{toWall: 255, toPath: [6]uint8(slices.Repeat([]uint8{uint8(y * 128 / ringCellSide)}, 6))}
		}
	}
	return c
}()

type ringScanner struct {
	grid  grid.Rings
	rings []ring
}

type ring struct {
	length uint64
	cell   *ringCell
}

func newRingScanner(g grid.Rings, count int) *ringScanner {
	s := &ringScanner{g, []ring{{1, &hubCell}}}
	for y := 1; y < count; y++ {
		length := g.RowLength(y)
		width := 2 * math.Pi * (float64(y) + 0.5) / float64(length)
		s.rings = append(s.rings, ring{uint64(length), &ringCells()[int(width*widthSteps+0.5)][g.RowLength(y+1)/length-1]})
	}
	return s
}

// scan works out radius and angle at the ends of short stretches, along which both change evenly.
func (s *ringScanner) scan(spots []spot, from grid.Point, step float64) {
	radius, turn := s.grid.Polar(from)
	for len(spots) > 0 {
		// So long a stretch strays by a quarter of a pixel at most.
		count := min(max(1, int(1.3*math.Sqrt(radius/step))), len(spots))
		from.X += float64(count) * step
		nextRadius, nextTurn := s.grid.Polar(from)
		outward, around := toFixed((nextRadius-radius)/float64(count)), toFixed((nextTurn-turn)/float64(count))
		s.scanStretch(spots[:count], toFixed(radius), outward, uint32(toFixed(turn)), uint32(around))
		spots, radius, turn = spots[count:], nextRadius, nextTurn
	}
}

// scanStretch takes angles as fractions of a turn, which wrap around as they overflow.
func (s *ringScanner) scanStretch(spots []spot, radius, outward int64, turn, around uint32) {
	rings := s.rings
	for i := range spots {
		y, depth := wholeAndPart(radius, ringCellSide)
		ring := &rings[min(uint(y), uint(len(rings)-1))]
		x, across := wholeAndPart(int64(uint64(turn)*ring.length), ringCellSide)
		spots[i].x, spots[i].y = x, y
		spots[i].nearness = ring.cell[depth%ringCellSide][across%ringCellSide]
		radius += outward
		turn += around
	}
}
