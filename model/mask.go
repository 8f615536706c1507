package model

import (
	"fmt"
	"math"
)

// Mask is a shape that cuts a maze out of its grid. It keeps its proportions, is made as large as the
// grid allows, and keeps the cells whose centres it covers. It never changes.
type Mask struct {
	name   string
	aspect float64
	covers func(x, y float64) bool
}

// NewMask returns a mask that is aspect times as wide as it is high. covers is asked about points whose
// x and y run from 0 at the bottom left to below 1.
func NewMask(name string, aspect float64, covers func(x, y float64) bool) *Mask {
	return &Mask{name, aspect, covers}
}

// Name says what the mask shows.
func (k *Mask) Name() string { return k.name }

// Aspect returns the mask's width divided by its height.
func (k *Mask) Aspect() float64 { return k.aspect }

// Covers reports whether a point belongs to the shape. Its x and y run from 0 at the bottom left to below 1.
func (k *Mask) Covers(x, y float64) bool {
	return 0 <= x && x < 1 && 0 <= y && y < 1 && k.covers(x, y)
}

// cut returns the part of a whole grid that the mask covers, joined into one piece.
func (k *Mask) cut(whole *Maze) (*Maze, error) {
	box := whole.layout.Extent()
	width := min(box.X, box.Y*k.aspect)
	height := width / k.aspect
	if whole.grid == Round && k != circle {
		// Its corners must fit into the circle, but most shapes leave those empty.
		shrink := min(1, 1.15*box.X/math.Hypot(width, height))
		width, height = width*shrink, height*shrink
	}

	m := whole.Clone()
	for c := range whole.Cells() {
		// The nudge takes centres off the shape's very edge, where processors could round differently.
		const nudge = 1.234e-7
		centre := whole.Centre(c)
		x := 0.5 + (centre.X-box.X/2)/width + nudge
		y := 0.5 + (centre.Y-box.Y/2)/height + nudge/math.Pi
		if !k.Covers(x, y) {
			m.cells[m.index(c)] = Masked
			m.isShaped = true
		}
	}
	if m.CellCount() == 0 {
		return nil, fmt.Errorf("the mask %q covers no cell of so small a maze: make it larger", k.name)
	}
	joinParts(m, whole)
	return m, nil
}
