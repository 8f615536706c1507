package symbolgrid

import (
	"bytes"
	"slices"
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
	"maze/persistence/internal/scan"
)

// grid is a passage whose rows are lined up: without indent or spacing, and with its walls known.
type grid struct {
	*passage
	*alphabet
	counts census
	wall   string
	isWall symbolSet
	width  int

	frameGaps []model.Walls // for each row, the sides on which a frame is open; nil without a frame
	line      rune          // the symbol that is drawn as one line from end to end, or 0
	rivals    []string      // the symbols that could as well be the wall, if that is in doubt
	isWeighed bool          // its wall was chosen by sense, or is in doubt, and its floor may be any symbol
	isStated  bool          // its style was given, and nothing is guessed
}

func (a *alphabet) gridOf(p *passage) *grid {
	g := &grid{passage: p, alphabet: a}
	g.removeFrame()
	g.counts = censusOf(g.rows...)
	g.setWall(a.wallsAmong(&g.counts))
	if g.wall != "" && g.frameGaps == nil {
		g.dropStrayLines()
	}
	g.removeSpacing()
	g.measure()
	g.chooseWall()
	return g
}

func (g *grid) setWall(wall string) { g.wall, g.isWall = wall, g.setOf(wall) }

// wallAndFloor returns the wall and, where the grid has no usual floor, the marks that people use as one.
func (g *grid) wallAndFloor() string {
	switch {
	case g.hasUsualFloor(&g.counts):
		return g.wall
	case g.wall == "*":
		return "*X"
	default:
		return g.wall + "*O"
	}
}

func (g *grid) wallCount() (count int) {
	for _, char := range g.wall {
		count += g.counts[g.code(char)]
	}
	return count
}

func (g *grid) isBorder(r row) bool { return isBorder(r.symbols[r.indent():], &g.isWall) }

// removeSpacing closes up a grid that has spaces between all its symbols.
func (g *grid) removeSpacing() {
	isOneCellWide := g.longest-g.leftEdge() == fewestSide
	if isOneCellWide || slices.ContainsFunc(g.rows, func(r row) bool { return r.isListed || !isSpaced(r.symbols) }) {
		return
	}
	symbolsIn := func(r row) int { return len(r.symbols) - bytes.Count(r.symbols, []byte(" ")) }
	isUneven := slices.ContainsFunc(g.rows, func(r row) bool { return symbolsIn(r) != symbolsIn(g.rows[0]) })
	indent, step := g.leftEdge(), 0
	for _, r := range g.rows {
		for column := indent; column < len(r.symbols); column++ {
			if r.symbols[column] != ' ' {
				step = picture.GCD(step, column-indent)
			}
		}
	}
	hasBlankFloor := isUneven && g.counts['0'] == 0
	if hasBlankFloor && step < 2 {
		return
	}
	if hasBlankFloor && g.frameGaps != nil { // a column beside the frame may be all floor
		step = 2
		indent %= step
		g.width = (g.width - indent + 1) / step
	}
	for i, r := range g.rows {
		closed := make([]byte, 0, (len(r.symbols)+1)/2)
		for column := indent; column < len(r.symbols); column++ {
			if r.symbols[column] != ' ' || hasBlankFloor && (column-indent)%step == 0 {
				closed = append(closed, r.symbols[column])
			}
		}
		g.rows[i].symbols = closed
	}
	g.counts = censusOf(g.rows...)
}

func (g *grid) leftEdge() int {
	edge := g.longest
	for _, r := range g.rows {
		if len(r.symbols) > 0 {
			edge = min(edge, r.indent())
		}
	}
	return edge
}

// symbols returns the distinct characters, the space among them.
func (g *grid) symbols() string {
	var found []rune
	for code, char := range g.chars {
		if g.counts[code] > 0 {
			found = append(found, char)
		}
	}
	return string(found)
}

// strangers returns the characters that have no usual meaning here, and how often they stand.
func (g *grid) strangers() (chars string, count int) {
	hasCosts := g.hasCosts()
	for code, char := range g.chars {
		if hasCosts && isCostDigit(byte(code)) {
			continue
		}
		isOtherWall := g.kinds[code] == wallLike && !strings.ContainsRune("*Xx", char)
		isStranger := !g.isWall[code] && (g.kinds[code] == unknown && char != '/' || isOtherWall)
		if isStranger && g.counts[code] > 0 {
			chars += string(char)
			count += g.counts[code]
		}
	}
	return chars, count
}

// hasBlankFloor reports whether spaces are floor, so that a row may lack its last ones.
func (g *grid) hasBlankFloor() bool {
	floor := g.commonest(&g.counts, floorLike)
	if floor == 0 || floor == '0' {
		return floor == 0
	}
	hasGapOnLeft, trimmed := false, 0
	for _, r := range g.rows {
		hasGapOnLeft = hasGapOnLeft || r.indent() > 0
		trimmed += g.width - len(r.symbols)
	}
	isOnlyPath := trimmed > g.counts[floor]
	return g.counts[' '] > 0 || g.isBorder(g.rows[0]) && (hasGapOnLeft || isOnlyPath)
}

// usualLength returns the most frequent length of a row, and how many have it.
func (g *grid) usualLength() (length, count int) {
	rowsOf := map[int]int{}
	for _, r := range g.rows {
		own := len(r.symbols)
		rowsOf[own]++
		if rowsOf[own] > count {
			length, count = own, rowsOf[own]
		}
	}
	return length, count
}

// checkRows refuses a row that does not line up with the others.
func (g *grid) checkRows() error {
	usual, count := g.usualLength()
	isNearlyAll := 4*count >= 3*len(g.rows)
	hasBlankFloor := g.hasBlankFloor()
	for _, r := range g.rows {
		excess := len(r.symbols) - usual
		passesBorder := excess > 0 && isNearlyAll && g.isBorder(g.rows[0]) && usual >= len(g.rows[0].symbols)
		isAloneTooLong := excess > 1 && count == len(g.rows)-1
		hasHole := !hasBlankFloor && !isSpaced(r.symbols) && bytes.IndexByte(r.symbols, ' ') >= 0
		switch {
		case r.isListed != g.rows[0].isListed && len(r.symbols) > 0:
			return parsed.ErrorAt(r.line(), "this row and the first have different separators; use the same in all rows, or none")
		case hasHole:
			return parsed.ErrorAt(r.line(), "%q has a value that is empty or longer than one character; a tile is one symbol", g.quote(r))
		case passesBorder, isAloneTooLong, excess != 0 && !hasBlankFloor:
			return parsed.ErrorAt(r.line(), "%q does not line up: it is %d wide, and the other rows are %d; make all rows equally long",
				g.quote(r), len(r.symbols), usual)
		}
	}
	return nil
}

func (g *grid) quote(r row) string {
	const enough = 80
	return scan.Excerpt([]byte(g.spell(r.symbols[:min(len(r.symbols), enough)])))
}

// lines returns the number of each row's line. Unlike rows, they keep no text alive.
func (g *grid) lines() picture.LineNumbers {
	numbers := make(picture.LineNumbers, len(g.rows))
	for i, r := range g.rows {
		numbers[i] = r.number
	}
	return numbers
}
