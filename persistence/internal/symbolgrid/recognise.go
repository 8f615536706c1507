package symbolgrid

import (
	"bytes"
	"slices"
	"strings"

	"maze/model"
)

// isMaze tells a maze, even a broken one, from a banner, a chart or a table.
func (g *grid) isMaze(overruled bool) bool {
	isTooSmall := g.width < fewestSide || len(g.rows) < fewestSide
	if isTooSmall && g.hasSizeLine() && strings.ContainsAny(g.wall, solidWalls) {
		return true
	}
	if overruled && g.hasCosts() && !isTooSmall {
		return true // a field of costs needs no wall
	}
	if g.wall == "" || isTooSmall || g.isNumFile() {
		return false
	}
	if overruled {
		return true
	}
	area := g.width * len(g.rows)
	walls, fullRows := g.wallCount(), 0
	for _, r := range g.rows {
		if 4*len(r.symbols) > 3*g.width {
			fullRows++
		}
	}
	const fewStrangers, areaPerStranger, areaPerWall = 2, 10, 20
	_, strangers := g.strangers()
	hasFloor := walls < area
	isWalledIn := g.wall != "1" && g.isBorder(g.rows[0]) && g.isBorder(g.last()) && len(g.rows) > fewestSide
	switch {
	case strangers > max(fewStrangers, area/areaPerStranger) && !isWalledIn && !g.isWeighed, walls*areaPerWall < area:
		return false
	case g.isOpenRow():
		return true
	case !hasFloor, 2*fullRows <= len(g.rows):
		return false
	case g.wall == "1":
		return !g.hasColumnNames() && !g.repeatsOneRow() && !g.isPath()
	default:
		return true
	}
}

// keepOpenRow gives two walls with one empty line between them that line as a row. A maze of one row
// looks so if it is open at both ends.
func (g *grid) keepOpenRow() {
	if len(g.rows) == 2 && g.rows[1].line() == g.rows[0].line()+2 && g.counts[' ']+g.counts['0'] == 0 {
		g.rows = slices.Insert(g.rows, 1, row{number: g.rows[0].number + 1})
	}
}

func (g *grid) isOpenRow() bool {
	return len(g.rows) == fewestSide && len(g.rows[1].symbols) == 0 && strings.ContainsAny(g.wall, solidWalls)
}

func (g *grid) repeatsOneRow() bool {
	return !slices.ContainsFunc(g.rows, func(r row) bool { return !bytes.Equal(r.symbols, g.rows[0].symbols) })
}

// isPath reports whether digits are the steps of a path, several to a line.
func (g *grid) isPath() bool {
	if g.counts['2'] == 0 || g.width%2 == 1 {
		return false
	}
	var previous *model.Cell
	for _, r := range g.rows {
		for x := 0; x < len(r.symbols); x += 2 {
			step := model.Cell{X: int(r.at(x)), Y: int(r.at(x + 1))}
			if previous != nil && step.SideTo(*previous) == 0 {
				return false
			}
			previous = &step
		}
	}
	return true
}

// hasColumnNames reports whether the line above has a name for each column, as a table's has.
func (g *grid) hasColumnNames() bool {
	if g.above == nil || g.isBorder(g.rows[0]) {
		return false
	}
	heading := g.spell(g.above.symbols)
	if g.above.isListed {
		return len(g.above.symbols) == g.width
	}
	names := strings.FieldsFunc(heading, func(char rune) bool { return char == ',' || char == ';' })
	isShort := func(name string) bool { return len(name) <= 2 }
	if len(names) == 1 {
		names = strings.Fields(heading) // which a title has too, but with longer words
		return len(names) == g.width && isShort(names[0]) && isShort(names[1])
	}
	return len(names) == g.width
}

// isNumFile reports whether rows of six digits are a cell's x, y and four walls each.
func (g *grid) isNumFile() bool {
	const columns, cellsOfTwoByTwo = 6, 4
	if g.width != columns || g.wall != "1" || g.chosen != "" {
		return false
	}
	places := map[string]bool{}
	beyondOne, corners := 0, 0
	for _, r := range g.rows {
		if len(r.symbols) != columns {
			continue
		}
		place := r.symbols[:2]
		places[string(place)] = true
		if len(bytes.Trim(place, "01")) > 0 && len(bytes.Trim(place, "0123456789")) == 0 {
			beyondOne++
		}
		if bytes.Count(r.symbols[2:], []byte("1")) >= 2 {
			corners++
		}
	}
	areDistinct := len(places) == len(g.rows)
	isTwoByTwo := len(g.rows) == cellsOfTwoByTwo && corners == cellsOfTwoByTwo
	return areDistinct && (isTwoByTwo || beyondOne > 0) || beyondOne > 2
}

// lacksOnlyWall reports whether the rows are an even grid, although no maze was made out in it.
func (g *grid) lacksOnlyWall() bool {
	const fewest, mostSymbols = 4, 12
	_, count := g.usualLength()
	distinct := len([]rune(g.symbols()))
	isEven := count == len(g.rows) && count >= fewestSide && g.width >= fewest
	isTable := g.counts['|'] > 0
	hasFewSymbols := distinct >= 2 && distinct <= mostSymbols
	if !isEven || isTable || !hasFewSymbols {
		return false
	}
	return !g.isNumFile() && !g.hasColumnNames()
}

// LooksDrawn judges a piece of a row that is too long to wait for.
func LooksDrawn(sample []byte) bool {
	a := newAlphabet("")
	sample = bytes.ToValidUTF8(sample, nil) // it may be cut within a character
	counts := censusOf(row{symbols: a.appendCodes(nil, sample)})
	wall := a.wallsAmong(&counts)
	mayBeNodeList := wall == "1" && counts[' '] > len(sample)/4
	return wall != "" && !mayBeNodeList && a.commonest(&counts, unknown) == 0
}
