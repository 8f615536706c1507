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
	Costs int   // the percentage of cells that are mud or water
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
	if err := s.validateCosts(); err != nil {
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

func (s Spec) validateCosts() error {
	switch {
	case s.Costs < 0 || s.Costs > 100:
		return fmt.Errorf("costs is a percentage from 0 to 100, not %d", s.Costs)
	case s.Costs > 0 && s.IsRectangle(): // no other maze can be too large
		return checkSizeForCosts(s.Rows, s.Cols)
	}
	return nil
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

// sizeLimit is the largest maze that an algorithm takes on. The zero value allows every size.
type sizeLimit struct {
	cells, side int    // 0 for any
	words       string // the same for people
}

var (
	// A random walk needs about L*L steps to cross L cells, however narrow the maze is.
	wilsonLimit = sizeLimit{side: wilsonLongestSide, words: "20,000 cells a side"}

	// Without its tuned twin, each of those steps takes several times as long.
	shapedWilsonLimit = sizeLimit{side: 5000, words: "5,000 cells a side, unless the maze is a plain rectangle"}

	// A walk that has to reach every cell also passes each of them some hundred times.
	fullWalkLimit = sizeLimit{cells: 250_000, side: 2000, words: "250,000 cells and 2,000 a side, or 250 rings"}

	// The list of active cells comes to hold a good part of the maze.
	growingTreeLimit = sizeLimit{cells: 50_000_000, words: "50,000,000 cells"}
)

const wilsonLongestSide = 20_000

// check returns an error if a valid size is past the limit of the named algorithm.
func (l sizeLimit) check(name string, g Grid, rows, cols int) error {
	if g == Round && !l.allows(2*rows, 2*rows) { // the square around it
		return fmt.Errorf("%d rings is %w for %s, which allows at most %s", rows, ErrTooLarge, name, l.words)
	}
	if g != Round && !l.allows(rows, cols) {
		return fmt.Errorf("%dx%d is %w for %s, which allows at most %s", rows, cols, ErrTooLarge, name, l.words)
	}
	return nil
}

func (l sizeLimit) allows(rows, cols int) bool {
	hasTooMany := l.cells > 0 && rows*cols > l.cells
	isTooLong := l.side > 0 && max(rows, cols) > l.side
	return !hasTooMany && !isTooLong
}
