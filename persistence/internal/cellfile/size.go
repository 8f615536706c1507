package cellfile

import (
	"math"
	"slices"

	"maze/model"
)

// A header may be wrong, and so may any cell. This file chooses the maze's size from both.

// span returns the lowest coordinates, and the size that would reach the highest.
func (l *listing) span() (lowest model.Cell, whole size) {
	lowest = model.Cell{X: math.MaxInt, Y: math.MaxInt}
	for _, run := range l.runs {
		first, last := run.first.cell(), run.last().cell()
		lowest.X = min(lowest.X, first.X, last.X)
		lowest.Y = min(lowest.Y, first.Y, last.Y)
		whole = whole.holding(first).holding(last)
	}
	return lowest, whole
}

// unbroken returns the size up to the first empty row and column, which leaves out far-off cells.
func (l *listing) unbroken() size {
	largest := size{len(l.walls), len(l.walls)}
	rowHasCell := make([]bool, largest.rows+1)
	columnHasCell := make([]bool, largest.cols+1)
	for c := range l.eachCell() {
		if largest.contains(c) {
			rowHasCell[c.Y] = true
			columnHasCell[c.X] = true
		}
	}
	return size{slices.Index(rowHasCell, false), slices.Index(columnHasCell, false)}
}

// canHold reports whether a maze of this size is in proportion to the file.
func (l *listing) canHold(s size) bool {
	return s.check() == nil && s.area() <= max(8*(len(l.walls)+l.unreadable), 1<<20)
}

// isCutShort reports whether the header is larger than s, and a cell opens toward the part beyond.
func (l *listing) isCutShort(s size) bool {
	if l.header.rows < s.rows || l.header.cols < s.cols || l.header == s {
		return false
	}
	lacksColumns := l.header.cols > s.cols
	lacksRows := l.header.rows > s.rows
	for c, walls := range l.eachCell() {
		opensRight := c.X == s.cols-1 && walls&model.Right == 0
		opensUp := c.Y == s.rows-1 && walls&model.Up == 0
		if lacksColumns && opensRight || lacksRows && opensUp {
			return true
		}
	}
	return false
}

// misfits counts the cells that would be missing from a maze of some size, or outside it.
func (l *listing) misfits(s size) int {
	inside := 0
	for c := range l.eachCell() {
		if s.contains(c) {
			inside++
		}
	}
	missing := max(0, s.area()-inside-l.unreadable)
	outside := len(l.walls) - inside
	return missing + outside
}

// chooseSize takes the size with the fewest misfits.
func (l *listing) chooseSize(whole size) (best size, ok bool) {
	isFilled := whole.check() == nil && whole.area() == len(l.walls)
	if isFilled && whole == l.header {
		return whole, true
	}
	candidates := []size{l.header, whole}
	if !isFilled {
		candidates = append(candidates, l.unbroken())
	}
	fewest := math.MaxInt
	for _, s := range candidates {
		if !l.canHold(s) {
			continue
		}
		misfits := l.misfits(s)
		if misfits < fewest {
			best, fewest, ok = s, misfits, true
		}
	}
	if ok && l.canHold(l.header) && l.isCutShort(best) {
		return l.header, true
	}
	return best, ok
}

// countsFromOne reports whether the cells would fill the maze if their coordinates were each one less.
func (l *listing) countsFromOne(lowest model.Cell, whole size) bool {
	meant := size{whole.rows - 1, whole.cols - 1}
	isFilled := lowest == model.Cell{X: 1, Y: 1} && l.canHold(whole) && meant.area() == len(l.walls)
	return isFilled && (l.headerLine == 0 || l.header == meant)
}
