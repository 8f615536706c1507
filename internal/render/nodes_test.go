package render

import (
	"image"
	"image/draw"
	"slices"
	"testing"

	"maze/model"
)

func TestNodesAreNumberedRowByRowFromTheTopLeft(t *testing.T) {
	// pixelsOf returns the inside of a cell, in an empty maze whose cells have 60 pixels.
	pixelsOf := func(rows, cols int, cell model.Cell, numbered bool) []uint8 {
		m, _ := model.New(rows, cols, model.AllWalls)
		v := &Viewport{Rows: rows, Cols: cols}
		v.Resize(800, 800, 1)
		v.Zoom(60 / v.Scale)
		frame := new(Painter).Paint(v, &Scene{Maze: m, NodeNumbers: numbered}, &Light)
		corner := v.Centre(cell).plus(-25, -25)
		inside := image.NewRGBA(image.Rect(0, 0, 50, 50))
		draw.Draw(inside, inside.Rect, frame, image.Pt(int(corner.X), int(corner.Y)), draw.Src)
		return inside.Pix
	}
	node16 := pixelsOf(14, 14, model.Cell{X: 2, Y: 12}, true)
	if slices.Equal(node16, pixelsOf(14, 14, model.Cell{X: 2, Y: 12}, false)) {
		t.Error("the cell has no number")
	}
	if !slices.Equal(node16, pixelsOf(14, 12, model.Cell{X: 4, Y: 12}, true)) {
		t.Error("node 16 has another number in a narrower maze")
	}
	if slices.Equal(node16, pixelsOf(14, 12, model.Cell{X: 2, Y: 12}, true)) {
		t.Error("node 14 has the number of node 16")
	}
}
