package persistence

import (
	"cmp"
	"errors"
	"fmt"

	"maze/model"
)

// FormatFor returns the format in which a maze is usually saved: Cells for a plain rectangle, Tiles for
// a tile map, and JSON if it has another shape or costs, or its loops are meant.
func FormatFor(m *model.Maze) Format {
	if m == nil {
		return Cells
	}
	if m.IsTiles() {
		return Tiles
	}
	if !m.IsRectangle() || m.HasCosts() || m.AllowsLoops() && JSON.Holds(m) == nil {
		return JSON
	}
	return Cells
}

// Format is FormatFor for mazes that are yet to be generated.
func (b Batch) Format() Format {
	if b.Spec.IsRectangle() && b.Spec.Braid == 0 && b.Spec.Costs == 0 {
		return Cells
	}
	return JSON
}

// Holds returns an error, naming a format that would do, if this one cannot store a maze. Whether a
// drawing of it is too large is for Options to say.
func (f Format) Holds(m *model.Maze) error {
	if err := checkMaze(m); err != nil {
		return err
	}
	if m.IsTiles() {
		return f.holdsTiles()
	}
	return cmp.Or(f.holds(m.IsRectangle(), m.Grid(), m.Rows(), m.Cols()), f.holdsCosts(m.HasCosts()))
}

// HoldsSpec is Holds for a maze that is yet to be generated.
func (f Format) HoldsSpec(spec model.Spec) error {
	if err := spec.Validate(); err != nil {
		return err
	}
	rows, cols := spec.Size()
	return cmp.Or(f.holds(spec.IsRectangle(), spec.Grid, rows, cols), f.holdsCosts(spec.Costs > 0))
}

func (f Format) holdsCosts(hasCosts bool) error {
	if !hasCosts || f == JSON || f.IsDrawing() {
		return nil
	}
	return fmt.Errorf("the format %s cannot hold the costs of mud and water: json stores them, and png, svg and pdf draw them", f)
}

func (f Format) holdsTiles() error {
	if f == Tiles || f == JSON || f.IsDrawing() {
		return nil
	}
	return fmt.Errorf("the format %s holds only plain rectangles, not a tile map: tiles and json store it, and png, svg and pdf draw it", f)
}

func (f Format) holds(isRectangle bool, grid model.Grid, rows, cols int) error {
	if f == Tiles {
		return errors.New("the format tiles holds only tile maps, not cells with walls between them: " +
			"json stores it, and blocks draws a plain rectangle with # for walls")
	}
	if f == JSON && isRectangle && rows*cols > model.MaxShapedCells {
		return fmt.Errorf("%dx%d is %w for json, which takes up to 2000x2000 or as many cells; cells and pbm take any size",
			rows, cols, model.ErrTooLarge)
	}
	if isRectangle || f == JSON || f.IsDrawing() {
		return nil
	}
	kind := "a masked or woven maze"
	if cmp.Or(grid, model.Square) != model.Square {
		kind = fmt.Sprintf("a maze on a %s grid", grid)
	}
	return fmt.Errorf("the format %s holds only plain rectangles, not %s: json stores it, and png, svg and pdf draw it", f, kind)
}
