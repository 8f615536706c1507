package symbolgrid

import (
	"slices"

	"maze/persistence/internal/picture"
)

// This file finds where a grid ends, among text that has no words to give it away.

// dropStrayLines takes the lines off both ends that are no rows after all, such as "=====" or "# 2x3".
func (g *grid) dropStrayLines() {
	for len(g.rows) > 1 && g.isStray(g.rows[0], g.rows[1]) {
		g.above = g.leaveOut(g.rows[0])
		g.rows = g.rows[1:]
	}
	for len(g.rows) > 1 && g.isStray(g.last(), g.rows[len(g.rows)-2]) {
		g.below = g.leaveOut(g.last())
		g.rows = g.rows[:len(g.rows)-1]
	}
}

func (g *grid) leaveOut(r row) *row {
	for code, count := range censusOf(r) {
		g.counts[code] -= count
	}
	return &r
}

// isStray judges the first or last line by the one next to it.
func (g *grid) isStray(edge, inner row) bool {
	own := censusOf(edge)
	walls := g.isWall.countIn(edge.symbols)
	hasText := g.commonest(&own, unknown) != 0 || own['1'] > 0 && g.wall != "1"
	isAsLong := len(edge.symbols) == len(inner.symbols)
	switch {
	case g.isCostRow(edge, inner):
		return false
	case walls == 0:
		return !g.isFloorRow(edge, inner) && !g.isPathRow(edge, inner)
	case walls == len(edge.symbols):
		return g.isBorder(inner) && edge.isListed == inner.isListed && g.standsOut(edge)
	case g.isBorder(inner):
		return hasText && (walls == 1 || walls == 2 && !isAsLong)
	default:
		return hasText && g.wall == "1" && own['0'] == 0 && !isAsLong
	}
}

// standsOut reports whether a line is clearly longer than all others.
func (g *grid) standsOut(edge row) bool {
	isNearlyAsLong := func(r row) bool { return r.number != edge.number && len(r.symbols) >= len(edge.symbols)-2 }
	return !slices.ContainsFunc(g.rows, isNearlyAsLong)
}

// isFloorRow reports whether a line without walls has the grid's own floor, or marks on a blank one.
func (g *grid) isFloorRow(edge, inner row) bool {
	own := censusOf(edge)
	floor := g.commonest(&own, floorLike)
	if floor == 0 {
		return !g.isBorder(inner) && g.commonest(&own, unknown) == 0 && own['1'] == 0
	}
	elsewhere := g.counts[floor] - own[floor]
	isMostlyFloor := 2*own[floor] >= len(edge.symbols)-edge.indent()-own[' ']
	isRuleAtBorder := g.isBorder(inner) && g.counts[' '] > elsewhere && floor != '0' && !isSpaced(edge.symbols)
	return elsewhere > 0 && isMostlyFloor && !isRuleAtBorder
}

// isPathRow reports whether a line without walls is as long as the next, and has only marks and the
// symbols of other rows.
func (g *grid) isPathRow(edge, inner row) bool {
	own, belongs := censusOf(edge), false
	for code, char := range g.chars {
		isPath := g.kinds[code] == mark || char == '*'
		isElsewhere := g.counts[code] > own[code]
		switch {
		case own[code] == 0 || char == ' ':
		case !isPath && !isElsewhere && g.kinds[code] != floorLike:
			return false
		case isElsewhere || picture.IsEndMark(char):
			belongs = true
		}
	}
	return belongs && len(edge.symbols) == len(inner.symbols) && edge.indent() <= g.leftEdge()
}

// measure finds the width, and cuts off the indent and the notes.
func (g *grid) measure() {
	start, end := g.leftEdge(), 0
	for _, r := range g.rows {
		end = max(end, len(r.symbols))
	}
	isOnesAndZeros := g.wall == "1" && g.counts['0'] > 0
	if g.wall != "" && !isOnesAndZeros && g.isBorder(g.rows[0]) {
		start, end = g.columnsOfWalls()
	}
	if g.frameGaps != nil && g.commonest(&g.counts, floorLike) == 0 && g.counts[' '] > 0 && 2*g.isWall.countIn(g.rows[0].symbols) <= g.width {
		start, end = 0, max(end, g.width) // a blank floor reaches the frame
	}
	hasNotes := false
	for i, r := range g.rows {
		r = r.cutAt(end)
		r.hasNote = r.hasNote || r.indent() < min(start, len(r.symbols))
		r.symbols = r.symbols[min(start, len(r.symbols)):]
		g.rows[i] = r
		hasNotes = hasNotes || r.hasNote
	}
	g.width = max(end-start, 0)
	if hasNotes {
		g.counts = censusOf(g.rows...)
	}
}

// columnsOfWalls returns the columns from the top wall outward, as far as the first empty one on each
// side. What stands beyond that, such as an arrow or a row's number, is a note.
func (g *grid) columnsOfWalls() (start, end int) {
	isUsed := func(column int) bool {
		return slices.ContainsFunc(g.rows, func(r row) bool { return r.at(column) != ' ' })
	}
	start = g.longest
	for _, r := range g.rows {
		for column := range min(start, len(r.symbols)) {
			if g.isWall[r.symbols[column]] {
				start = column
				break
			}
		}
		for column := len(r.symbols) - 1; column >= end; column-- {
			if g.isWall[r.symbols[column]] {
				end = column + 1
			}
		}
	}
	for start > 0 && isUsed(start-1) {
		start--
	}
	for isUsed(end) {
		end++
	}
	return start, end
}
