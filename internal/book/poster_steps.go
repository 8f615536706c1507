package book

import (
	"fmt"
	"slices"
	"strconv"

	"maze/internal/render"
)

// The map tells how to join the sheets in pictures and numbers, which need no language.

const rulerLength = 50.0

// stepsHeight is the room that drawSteps takes: the ruler's line, and below it the two pictures.
const stepsHeight = 40.0

// drawSteps draws the three steps below the middle of a line: print at actual size, cut two margins off, and glue.
// They are as wide as the smallest sheet allows.
func drawSteps(pen render.Pen, top point) {
	for i, step := range []struct {
		corner point
		draw   func(render.Pen)
	}{{point{X: -32}, drawRuler}, {point{X: -38, Y: 17}, drawCutting}, {point{X: -2, Y: 17}, drawGluing}} {
		number := along(top, step.corner, 1)
		number = point{X: number.X + 2.5, Y: number.Y + 2.5}
		pen.Disc(black, number, 2.5)
		pen.Text(render.Label{Text: strconv.Itoa(i + 1), At: number, Size: noteSize, Colour: white, IsBold: true})
		step.draw(render.Placed{Pen: pen, Corner: point{X: number.X + 4.5, Y: number.Y - 2.5}, Scale: 1})
	}
}

func drawRuler(pen render.Pen) {
	markLine(pen, 0, 3.5, rulerLength, 3.5)
	for x := 0.0; x <= rulerLength; x += 10 {
		markLine(pen, x, 1.5, x, 3.5)
	}
	drawNote(pen, fmt.Sprintf("100 %% = %g mm", rulerLength), point{X: rulerLength / 2, Y: 7.5}, rulerLength)
}

func drawSheet(pen render.Pen, sheet box) {
	pen.Polygon(white, sheet.Corners()...)
	pen.Curve(black, markWidth, slices.Values(render.Around(sheet.Corners()...)))
}

func drawCutting(pen render.Pen) {
	const inset, dash = 3.5, 1.5
	sheet := render.BoxAt(6, 3, 14, 18)
	drawSheet(pen, sheet)
	for x := sheet.Left; x < sheet.Right; x += 2 * dash {
		markLine(pen, x, sheet.Top+inset, x+dash, sheet.Top+inset)
	}
	for y := sheet.Top; y+dash < sheet.Bottom; y += 2 * dash {
		markLine(pen, sheet.Left+inset, y, sheet.Left+inset, y+dash)
	}
	// The scissors: two rings, and two blades that cross.
	for _, way := range []float64{-1, 1} {
		ring := point{X: -1.5, Y: sheet.Top + inset + 1.6*way}
		pen.Disc(black, ring, 1.3)
		pen.Disc(white, ring, 0.8)
		render.Line(pen, black, 2*markWidth, point{X: ring.X + 1.1, Y: ring.Y - 0.4*way}, point{X: 5.5, Y: ring.Y - 3.2*way})
	}
}

func drawGluing(pen render.Pen) {
	under, over := render.BoxAt(0, 3, 14, 18), render.BoxAt(21, 5, 12, 14)
	seam := under.Right - 4.5
	drawSheet(pen, under)
	drawPointer(render.Placed{Pen: pen, Corner: point{X: seam, Y: over.Top + 1}, Scale: 0.7}, point{}, point{Y: -1})
	drawPointer(render.Placed{Pen: pen, Corner: point{X: seam, Y: over.Bottom - 1}, Scale: 0.7}, point{}, point{Y: 1})
	drawSheet(pen, over)
	drawArrow(pen, black, over.At(0.5, 0.5), point{X: seam, Y: over.Middle().Y}, 2.6)
}
