package runaway

import "maze/model"

// Tally counts the cells of a file as they come, without knowing the maze's size.
type Tally struct {
	Distinct int // cells that came for the first time
	Repeats  int // cells that had come before
	Strays   int // cells that no maze has, and others that the caller finds out of place

	// The cells seen are a bit each, in squares of 8 by 8. The next cell is mostly in the same square,
	// so that one is kept out of the map.
	squares     map[square]uint64
	current     square
	currentBits uint64
}

type square struct{ x, y int32 }

const squareSide = 8

// Add counts a cell, and reports whether it had come before.
func (t *Tally) Add(c model.Cell) (isRepeat bool) {
	if !fitsAMaze(c) {
		t.Strays++
		return false
	}
	place := square{int32(c.X / squareSide), int32(c.Y / squareSide)}
	if place != t.current {
		t.moveTo(place)
	}
	bit := uint64(1) << (c.Y%squareSide*squareSide + c.X%squareSide)
	if t.currentBits&bit != 0 {
		t.Repeats++
		return true
	}
	t.currentBits |= bit
	t.Distinct++
	return false
}

func fitsAMaze(c model.Cell) bool {
	return c.X >= 0 && c.Y >= 0 && int64(c.X+1)*int64(c.Y+1) <= model.MaxCells
}

func (t *Tally) moveTo(place square) {
	if t.squares == nil {
		t.squares = map[square]uint64{}
	}
	t.squares[t.current] = t.currentBits
	t.current = place
	t.currentBits = t.squares[place]
}

// TooManyRepeats reports whether the same cells have come far more often than any search brings them.
func (t *Tally) TooManyRepeats() bool { return t.Repeats > mostRepeats+repeatsPerCell*t.Distinct }

// TooManyStrays reports whether the file has too many cells out of place to be worth reading on.
func (t *Tally) TooManyStrays() bool { return t.Strays > mostStrays }
