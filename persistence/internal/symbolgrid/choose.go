package symbolgrid

import (
	"cmp"
	"strings"

	"maze/persistence/internal/picture"
)

// sense says how much like a maze a grid is, with some symbol for its wall.
type sense int

const (
	senseless sense = iota // the floor is in pieces, or the marked ends are apart
	possible               // the floor is in one piece
	joinsEnds              // it leads from mark to mark, or from the top left to the bottom right
	sensible               // it fills the grid with corridors
	orMargin               // a wall stands around it, unless that is a margin around the other reading
	certain                // a wall stands around it
)

// reading is one choice of the wall, and how well it does.
type reading struct {
	wall   string
	sense  sense
	joined float64 // the share of the floor that is in one piece
}

func compareReadings(a, b reading) int {
	return cmp.Or(cmp.Compare(a.sense, b.sense), cmp.Compare(a.joined, b.joined))
}

// chooseWall tries each symbol as the wall that leaves no other unexplained. Custom decides between readings that
// people draw only one way round, and sense between the others. Where neither does, g.rivals names them.
func (g *grid) chooseWall() {
	if g.chosen != "" || !g.isWorthWeighing() || g.isPlain() || g.wall != "" && g.hasCosts() {
		return
	}
	g.findLine()
	others := g.otherWalls()
	if len(others) == 0 || g.isPlain() {
		return
	}
	usual := g.try(g.wall)
	isUsualPoor := usual.sense < sensible && usual.wall != "" && !g.lacksOnlyBottom()
	other := reading{}
	for _, wall := range others {
		own := g.try(wall)
		isWorthDoubt := g.mayBeFloor(usual.wall, wall) || own.sense == certain || isUsualPoor && own.sense == sensible
		if isWorthDoubt && compareReadings(own, other) > 0 {
			other = own
		}
	}
	g.setWall(usual.wall)
	isClearlyBetter := other.sense == sensible && usual.sense <= possible && g.mayBeFloor(usual.wall, other.wall)
	switch {
	case other.wall == "", usual.wall == "" && other.sense < joinsEnds:
	case usual.wall == "", other.sense == certain, isClearlyBetter:
		g.setWall(other.wall)
		g.isWeighed = true
	case compareReadings(other, usual) >= 0, other.sense == usual.sense && other.sense > senseless:
		g.rivals = []string{usual.wall, other.wall}
		g.isWeighed = true
	}
}

// isWorthWeighing leaves out what has too many symbols for a maze, is mostly empty, or is too large for a tile map.
func (g *grid) isWorthWeighing() bool {
	const mostSymbols, largestArea, areaPerSymbol = 12, 12_000_000, 4
	area, written := g.width*len(g.rows), 0
	for _, count := range g.counts {
		written += count
	}
	isFewSymbols := len([]rune(g.symbols())) <= mostSymbols
	return isFewSymbols && min(len(g.rows), g.width) >= fewestSide && area <= min(largestArea, areaPerSymbol*written)
}

// isPlain reports whether a grid stands within its usual wall. It is then a maze however broken it is, since it may be
// a student's.
func (g *grid) isPlain() bool {
	hasRoom := 4*g.wallCount() <= 3*g.width*len(g.rows)
	return g.isWalledIn() && (strings.ContainsAny(g.wall, solidWalls) || hasRoom && g.floorSymbols() <= 1)
}

// otherWalls returns the symbols that could be the wall in place of the usual one.
func (g *grid) otherWalls() (walls []string) {
	usual := g.wall
	for code, char := range g.chars {
		if g.counts[code] < 2 || g.isEnd(byte(code)) || char == ' ' || char == g.line || strings.ContainsRune(usual, char) {
			continue
		}
		g.setWall(string(char))
		if g.floorSymbols() <= 1 {
			walls = append(walls, g.wall)
		}
	}
	g.setWall(usual)
	return walls
}

// floorSymbols counts the symbols that are neither the wall nor a path. One that stands once may mark an end.
func (g *grid) floorSymbols() (count int) {
	for code, char := range g.chars {
		if g.counts[code] > 1 && !g.isWall[code] && char != g.line && !g.isEnd(byte(code)) {
			count++
		}
	}
	return count
}

// mayBeFloor reports whether people draw floors with a usual wall where they draw walls with another symbol:
// with 1 beside 0 or * beside X, but not with # beside anything, nor with X beside a dot.
func (g *grid) mayBeFloor(usual, wall string) bool {
	isUsualFloor := strings.Contains(floors, wall)
	return usual == "1" && wall == "0" || !isUsualFloor && !strings.ContainsAny(usual, solidWalls)
}

func (g *grid) try(wall string) reading {
	const fewestToTell = 12 // tiles of floor; fewer lie together by chance
	g.setWall(wall)
	floor := g.surveyFloor()
	r := reading{wall: wall, joined: float64(floor.largestPiece) / float64(max(floor.tiles, 1))}
	isHalf := 5*floor.tiles >= 4*floor.walls && floor.tiles >= fewestToTell
	isWithinWall := g.isWalledIn() && r.joined == 1 && 3*floor.tiles >= floor.walls && floor.tiles >= fewestToTell/2
	switch {
	case wall == "" || r.joined < 0.9 || floor.areMarksApart:
		r.sense = senseless
	case isWithinWall && g.hasCorridorRound():
		r.sense = orMargin
	case isWithinWall:
		r.sense = certain
	case isHalf && floor.fillsGrid && 8*floor.squares <= floor.tiles:
		r.sense = sensible
	case floor.joinsEnds:
		r.sense = joinsEnds
	default:
		r.sense = possible
	}
	return r
}

// isNearlyNone reports whether some tiles of a border are no more than an entry and an exit take.
func isNearlyNone(tiles, border int) bool {
	const twoWideGaps = 2 * mostStretch
	return tiles <= twoWideGaps && 6*tiles <= border
}

func (g *grid) isWalledIn() bool {
	open, length := g.openOnRing(0)
	return g.wall != "" && isNearlyNone(open, length) && (open <= 2 || g.counts[' '] > 0 || strings.ContainsAny(g.wall, solidWalls))
}

// lacksOnlyBottom reports whether a grid is walled in but for its last row, as when a file is cut short.
func (g *grid) lacksOnlyBottom() bool {
	open, _ := g.openOnRing(0)
	openBelow := g.width - g.isWall.countIn(g.last().symbols)
	return open-openBelow <= 1
}

// hasCorridorRound reports whether floor runs all along the outer wall, as it does if that is really a margin.
func (g *grid) hasCorridorRound() bool {
	open, length := g.openOnRing(1)
	return length-open <= 2
}

// openOnRing counts the symbols that are no wall, and all of them, at some distance from the grid's edge.
func (g *grid) openOnRing(ring int) (open, length int) {
	for x, y := range picture.Border(g.width-2*ring, len(g.rows)-2*ring) {
		length++
		if !g.isWall[g.rows[y+ring].at(x+ring)] {
			open++
		}
	}
	return open, length
}
