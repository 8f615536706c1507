package mazepage

import (
	"maze/internal/words"
	"maze/model"
)

// shape is one answer to the form's field Shape: a whole grid, or an outline for any grid.
type shape struct {
	name  string // as the preferences have it
	title string

	grid                model.Grid // "" for an outline
	mask                *model.Mask
	braid, weave, costs string // what these fields begin with
}

var (
	rectangle  = shape{name: "rectangle", title: "Rectangle", grid: model.Square}
	wordShape  = shape{name: "word", title: "A word"}
	imageShape = shape{name: "image", title: "An image"}
)

// Title implements kit.Titled.
func (s shape) Title() string { return s.title }

func (s shape) isOutline() bool { return s.grid == "" }

// allShapes begins with the courses' own.
func allShapes() []shape {
	shapes := []shape{
		rectangle,
		{name: "hex-cells", title: "Hexagon cells", grid: model.Hex},
		{name: "triangle-cells", title: "Triangle cells", grid: model.Triangle},
		{name: "round", title: "Round", grid: model.Round},
		{name: "weave", title: "Weave", grid: model.Square, weave: "70"},
		{name: "braid", title: "With loops", grid: model.Square, braid: "50"},
		{name: "costs", title: "Mud and water", grid: model.Square, braid: "100", costs: "30"},
	}
	for _, mask := range model.Shapes() {
		shapes = append(shapes, shape{name: mask.Name(), title: words.Capital(mask.Name()), mask: mask})
	}
	return append(shapes, wordShape, imageShape)
}

// shapeNamed gives the rectangle for a name that it does not know.
func shapeNamed(name string) shape {
	for _, s := range allShapes() {
		if s.name == name {
			return s
		}
	}
	return rectangle
}
