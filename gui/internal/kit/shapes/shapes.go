// Package shapes names the kinds of maze, so that every page calls them the same. It knows nothing of Fyne.
package shapes

import (
	"cmp"
	"slices"

	"maze/model"
)

// Shape is a whole grid, or an outline for any grid.
type Shape struct {
	Name  string // as the preferences have it
	Title string

	Grid                model.Grid // "" for an outline
	Mask                *model.Mask
	Braid, Weave, Costs int // the percentages that it begins with
}

// The shapes that pages ask for by name. The last two have no mask until the user gives a word or an image.
var (
	Squares = Shape{Name: "rectangle", Title: "Squares", Grid: model.Square}
	Word    = Shape{Name: "word", Title: "A word"}
	Image   = Shape{Name: "image", Title: "An image"}

	weave = Shape{Name: "weave", Title: "Weave", Grid: model.Square, Weave: 70}
	loops = Shape{Name: "braid", Title: "Loops", Grid: model.Square, Braid: 50}
	costs = Shape{Name: "costs", Title: "Mud and water", Grid: model.Square, Braid: 100, Costs: 30}
)

var all = []Shape{
	Squares,
	{Name: "hex-cells", Title: "Hexagons", Grid: model.Hex},
	{Name: "triangle-cells", Title: "Triangles", Grid: model.Triangle},
	{Name: "round", Title: "Rings", Grid: model.Round},
	weave, loops, costs,
	outline("heart", "Heart"), outline("star", "Star"), outline("diamond", "Diamond"),
	outline("circle", "Disc"), outline("ring", "Doughnut"), outline("triangle", "Pyramid"), outline("hexagon", "Honeycomb"),
	Word, Image,
}

func outline(name, title string) Shape {
	mask, _ := model.ShapeNamed(name) // a test holds these names to the model's
	return Shape{Name: name, Title: title, Mask: mask}
}

// All begins with the courses' own shape, and ends with the outlines. It is for reading only.
func All() []Shape { return all }

// IsOutline reports whether the user chooses the shape's cells.
func (s Shape) IsOutline() bool { return s.Grid == "" }

// Named finds a shape by its name or its title, and else gives Squares.
func Named(name string) Shape {
	return first(func(s Shape) bool { return s.Name == name || s.Title == name })
}

func first(isWanted func(Shape) bool) Shape { return all[max(0, slices.IndexFunc(all, isWanted))] }

// TitleOf says what kind of maze a spec gives. A word's title is the word, and an image's its file.
func TitleOf(spec model.Spec) string {
	switch {
	case spec.Mask != nil:
		builtIn := first(func(s Shape) bool { return s.Mask == spec.Mask })
		if builtIn == Squares {
			return spec.Mask.Name()
		}
		return builtIn.Title
	case cmp.Or(spec.Grid, model.Square) != model.Square:
		return first(func(s Shape) bool { return s.Grid == spec.Grid }).Title
	case spec.Costs > 0:
		return costs.Title
	case spec.Weave > 0:
		return weave.Title
	case spec.Braid > 0:
		return loops.Title
	}
	return Squares.Title
}
