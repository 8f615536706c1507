package symbolgrid

import (
	"bytes"
	"slices"
	"strings"

	"maze/persistence/internal/parsed"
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
}

func (a *alphabet) gridOf(p *passage) *grid {
	g := &grid{passage: p, alphabet: a, counts: censusOf(p.rows...)}
	g.setWall(a.wallsAmong(&g.counts))
	if g.wall != "" {
		g.dropRules()
	}
	g.removeSpacing()
	g.measure()
	return g
}

func (g *grid) setWall(wall string) { g.wall, g.isWall = wall, g.setOf(wall) }

func (g *grid) isBorder(r row) bool { return isBorder(r.symbols[r.indent():], &g.isWall) }

// dropRules takes the lines off both ends that are no rows after all, such as "=====" below a title.
func (g *grid) dropRules() {
	for len(g.rows) > 1 && g.isRule(g.rows[0], g.rows[1]) {
		g.above = []row{g.rows[0]}
		g.rows = g.rows[1:]
	}
	for len(g.rows) > 1 && g.isRule(g.last(), g.rows[len(g.rows)-2]) {
		g.below = []row{g.last()}
		g.rows = g.rows[:len(g.rows)-1]
	}
}

// isRule reports whether a line at the edge has no wall, and is not a row of floor either. If so, its
// symbols count no longer.
func (g *grid) isRule(edge, inner row) bool {
	if g.isWall.countIn(edge.symbols) > 0 {
		return false
	}
	own := censusOf(edge)
	floor := g.commonest(&own, floorLike)
	isFloor := floor != 0 && g.counts[floor] > own[floor] && 2*own[floor] >= len(edge.symbols)-edge.indent()-own[' ']
	if floor == 0 {
		isFloor = g.commonest(&own, unknown) == 0 && !g.isBorder(inner) && own['1'] == 0
	}
	isOutsideBorder := g.isBorder(inner) && g.counts[' '] > g.counts[floor]-own[floor] && floor != '0'
	if isFloor && !isOutsideBorder {
		return false
	}
	for code, count := range own {
		g.counts[code] -= count
	}
	return true
}

// removeSpacing closes up a grid that has spaces between all its symbols.
func (g *grid) removeSpacing() {
	if slices.ContainsFunc(g.rows, func(r row) bool { return r.isListed || !isSpaced(r.symbols) }) {
		return
	}
	symbolsIn := func(r row) int { return len(r.symbols) - bytes.Count(r.symbols, []byte(" ")) }
	isUneven := slices.ContainsFunc(g.rows, func(r row) bool { return symbolsIn(r) != symbolsIn(g.rows[0]) })
	indent, step := g.leftEdge(), 0
	for _, r := range g.rows {
		for column := indent; column < len(r.symbols); column++ {
			if r.symbols[column] != ' ' {
				step = greatestDivisor(step, column-indent)
			}
		}
	}
	hasBlankFloor := isUneven && g.counts['0'] == 0
	if hasBlankFloor && step < 2 {
		return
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

func greatestDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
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

// measure finds the width, and cuts off the indent and what stands apart to the right.
func (g *grid) measure() {
	end := 0
	for _, r := range g.rows {
		for column := len(r.symbols) - 1; column >= end; column-- {
			if g.isWall[r.symbols[column]] {
				end = column + 1
			}
		}
	}
	indent := g.leftEdge()
	end = max(end, indent)
	for slices.ContainsFunc(g.rows, func(r row) bool { return r.at(end) != ' ' }) {
		end++
	}
	hasNotes := false
	for i, r := range g.rows {
		r = r.cutAt(end)
		r.symbols = r.symbols[min(indent, len(r.symbols)):]
		g.rows[i] = r
		hasNotes = hasNotes || r.hasNote
	}
	g.width = end - indent
	if hasNotes {
		g.counts = censusOf(g.rows...)
	}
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
	for code, char := range g.chars {
		isOtherWall := g.kinds[code] == wallLike && !strings.ContainsRune("*Xx", char)
		if g.counts[code] > 0 && !g.isWall[code] && (g.kinds[code] == unknown || isOtherWall) {
			chars += string(char)
			count += g.counts[code]
		}
	}
	return chars, count
}

// hasBlankFloor reports whether spaces are floor, so that a row may lack its last ones.
func (g *grid) hasBlankFloor() bool {
	floor := g.commonest(&g.counts, floorLike)
	return floor == 0 || floor != '0' && g.counts[' '] > 0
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
		switch {
		case r.isListed != g.rows[0].isListed && len(r.symbols) > 0:
			return parsed.ErrorAt(r.line(), "this row and the first have different separators; use the same in all rows, or none")
		case !hasBlankFloor && g.counts[' '] > 0 && !isSpaced(r.symbols) && bytes.IndexByte(r.symbols, ' ') >= 0:
			return parsed.ErrorAt(r.line(), "%q has a value that is empty or longer than one character; a tile is one symbol", g.quote(r))
		case len(r.symbols) > usual && isNearlyAll && g.isBorder(g.rows[0]) && usual >= len(g.rows[0].symbols),
			len(r.symbols) > usual && count == len(g.rows)-1 && g.isWall[r.at(len(r.symbols)-1)] && len(r.symbols) > usual+1,
			len(r.symbols) != usual && !hasBlankFloor:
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
func (g *grid) lines() []int32 {
	numbers := make([]int32, len(g.rows))
	for i, r := range g.rows {
		numbers[i] = r.number
	}
	return numbers
}
