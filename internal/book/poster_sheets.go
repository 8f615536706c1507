package book

import (
	"fmt"
	"sync"

	"maze/internal/render"
)

const (
	markWidth  = thinnestLine
	markLength = 5.0
	markGap    = 1.5 // between a mark and the tile, so that a crooked cut leaves none on the poster
	noteSize   = 3.2
)

// sheets returns the map, if there is anything to join, and then the tiles row by row.
func (t tiling) sheets(poster page) []page {
	dealt := sync.OnceValue(func() [][]func(render.Pen) { return deal(poster, t) })
	var pages []page
	if t.count() > 1 {
		pages = append(pages, func(pen render.Pen) { t.drawMap(pressPen{pen, thinnestLine}, poster) })
	}
	for tile := range t.count() {
		row, column := tile/t.columns, tile%t.columns
		pages = append(pages, func(pen render.Pen) {
			from, _ := t.window()
			corner := t.corner(row, column)
			moved := render.Placed{Pen: pen, Corner: along(from, corner, -1), Scale: 1}
			for _, draw := range dealt()[tile] {
				draw(moved)
			}
			t.clearMargins(pen)
			t.drawMarks(pen, row, column)
		})
	}
	return pages
}

// clearMargins hides the ends of whatever reaches out of the tile.
func (t tiling) clearMargins(pen render.Pen) {
	fill := func(left, top, right, bottom float64) {
		pen.Polygon(white, render.NewBox(left, top, right, bottom).Corners()...)
	}
	const beyond = 1 // the sheet's edge, lest a viewer show a seam there
	from, to := t.window()
	right, bottom := t.sheet.Width+beyond, t.sheet.Height+beyond
	fill(-beyond, -beyond, right, from.Y)
	fill(-beyond, to.Y, right, bottom)
	fill(-beyond, -beyond, from.X, bottom)
	fill(to.X, -beyond, right, bottom)
}

func markLine(pen render.Pen, x1, y1, x2, y2 float64) {
	render.Line(pen, black, markWidth, point{X: x1, Y: y1}, point{X: x2, Y: y2})
}

// drawMarks draws crop marks at the corners, triangles that point to where a neighbour's edge goes, and the sheet's place.
func (t tiling) drawMarks(pen render.Pen, row, column int) {
	from, to := t.window()
	above, below := from.Y-markGap, to.Y+markGap
	left, right := from.X-markGap, to.X+markGap
	for _, x := range []float64{from.X, to.X} {
		markLine(pen, x, above, x, above-markLength)
		markLine(pen, x, below, x, below+markLength)
	}
	for _, y := range []float64{from.Y, to.Y} {
		markLine(pen, left, y, left-markLength, y)
		markLine(pen, right, y, right+markLength, y)
	}
	if column < t.columns-1 {
		drawPointer(pen, point{X: to.X - tileOverlap, Y: above}, point{Y: -1})
		drawPointer(pen, point{X: to.X - tileOverlap, Y: below}, point{Y: 1})
	}
	if row < t.rows-1 {
		drawPointer(pen, point{X: left, Y: to.Y - tileOverlap}, point{X: -1})
		drawPointer(pen, point{X: right, Y: to.Y - tileOverlap}, point{X: 1})
	}
	place := fmt.Sprintf("↓ %d / %d      → %d / %d", row+1, t.rows, column+1, t.columns)
	drawNote(pen, place, point{X: t.sheet.Width / 2, Y: above - markLength/2}, to.X-from.X-3*tileOverlap)
}

// drawPointer draws a triangle whose base lies in a direction from its tip.
func drawPointer(pen render.Pen, tip, back point) {
	const length, halfBase = 4, 1.3
	base, across := along(tip, back, length), point{X: back.Y, Y: -back.X}
	pen.Polygon(black, tip, along(base, across, halfBase), along(base, across, -halfBase))
}

func drawNote(pen render.Pen, text string, middle point, room float64) {
	pen.Text(render.Label{Text: text, At: middle, Size: noteSize, Colour: black}.Within(room))
}
