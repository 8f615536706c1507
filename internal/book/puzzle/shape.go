package puzzle

import (
	"slices"

	"maze/model"
	"maze/model/grid"
)

// Shape names a kind of puzzle: a grid, an outline or a weave.
type Shape string

// The shapes.
const (
	Squares   Shape = "squares"
	Hexagons  Shape = "hexagons"
	Triangles Shape = "triangles"
	Rings     Shape = "rings"
	Heart     Shape = "heart"
	Star      Shape = "star"
	Diamond   Shape = "diamond"
	Weave     Shape = "weave"
)

// shapeRow says how a shape is made.
type shapeRow struct {
	shape       Shape
	title       string
	grid        model.Grid
	fewestCells int     // with which it still looks like itself
	mask        string  // the name of its outline, if it has one
	covered     float64 // the share of the box around the outline that lies within it
	weave       int
}

var shapeRows = []shapeRow{
	{shape: Squares, title: "Squares", grid: model.Square},
	{shape: Hexagons, title: "Hexagons", grid: model.Hex, fewestCells: 16},
	{shape: Triangles, title: "Triangles", grid: model.Triangle, fewestCells: 36},
	{shape: Rings, title: "Rings", grid: model.Round, fewestCells: 36},
	{shape: Heart, title: "Heart", grid: model.Square, fewestCells: 169, mask: "heart", covered: 0.67},
	{shape: Star, title: "Star", grid: model.Hex, fewestCells: 144, mask: "star", covered: 0.43},
	{shape: Diamond, title: "Diamond", grid: model.Square, fewestCells: 49, mask: "diamond", covered: 0.5},
	{shape: Weave, title: "Weave", grid: model.Square, fewestCells: 64, weave: 40},
}

// cellProportions are the width of a column over the height of a row.
var cellProportions = map[model.Grid]float64{model.Square: 1, model.Hex: 1.1547, model.Triangle: 0.5774}

// Shapes lists the shapes, the plainest first.
func Shapes() []Shape {
	var shapes []Shape
	for _, r := range shapeRows {
		shapes = append(shapes, r.shape)
	}
	return shapes
}

// Title is the shape's name for people.
func (s Shape) Title() string { return s.row().title }

// row is zero for an unknown shape.
func (s Shape) row() shapeRow {
	at := slices.IndexFunc(shapeRows, func(r shapeRow) bool { return r.shape == s })
	if at < 0 {
		return shapeRow{}
	}
	return shapeRows[at]
}

// spec describes a maze with about the cells of a size and, unless its outline forbids, its proportions.
func (r shapeRow) spec(size Size) (model.Spec, error) {
	spec := model.Spec{Algorithm: model.Backtracker, Grid: r.grid, Weave: r.weave}
	switch {
	case r.grid == model.Round:
		size = Size{Rows: ringsOf(size.cells())}
	case r.mask != "":
		mask, err := model.ShapeNamed(r.mask)
		if err != nil {
			return spec, err
		}
		spec.Mask = mask
		size = sizeOf(int(float64(size.cells())/r.covered), mask.Aspect()/cellProportions[r.grid])
		size.Cols |= 1 // an odd number has a middle column, for the tips
	case r.grid != model.Square:
		proportion := float64(size.Cols) / float64(size.Rows)
		size = sizeOf(size.cells(), proportion/cellProportions[r.grid])
	}
	spec.Rows, spec.Cols = size.Rows, size.Cols
	return spec, nil
}

// ringsOf returns the number of rings that comes nearest to so many cells.
func ringsOf(cells int) int {
	layout := grid.NewRings(model.MaxRings)
	rings := 0
	for cells > layout.RowLength(rings)/2 {
		cells -= layout.RowLength(rings)
		rings++
	}
	return rings
}
