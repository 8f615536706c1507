package shapes

import (
	"testing"

	"maze/internal/book/puzzle"
	"maze/model"
)

func TestTheModelAndTheBooksHaveNoOtherShapes(t *testing.T) {
	for _, mask := range model.Shapes() {
		if Named(mask.Name()).Mask != mask {
			t.Errorf("the outline %s is missing", mask.Name())
		}
	}
	for _, shape := range puzzle.Shapes() {
		if Named(shape.Title()).Title != shape.Title() {
			t.Errorf("the puzzles' %s has another name here", shape.Title())
		}
	}
}

func TestAMazeHasTheTitleOfItsShape(t *testing.T) {
	for _, s := range All() {
		title := TitleOf(model.Spec{Grid: s.Grid, Mask: s.Mask, Braid: s.Braid, Weave: s.Weave, Costs: s.Costs})
		if title != s.Title && s != Word && s != Image {
			t.Errorf("%s is called %s", s.Title, title)
		}
	}
}
