package gallery

import (
	"context"
	"image"
	"image/color"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit/shapes"
	"maze/internal/masks"
	"maze/internal/render"
	"maze/model"
)

// newPicture shows a small maze of a shape, in the colour of text and with the screen's own pixels.
func newPicture(shape shapes.Shape, side float32) fyne.CanvasObject {
	if shape == shapes.Image {
		icon := canvas.NewImageFromResource(theme.FileImageIcon())
		icon.SetMinSize(fyne.NewSquareSize(side))
		return icon
	}
	sample := sync.OnceValue(func() *model.Maze { return sampleOf(shape) })
	picture := canvas.NewRaster(func(width, _ int) image.Image {
		return inInk(draw(sample(), max(1, width)), theme.Color(theme.ColorNameForeground))
	})
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}

// sampleOf has few enough cells to be made out in a small picture.
func sampleOf(shape shapes.Shape) *model.Maze {
	spec := model.Spec{
		Algorithm: model.Backtracker, Rows: 5, Cols: 5, Seed: 2, Number: 1,
		Grid: shape.Grid, Mask: shape.Mask, Braid: shape.Braid, Weave: shape.Weave, Costs: shape.Costs,
	}
	if shape == shapes.Word {
		spec.Mask, _ = masks.Text("A") // the font has that letter
	}
	switch {
	case shape.IsOutline():
		spec.Rows, spec.Cols = 11, 11
	case shape.Grid == model.Round:
		spec.Rows, spec.Cols = 3, 0
	case shape.Grid == model.Triangle:
		spec.Rows, spec.Cols = 4, 7
	case shape.Costs > 0:
		spec.Rows, spec.Cols, spec.Costs = 3, 3, 70
	case shape.Grid == model.Hex, shape.Weave > 0:
		spec.Rows, spec.Cols = 4, 4
	}
	for ; ; spec.Number++ {
		m, _ := model.Generate(context.Background(), spec, nil) // the spec is valid
		if shape.Weave == 0 || crossings(m) >= 2 {
			return m
		}
	}
}

func crossings(m *model.Maze) (count int) {
	for c := range m.Cells() {
		if (model.View{Maze: m}).Tunnel(c) != 0 {
			count++
		}
	}
	return count
}

// draw draws a maze in black, in the middle of a white square.
func draw(m *model.Maze, pixels int) *image.RGBA {
	const side = 100
	size := render.BoxOf(m).Size()
	cell := 0.9 * side / max(size.X, size.Y)
	corner := render.Point{X: (side - cell*size.X) / 2, Y: (side - cell*size.Y) / 2}
	maze := render.Print{
		Maze: m, Cell: cell, Wall: 2.8, SmallestText: side,
		WallColour: color.RGBA{A: 0xff}, BankColour: color.RGBA{0xff, 0xff, 0xff, 0xff},
	}
	return render.PageImage(render.Point{X: side, Y: side}, pixels, func(pen render.Pen) {
		maze.Draw(render.Placed{Pen: pen, Corner: corner, Scale: 1})
	})
}

// inInk turns black into a colour, and white into nothing.
func inInk(drawing *image.RGBA, ink color.Color) image.Image {
	c := color.NRGBAModel.Convert(ink).(color.NRGBA)
	inked := image.NewNRGBA(drawing.Rect)
	for i := 0; i < len(inked.Pix); i += 4 {
		copy(inked.Pix[i:], []uint8{c.R, c.G, c.B, 0xff - drawing.Pix[i]})
	}
	return inked
}
