package session

import (
	"fmt"

	"maze/gui/internal/kit/draft"
	"maze/internal/words"
	"maze/model"
)

// Brush is what a click lays in Edit: walls, or the cost of some ground.
type Brush int

// The brushes.
const (
	BrushWalls Brush = 0
	BrushMud   Brush = model.MudCost
	BrushWater Brush = model.WaterCost
)

// Brushes lists them, the usual one first.
func Brushes() []Brush { return []Brush{BrushWalls, BrushMud, BrushWater} }

// Title is the brush's name for people.
func (b Brush) Title() string {
	switch b {
	case BrushMud:
		return "Mud"
	case BrushWater:
		return "Water"
	default:
		return "Walls"
	}
}

func (b Brush) hint() string {
	return fmt.Sprintf("%s costs %d. Click or drag to lay it, and again to take it away", b.Title(), b)
}

// SetBrush chooses what the next clicks lay.
func (e *Editor) SetBrush(brush Brush) {
	e.Brush = brush
	e.changed()
}

// Paint lays the brush's ground on a cell or, if it is there already, takes it away. If it continues a
// drag, it does what the drag's first did.
func (e *Editor) Paint(c model.Cell, continues bool) {
	e.change(func(d *draft.Draft) {
		err := d.Paint(c, int(e.Brush), continues)
		if err != nil {
			e.loader.say(words.Sentence(err))
			e.changed()
		}
	})
}
