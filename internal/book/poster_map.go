package book

import (
	"fmt"

	"maze/internal/render"
)

const noteSpacing = 5.5

// drawMap draws the first sheet: the poster in small with its rows and columns, and how to join them.
func (t tiling) drawMap(pen render.Pen, poster page) {
	middle := t.sheet.Width / 2
	notesTop := t.sheet.Height - sheetMargin - stepsHeight
	size := fmt.Sprintf("%.0f × %.0f mm = %d × %d", t.poster.Width, t.poster.Height, t.columns, t.rows)
	drawNote(pen, size, point{X: middle, Y: notesTop - noteSpacing}, t.sheet.Width-2*sheetMargin)
	drawSteps(pen, point{X: middle, Y: notesTop})

	const inset = sheetMargin + noteSpacing // leaves room for the numbers
	roomHigh := notesTop - 2*noteSpacing - inset
	scale := min((t.sheet.Width-2*inset)/t.poster.Width, roomHigh/t.poster.Height)
	corner := point{X: middle - scale*t.poster.Width/2, Y: inset + (roomHigh-scale*t.poster.Height)/2}
	poster(render.Placed{Pen: pen, Corner: corner, Scale: scale})
	t.drawSeams(render.Placed{Pen: pen, Corner: corner, Scale: 1}, scale)
}

// drawSeams outlines and numbers the rows and columns of a poster that is drawn to a scale.
func (t tiling) drawSeams(pen render.Pen, scale float64) {
	width, height := scale*t.poster.Width, scale*t.poster.Height
	step := point{X: scale * t.step().X, Y: scale * t.step().Y}
	// A white band sets each seam apart from the walls.
	seam := func(from, to point) {
		render.Line(pen, white, 6*markWidth, from, to)
		render.Line(pen, black, markWidth, from, to)
	}
	for column := range t.columns {
		x := float64(column) * step.X
		if column > 0 {
			seam(point{X: x}, point{X: x, Y: height})
		}
		drawNote(pen, fmt.Sprint(column+1), point{X: x + step.X/2, Y: -noteSize}, step.X)
	}
	for row := range t.rows {
		y := float64(row) * step.Y
		if row > 0 {
			seam(point{Y: y}, point{X: width, Y: y})
		}
		drawNote(pen, fmt.Sprint(row+1), point{X: -noteSize, Y: y + step.Y/2}, step.Y)
	}
	for _, side := range render.Around(render.BoxAt(0, 0, width, height).Corners()...) {
		render.Line(pen, black, markWidth, side.From, side.To)
	}
}
