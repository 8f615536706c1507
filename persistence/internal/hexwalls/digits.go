package hexwalls

import (
	"bytes"
	"iter"

	"maze/model"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// digits is a run of equally long lines of hexadecimal digits, perhaps with empty lines between.
type digits struct {
	top, below scan.Cursor
	rows, cols int
	broken     scan.Cursor // the first line that is nearly such a row; its Number is 0 if there is none
}

func digitsFrom(top scan.Cursor) digits {
	d := digits{top: top, below: top, cols: commonLength(top)}
	brokenRows := 0
	for ; !d.below.Ended && d.rows <= picture.MostLines; d.below = d.below.Next().Filled() {
		line := bytes.TrimSpace(d.below.Text)
		switch {
		case d.isRow(line):
			d.rows++
		case !d.isNearlyRow(line) || brokenRows > d.rows:
			return d
		default:
			if brokenRows == 0 {
				d.broken = d.below
			}
			brokenRows++
		}
	}
	return d
}

// commonLength returns the length of a line, unless the two below it agree on another.
func commonLength(top scan.Cursor) int {
	length := func(at scan.Cursor) int { return len(bytes.TrimSpace(at.Text)) }
	second := top.Next()
	if length(second) > 0 && length(second) == length(second.Next()) && countDigits(second.Text) == length(second) {
		return length(second)
	}
	return length(top)
}

func countDigits(line []byte) (count int) {
	for _, char := range line {
		isHexLetter := 'a' <= char && char <= 'f' || 'A' <= char && char <= 'F'
		if scan.IsDigit(char) || isHexLetter {
			count++
		}
	}
	return count
}

func (d digits) isRow(line []byte) bool { return len(line) == d.cols && countDigits(line) == d.cols }

// isNearlyRow tells a row with a typo from a title, and from the entry's x,y.
func (d digits) isNearlyRow(line []byte) bool {
	const digitsPerTypo = 4
	count := countDigits(line)
	typos := len(line) - count
	return 2*count > d.cols && typos*digitsPerTypo <= count && !bytes.ContainsAny(line, " \t,")
}

// lines yields the rows from the top.
func (d digits) lines() iter.Seq2[int, scan.Cursor] {
	return func(yield func(int, scan.Cursor) bool) {
		at := d.top
		for i := 0; i < d.rows; at = at.Next().Filled() {
			if !d.isRow(bytes.TrimSpace(at.Text)) {
				continue
			}
			if !yield(i, at) {
				return
			}
			i++
		}
	}
}

func wallsOf(digit byte) (walls model.Walls) {
	value := digit - '0'
	if !scan.IsDigit(digit) {
		value = digit&0xf + 9 // the letters of both cases count from 1 in their low bits
	}
	for bit, side := range sides {
		walls |= side.If(value&(1<<bit) != 0)
	}
	return walls
}

// share counts how often something holds.
type share struct{ hits, tries int }

func (s *share) count(holds bool) {
	s.tries++
	if holds {
		s.hits++
	}
}

func (s share) reaches(percent int64) bool { return 100*int64(s.hits) >= percent*int64(s.tries) }

// areWalls tells a maze from hashes and dumps, in which neighbours agree only half of the time.
// The bottom wall does not count, so that a file that is cut short is still known.
func (d digits) areWalls() bool {
	if !d.hasLetter() {
		return false
	}
	var border, agreed, open share
	meet := func(wall, fromOtherSide model.Walls) {
		agreed.count((wall == 0) == (fromOtherSide == 0))
		open.count(wall == 0)
	}
	var above []byte
	for _, line := range d.lines() {
		row := bytes.TrimSpace(line.Text)
		border.count(wallsOf(row[0])&model.Left != 0)
		border.count(wallsOf(row[d.cols-1])&model.Right != 0)
		for x, digit := range row {
			walls := wallsOf(digit)
			switch {
			case line.Number == d.top.Number:
				border.count(walls&model.Up != 0)
			case above != nil:
				meet(walls&model.Up, wallsOf(above[x])&model.Down)
			}
			if x > 0 {
				meet(walls&model.Left, wallsOf(row[x-1])&model.Right)
			}
		}
		above = row
	}
	if d.hasEndsBelow() {
		return agreed.tries > 0 && border.reaches(75) && agreed.reaches(60)
	}
	const fewestTries = 17 // as in a maze of 2 by 4
	isLargeEnough := d.rows > 1 && d.cols > 1 && border.tries+agreed.tries >= fewestTries
	return isLargeEnough && border.reaches(95) && agreed.reaches(95) && open.reaches(25)
}

// hasLetter holds for every maze, in its bottom left cell at least.
func (d digits) hasLetter() bool {
	for _, line := range d.lines() {
		if bytes.ContainsAny(line.Text, "abcdefABCDEF") {
			return true
		}
	}
	return false
}

func (d digits) hasEndsBelow() bool {
	_, _, hasEntry := pairOn(d.below.Text)
	_, _, hasExit := pairOn(d.below.Next().Filled().Text)
	return hasEntry && hasExit
}
