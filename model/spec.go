package model

import (
	"errors"
	"fmt"
	"slices"

	"maze/model/grid"
)

// Spec holds everything that a generated maze depends on.
type Spec struct {
	Algorithm  Algorithm
	Rows, Cols int // a round maze has Rows rings, and ignores Cols
	Seed       int64
	Number     int // the maze's place in its batch, from 1

	Grid  Grid  // "" is Square
	Mask  *Mask // nil keeps the whole grid
	Braid int   // the percentage of dead ends that are opened into loops
	Weave int   // the percentage of straight corridors that get a tunnel under them, where there is room
}

// IsRectangle reports whether the spec asks for squares, with no mask and no weave.
func (s Spec) IsRectangle() bool { return s.Grid.orSquare() == Square && s.Mask == nil && s.Weave == 0 }

// Size returns the Rows and Cols that the maze of a valid spec will have.
func (s Spec) Size() (rows, cols int) {
	if s.Grid == Round && s.Grid.CheckSize(s.Rows, s.Cols) == nil {
		return s.Rows, grid.NewRings(s.Rows).RowLength(s.Rows - 1)
	}
	return s.Rows, s.Cols
}

// Algorithms lists the generators that fit the spec's grid and mask, the default first.
func (s Spec) Algorithms() []Algorithm {
	return slices.DeleteFunc(Algorithms(), func(a Algorithm) bool {
		wholeRows := generators.lookUp(a).code.wholeRows
		return wholeRows != nil && (s.Mask != nil || !slices.Contains(wholeRows, s.Grid.orSquare()))
	})
}

// Validate returns an error if the maze cannot be generated. That a mask covers no cell is only found
// by Blank and Generate.
func (s Spec) Validate() error {
	if err := generators.check("algorithm", s.Algorithm); err != nil {
		return err
	}
	if err := s.validateShape(); err != nil {
		return err
	}
	if !slices.Contains(s.Algorithms(), s.Algorithm) {
		return fmt.Errorf("%s does not fit a %s maze: choose one of %v", s.Algorithm, s.kind(), s.Algorithms())
	}
	code := generators.lookUp(s.Algorithm).code
	if !s.IsRectangle() {
		if err := code.shapedLimit.check(string(s.Algorithm), s.Grid, s.Rows, s.Cols); err != nil {
			return err
		}
	}
	return code.limit.check(string(s.Algorithm), s.Grid, s.Rows, s.Cols)
}

func (s Spec) validateShape() error {
	switch {
	case s.Braid < 0 || s.Braid > 100:
		return fmt.Errorf("braid is a percentage from 0 to 100, not %d", s.Braid)
	case s.Weave < 0 || s.Weave > 100:
		return fmt.Errorf("weave is a percentage from 0 to 100, not %d", s.Weave)
	case s.Weave > 0 && s.Grid.orSquare() != Square && s.Grid.Validate() == nil:
		return fmt.Errorf("only squares can be woven, not a %s grid", s.Grid)
	case !s.IsRectangle():
		return s.Grid.CheckSize(s.Rows, s.Cols)
	case s.Braid > 0 && errors.Is(Square.CheckSize(s.Rows, s.Cols), ErrTooLarge):
		return fmt.Errorf("%dx%d is %w to braid: a braided maze has at most 4,000,000 cells", s.Rows, s.Cols, ErrTooLarge)
	default:
		return CheckSize(s.Rows, s.Cols)
	}
}

func (s Spec) kind() string {
	if s.Mask != nil {
		return "masked"
	}
	return string(s.Grid)
}

// Blank returns the maze before any generator has worked on it, with every wall standing.
func (s Spec) Blank() (m *Maze, err error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if s.IsRectangle() {
		m, err = New(s.Rows, s.Cols, AllWalls)
	} else {
		m, err = NewOnGrid(s.Grid, s.Rows, s.Cols, nil)
	}
	if err != nil {
		return nil, err
	}
	m.allowsLoops = s.Braid > 0
	if s.Mask != nil {
		return s.Mask.cut(m)
	}
	return m, nil
}
