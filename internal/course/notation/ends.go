package notation

import (
	"cmp"
	"slices"

	"maze/model"
)

// Ends says where a maze's entry and exit are, unless a case gives them.
type Ends string

// The places of the ends.
const (
	InCorners Ends = "corners" // the one from which the assignment counts, and the one opposite
	AtMarks   Ends = "marks"   // at the symbols for start and finish
	AtGaps    Ends = "gaps"    // in the outer wall: the entry is the one nearer to the top left
)

// Choices lists the places.
func (Ends) Choices() []string { return []string{"corners", "marks", "gaps"} }

// Gap is an opening in the outer wall.
type Gap struct {
	Cell model.Cell
	Side model.Walls // 0 in a tile map, where the gap is the tile itself
}

// Gaps returns the openings in a maze's outer wall, from the top left on.
func Gaps(m *model.Maze) (gaps []Gap) {
	for c := range m.Cells() {
		outer := model.Left.If(c.X == 0) | model.Right.If(c.X == m.Cols()-1) | model.Down.If(c.Y == 0) | model.Up.If(c.Y == m.Rows()-1)
		if m.IsTiles() && outer != 0 {
			gaps = append(gaps, Gap{Cell: c})
			continue
		}
		for side := range (outer &^ m.At(c)).Sides() {
			gaps = append(gaps, Gap{c, side})
		}
	}
	// Of a gap in the left wall and one in the right, the left is the entry, however low it lies.
	fromStart := func(g Gap) int {
		isFirstSide := g.Cell.X == 0 || g.Cell.Y == m.Rows()-1
		if isFirstSide {
			return g.Cell.X - g.Cell.Y
		}
		return m.Rows() + m.Cols() + g.Cell.X - g.Cell.Y
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(fromStart(a), fromStart(b)) })
	return gaps
}

// Ends returns the ends that a picture shows with marks or gaps, or nil if it does not show two.
func (p Picture) Ends(where Ends) *model.Ends {
	if where == AtMarks && p.Start != nil && p.Finish != nil {
		return &model.Ends{Entry: *p.Start, Exit: *p.Finish}
	}
	gaps := Gaps(p.Maze)
	if where == AtGaps && len(gaps) >= 2 {
		return &model.Ends{Entry: gaps[0].Cell, Exit: gaps[len(gaps)-1].Cell}
	}
	return nil
}
