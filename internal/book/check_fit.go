package book

import (
	"slices"

	"maze/internal/book/puzzle"
	"maze/internal/words"
)

func (s Settings) checkPuzzles(puzzles []puzzle.Puzzle) error {
	switch {
	case len(puzzles) == 0:
		return refuse("Count", 1, "a book needs a puzzle")
	case len(puzzles) > puzzle.MostPuzzles:
		return refuse("Count", puzzle.MostPuzzles, "%s puzzles make too many pages", words.Number(len(puzzles)))
	}
	for i, p := range puzzles {
		c := captionOf(s.Caption, p, i+1, 0)
		for _, letter := range c.before + c.after {
			if !isPrintable(letter) {
				return refuse("Caption", quoted(Defaults().Caption), "the font has no %q for the name of puzzle %d", letter, i+1)
			}
		}
	}
	return nil
}

func (s Settings) fitsAll(boards []board) bool {
	for _, b := range slices.Backward(boards) { // the last is likely the largest
		if s.fitToPage(b).isTooLarge() {
			return false
		}
	}
	return true
}

// explainSmallCells offers the least change that helps. It is tried on all the puzzles first.
func (s Settings) explainSmallCells(boards []board, number int) error {
	roomier, helps := s.mildestChange(boards)
	if helps {
		return refuse(roomier.field, roomier.value, "the cells of puzzle %d would be under %g mm wide", number, smallestCell)
	}
	m := boards[number-1].Maze
	return refuse("Count", "the book without it", "puzzle %d, of %s, is too large for any paper", number, words.Size(m.Rows(), m.Cols()))
}
