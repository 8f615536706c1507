package render

import (
	"math"

	"maze/model"
	"maze/model/grid"
)

// plane says where a grid lies in a picture.
type plane struct {
	zero  Point   // the grid's origin
	scale float64 // the pixels for the width of a corridor
}

// planeAt puts the top left of a box at a point of the picture.
func planeAt(box grid.Box, corner Point, scale float64) plane {
	return plane{corner.plus(-box.Min.X*scale, box.Max.Y*scale), scale}
}

func (p plane) pixel(at grid.Point) Point { return p.zero.plus(at.X*p.scale, -at.Y*p.scale) }

func (p plane) point(at Point) grid.Point {
	return grid.Point{X: (at.X - p.zero.X) / p.scale, Y: (p.zero.Y - at.Y) / p.scale}
}

// centreOf is Maze.Centre, also for the cells of a faulty path, which may be in no ring at all.
func centreOf(m *model.Maze, c model.Cell) grid.Point {
	if m.Grid() == model.Round {
		c.Y = max(c.Y, 0)
	}
	return m.Centre(c)
}

// BoxOf returns the box around the cells that a maze contains, and around a tile map's walls too.
func BoxOf(m *model.Maze) grid.Box {
	if fillsItsBox(m) {
		return grid.Box{Max: grid.Point{X: float64(m.Cols()), Y: float64(m.Rows())}}
	}
	box := grid.NoBox()
	add := func(c model.Cell) {
		for side := range m.Sides(c).SidesAndSlants() {
			edge := m.Edge(c, side)
			box = box.With(edge.From).With(edge.Middle)
		}
	}
	for y := range m.Rows() {
		row := m.Row(y)
		for first, end := range runs(len(row), func(x int) bool { return row[x] != model.Masked }) {
			add(model.Cell{X: first, Y: y})
			add(model.Cell{X: end - 1, Y: y})
		}
		if m.Grid() != model.Round {
			continue
		}
		// A ring also reaches out at every quarter of a turn.
		for quarter := range 4 {
			c := model.Cell{X: quarter * m.Layout().RowLength(y) / 4, Y: y}
			if m.Contains(c) {
				add(c)
			}
		}
	}
	if box == grid.NoBox() {
		return grid.Box{Max: m.Layout().Extent()}
	}
	return box
}

// nearestCell returns the cell of a maze whose centre is nearest to a point.
func nearestCell(m *model.Maze, p grid.Point) (nearest model.Cell) {
	const leastRowPitch = 0.85
	least := math.Inf(1)
	start := min(max(m.Layout().CellAt(p).Y, 0), m.Rows()-1)
	for away := 0; away < m.Rows() && float64(away-2)*leastRowPitch < least; away++ {
		for _, y := range [2]int{start - away, start + away} {
			for _, step := range [2]int{-1, 1} {
				c, exists := firstInRow(m, y, p, step)
				if exists && m.Centre(c).Distance(p) < least {
					nearest, least = c, m.Centre(c).Distance(p)
				}
			}
		}
	}
	return nearest
}

// firstInRow goes along row y from the place near a point, and returns the first cell that is not masked.
func firstInRow(m *model.Maze, y int, p grid.Point, step int) (c model.Cell, exists bool) {
	if y < 0 || y >= m.Rows() {
		return c, false
	}
	row := m.Row(y)[:m.Layout().RowLength(y)]
	x := grid.PlaceNear(m.Layout(), y, p)
	for range row {
		if row[x] != model.Masked {
			return model.Cell{X: x, Y: y}, true
		}
		// It goes round, as a ring does.
		x += step
		switch x {
		case -1:
			x = len(row) - 1
		case len(row):
			x = 0
		}
	}
	return c, false
}

// nearestSide returns the side of a cell whose middle is nearest to a point, and how far that is.
func nearestSide(m *model.Maze, c model.Cell, p grid.Point) (nearest model.Walls, least float64) {
	least = math.Inf(1)
	for side := range m.Sides(c).SidesAndSlants() {
		distance := m.Edge(c, side).Middle.Distance(p)
		if distance < least {
			nearest, least = side, distance
		}
	}
	return nearest, least
}
