package linepicture

import (
	"bytes"
	"fmt"
	"slices"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

// lattice is a block with the places of its posts.
type lattice struct {
	block
	// hasFloors says that level walls are underscores, which share a line with the cells above them.
	hasFloors     bool
	hasBoxes      bool
	lacksTop      bool
	left, right   int // the columns of the outer posts
	width, height int // from post to post, in columns and lines
}

func (l *lattice) cols() int { return (l.right - l.left) / l.width }
func (l *lattice) rows() int { return (len(l.lines) - 1) / l.height }

// isCompact reports whether each line is one of posts, so that only their arms show the upright walls.
func (l *lattice) isCompact() bool { return l.height == 1 && !l.hasFloors }

func (l *lattice) describe() string {
	name := "lines and posts"
	switch {
	case l.hasFloors:
		name = "underscores and bars"
	case l.isCompact():
		name = "box drawing with a line for each row of posts"
	case l.hasBoxes:
		name = "box drawing"
	}
	return fmt.Sprintf("%s, %d by %d characters a cell", name, l.width, l.height)
}

// measure finds the widest spacing of posts that has a place for every wall.
func measure(b block) (lattice, error) {
	l := lattice{block: b, left: -1}
	floors, dashes := 0, 0
	for _, line := range b.lines {
		floors += bytes.Count(line.glyphs, []byte("_"))
		for column, glyph := range line.glyphs {
			if armsOf(glyph) == level && glyph != '_' {
				dashes++
			}
			l.hasBoxes = l.hasBoxes || glyph != '+' && isPost(glyph)
			if standsOnPostColumn(glyph) {
				l.stretchTo(column)
			}
		}
	}
	if l.left < 0 || l.left == l.right {
		return l, parsed.ErrNoMaze
	}
	l.hasFloors = floors > dashes && slices.ContainsFunc(b.lines, line.hasFloorAndBar)
	top := b.lines[0]
	l.lacksTop = l.hasFloors && top.hasArm(upright)
	if l.lacksTop {
		l.lines = slices.Insert(slices.Clip(l.lines), 0, line{number: top.number})
	}
	if !l.hasFloors && !l.holdsLevelWalls(top) {
		return l, parsed.ErrorAt(top.number, "the picture begins with a row of cells; it needs its top wall on the line above")
	}
	if err := l.measureHeight(); err != nil {
		return l, err
	}
	return l, l.measureWidth()
}

func standsOnPostColumn(glyph byte) bool { return isPost(glyph) || armsOf(glyph) == upright }

func (l *lattice) stretchTo(column int) {
	if l.left < 0 || column < l.left {
		l.left = column
	}
	l.right = max(l.right, column)
}

func (l *lattice) holdsLevelWalls(line line) bool {
	for column := l.left; column <= min(l.right, len(line.glyphs)-1); column++ {
		glyph := line.glyphs[column]
		if isPost(glyph) || armsOf(glyph) == level {
			return true
		}
	}
	return false
}

func (l *lattice) measureHeight() error {
	for i, line := range l.lines {
		if !l.holdsLevelWalls(line) {
			continue
		}
		l.height = picture.GCD(l.height, i)
		if l.isCompact() && !l.hasBoxes {
			return parsed.ErrorAt(line.number, "this line has a wall or a post where a row of cells is due; "+
				"lines of posts must be evenly spaced, with cells between them")
		}
	}
	if l.height == 0 {
		return parsed.ErrNoMaze
	}
	return nil
}

func (l *lattice) measureWidth() error {
	postWidth := 0 // the spacing of the inner posts that are drawn
	for _, line := range l.lines {
		for column, glyph := range line.glyphs {
			if isPost(glyph) && column < l.right {
				postWidth = picture.GCD(postWidth, column-l.left)
			}
		}
	}
	narrowest := 2
	if l.isCompact() {
		narrowest = 1
	}
	l.width = postWidth
	for _, line := range l.lines {
		for column, glyph := range line.glyphs {
			if !standsOnPostColumn(glyph) {
				continue
			}
			before := l.width
			l.width = picture.GCD(l.width, column-l.left)
			isOffPosts := postWidth > 0 && l.width < before && !isPost(glyph) && column < l.right
			if isOffPosts || l.width > 0 && l.width < narrowest {
				return parsed.ErrorAt(line.number, "the wall in column %d does not line up with the rest of the picture; "+
					"upright walls must stand in evenly spaced columns", column+1)
			}
		}
	}
	return nil
}

// finer returns the lattices with smaller cells that have the same posts and more. One of them is the
// true one where whole rows or columns of posts have nothing drawn on them.
func (l *lattice) finer() (others []lattice) {
	const widest, tallest = 8, 4
	lowest := 2
	if l.hasFloors {
		lowest = 1
	}
	for _, height := range divisors(l.height, lowest, tallest) {
		for _, width := range divisors(l.width, 2, widest) {
			other := *l
			other.width, other.height = width, height
			others = append(others, other)
		}
	}
	return others[1:]
}

// divisors returns n, and then its divisors from most down to least.
func divisors(n, least, most int) []int {
	found := []int{n}
	for d := min(most, n-1); d >= least; d-- {
		if n%d == 0 {
			found = append(found, d)
		}
	}
	return found
}

// checkSize refuses a lattice before memory is spent on its maze.
func (l *lattice) checkSize() error {
	if err := model.CheckSize(l.rows(), l.cols()); err != nil {
		return parsed.ErrorAt(l.lines[0].number, "%w", err)
	}
	characters := 0
	for _, line := range l.lines {
		characters += len(line.glyphs)
	}
	if 2*characters/l.rows() < (l.right-l.left)*l.height {
		return parsed.ErrorAt(l.lines[0].number, "most lines of the picture stop far short of its right wall")
	}
	return nil
}
