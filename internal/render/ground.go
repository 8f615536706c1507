package render

import (
	"iter"
	"slices"
	"strconv"

	"maze/model"
)

// Mud has specks and water has waves, so that they differ in black ink too. Lengths are shares of a
// cell, from its middle, which is left to the path and the marks.

const smallestPatternedCell = 11

var (
	specks = []Point{{-0.3, -0.26}, {-0.04, -0.33}, {0.27, -0.24}, {0.33, 0.03}, {-0.34, 0.02}, {-0.25, 0.29}, {0.03, 0.32}, {-0.1, -0.08}, {0.11, 0.1}}
	// A wave is given by the middle of its line.
	waves = []Point{{-0.1, -0.26}, {0.1, 0}, {-0.14, 0.27}}

	// Where a lesson shades the cell, two patches in its lower corners show the ground.
	patchSpecks = []Point{{-0.38, 0.31}, {-0.31, 0.4}, {-0.27, 0.3}}
	patchWaves  = []Point{{-0.33, 0.29}, {-0.33, 0.38}}
)

// groundOf returns the kind of floor that a cost is drawn as.
func groundOf(cost int) int {
	switch {
	case cost >= model.WaterCost:
		return floorWater
	case cost > model.PlainCost:
		return floorMud
	default:
		return 0
	}
}

// drawGround draws the pattern and the cost of those of some cells that have one, as far as there is room.
func (n cellNotes) drawGround(pen Pen, cells iter.Seq[model.Cell]) {
	if !n.Maze.HasCosts() || n.cell < smallestPatternedCell {
		return
	}
	for c := range cells {
		if n.Maze.CostAt(c) > model.PlainCost {
			n.drawGroundOf(pen, c)
		}
	}
}

func (n cellNotes) drawGroundOf(pen Pen, c model.Cell) {
	size := n.cell
	if n.Maze.Grid() != model.Square {
		size *= 0.8 // such a cell lacks a square's corners
	}
	at := func(p Point) Point { return n.centre(c).plus(p.X*size, p.Y*size) }
	cost := n.Maze.CostAt(c)
	ground := groundOf(cost)
	ink := n.palette.groundInk(ground)

	ownSpecks, ownWaves, waveLength := specks, waves, 0.44
	isShaded := n.Shading.Levels != nil && n.Shading.Levels[n.index(c)] != 0
	if isShaded {
		ownSpecks, ownWaves, waveLength = patchSpecks, patchWaves, 0.19
		pen.Disc(n.palette.ground(ground), at(Point{-0.33, 0.335}), 0.13*size)
		pen.Disc(n.palette.ground(ground), at(Point{0.33, 0.335}), 0.13*size)
	}
	if ground == floorMud {
		for _, speck := range ownSpecks {
			pen.Disc(ink, at(speck), max(0.7, 0.03*size))
		}
	} else {
		for _, middle := range ownWaves {
			pen.Curve(ink, max(0.8, 0.026*size), slices.Values(wave(at(middle), waveLength*size)))
		}
	}
	number := Label{Text: strconv.Itoa(cost), At: at(Point{0.33, 0.335}), Size: cornerTextShare * size, Colour: ink, IsBold: true}
	if number.Size >= n.smallestText {
		pen.Text(number)
	}
}

// wave returns a line with two crests.
func wave(middle Point, length float64) (pieces []Piece) {
	const halfWaves = 4
	step := length / halfWaves
	rise := -0.7 * step
	from := middle.plus(-length/2, 0)
	for range halfWaves {
		to := from.plus(step, 0)
		pieces = append(pieces, Piece{From: from, Via: from.plus(step/2, rise), To: to, Bent: true})
		from, rise = to, -rise
	}
	return pieces
}
