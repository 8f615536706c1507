package model

import "fmt"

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
