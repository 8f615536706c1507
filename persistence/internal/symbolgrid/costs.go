package symbolgrid

import (
	"bytes"
	"slices"
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/scan"
)

// In a tile map whose walls are no digits, a digit from 1 to 9 is floor, and says what it costs to enter.

const (
	dearDigits = "23456789"
	// costsTitle stands above a second picture, which we write where marks would hide some of the digits.
	costsTitle = "costs"
)

func isCostDigit(symbol byte) bool { return '1' <= symbol && symbol <= '9' }

// hasCosts reports whether a grid's digits are costs, and some of them more than 1.
func (g *grid) hasCosts() bool {
	hasDigitWall := strings.ContainsAny(g.wall, "0123456789")
	return !g.isStated && !hasDigitWall && g.present(&g.counts, dearDigits) != ""
}

// hasOnesAsFloor reports whether 1 is a cost, and so no wall however common it is. A matrix whose 1 is
// the wall may have other digits as marks, but has 0 for its floor and no solid walls.
func (a *alphabet) hasOnesAsFloor(counts *census) bool {
	if a.present(counts, dearDigits) == "" {
		return false
	}
	hasSolidWalls := a.present(counts, solidWalls) != ""
	hasOtherWalls := a.present(counts, "%@X▓▒■⬛") != ""
	return hasSolidWalls || hasOtherWalls && counts['0'] == 0
}

// isCostRow reports whether the first or last line has digits that are costs, and so is no title or ruler.
func (g *grid) isCostRow(edge, inner row) bool {
	isOther := func(symbol byte) bool { return g.kinds[symbol] == unknown && !isCostDigit(symbol) }
	hasOnlyTiles := slices.ContainsFunc(edge.symbols, isCostDigit) && !slices.ContainsFunc(edge.symbols, isOther)
	linesUp := len(edge.symbols) == len(inner.symbols) && edge.indent() == inner.indent()
	isCutOff := g.isWall.countIn(inner.symbols) == len(bytes.ReplaceAll(inner.symbols, []byte(" "), nil))
	return g.hasCosts() && hasOnlyTiles && linesUp && !isCutOff && !isRuler(edge)
}

// isRuler reports whether a line numbers the columns, from 0 or from 1.
func isRuler(r row) bool {
	digits := bytes.ReplaceAll(r.symbols, []byte(" "), nil)
	for i := 1; i < len(digits); i++ {
		if digits[i]-'0' != (digits[i-1]-'0'+1)%10 {
			return false
		}
	}
	return digits[0] == '0' || digits[0] == '1'
}

// layCosts gives a tile map the costs of a grid's digits.
func (g *grid) layCosts(result *parsed.Result, stretch int) {
	if !g.hasCosts() {
		return
	}
	for c := range result.Maze.Cells() {
		symbol := g.tile(c, stretch)
		if isCostDigit(symbol) {
			_ = result.Maze.SetCost(c, int(symbol-'0')) // any floor tile can have any digit's
		}
	}
}

func isCostsTitle(line []byte) bool {
	return bytes.EqualFold(bytes.TrimSpace(line), []byte(costsTitle))
}

// readHiddenCosts takes from the picture below a costs title the digits that the map's marks hide.
// If the two differ in anything else, one was changed without the other, and neither can be trusted.
func (g *grid) readHiddenCosts(m *model.Maze, title scan.Cursor) error {
	at := title
	for y := m.Rows() - 1; y >= 0; y-- {
		at = at.Next().Filled()
		r := g.rowOf(at.Number, bytes.TrimSpace(at.Text))
		if at.Ended || len(r.symbols) != m.Cols() {
			return parsed.ErrorAt(title.Number, "the picture of costs must have the map's %d rows and %d columns", m.Rows(), m.Cols())
		}
		for x, symbol := range r.symbols {
			c := model.Cell{X: x, Y: y}
			above := g.tile(c, 1)
			isHidden := g.kinds[above] == mark && (symbol == '.' || isCostDigit(symbol))
			if !isHidden && symbol != above {
				return parsed.ErrorAt(r.line(), "the picture of costs differs from the map at %v; make them alike, or remove it", c)
			}
			if isHidden && isCostDigit(symbol) {
				_ = m.SetCost(c, int(symbol-'0'))
			}
		}
	}
	return nil
}
