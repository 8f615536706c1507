package puzzle

import (
	"cmp"
	"fmt"
	"math"

	"maze/internal/words"
	"maze/model"
)

// The limits of a series.
const (
	MostPuzzles = 1000
	MostCells   = 5_000_000 // of all its puzzles together

	shortestSide = 3
	longestSide  = 1000
)

// Validate returns a FieldError if the series cannot be made.
func (s Series) Validate() error {
	if s.Count < 1 || s.Count > MostPuzzles {
		return fieldErrorf("Count", "a book has from 1 to %d puzzles, not %d", MostPuzzles, s.Count)
	}
	err := cmp.Or(validateSize("From", s.From), validateSize("To", s.To), s.validateShapes())
	if err != nil {
		return err
	}
	switch {
	case s.From.cells() > s.To.cells():
		return fieldErrorf("To", "the last maze, %v, is smaller than the first: %v or more would work", s.To, s.From)
	case s.Proportion < 0 || math.IsNaN(s.Proportion) || math.IsInf(s.Proportion, 0):
		return fieldErrorf("Proportion", "a width over a height cannot be %v: 1 would work", s.Proportion)
	}
	return s.validateCells()
}

func validateSize(field string, size Size) error {
	within := func(side int) int { return min(max(side, shortestSide), longestSide) }
	nearest := Size{within(size.Rows), within(size.Cols)}
	if nearest != size {
		return fieldErrorf(field, "a puzzle has from %d to %d rows and columns, not %v: %v would work", shortestSide, longestSide, size, nearest)
	}
	return nil
}

func (s Series) validateShapes() error {
	var neediest shapeRow
	for _, shape := range s.Shapes {
		r := shape.row()
		if r.shape == "" {
			return fieldErrorf("Shapes", "unknown shape %q: choose from %v", shape, Shapes())
		}
		if r.fewestCells > neediest.fewestCells {
			neediest = r
		}
	}
	if s.To.cells() < neediest.fewestCells {
		return fieldErrorf("To", "%v is too small for the shape %q to be made out: %v or more would work",
			s.To, neediest.shape, squareOf(neediest.fewestCells))
	}
	return nil
}

func (s Series) validateCells() error {
	fewer := s
	for fewer.cells() > MostCells {
		fewer.Count--
	}
	if fewer.Count < s.Count {
		return fieldErrorf("Count", "a book of %d such puzzles is %w, with over %s: up to %d would work",
			s.Count, model.ErrTooLarge, words.Count(MostCells, "cell"), fewer.Count)
	}
	return nil
}

func (s Series) cells() (cells int) {
	for i := range s.Count {
		cells += s.sizeAt(i).cells()
	}
	return cells
}

// FieldError is a setting that cannot work. Its text gives a value that would.
type FieldError struct {
	Field string // the name of the struct's field
	Err   error
}

func (e FieldError) Error() string { return e.Err.Error() }
func (e FieldError) Unwrap() error { return e.Err }

func fieldErrorf(field, format string, arguments ...any) error {
	return FieldError{field, fmt.Errorf(format, arguments...)}
}
