package symbolgrid

import (
	"math/bits"

	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

func (g *grid) tile(c model.Cell, stretch int) byte {
	return g.rows[len(g.rows)-1-c.Y].at(c.X * stretch)
}

func (g *grid) makeTiles(result *parsed.Result, stretch int) error {
	isFloor := func(c model.Cell) bool { return !g.isWall[g.tile(c, stretch)] }
	m, err := model.NewTiles(len(g.rows), g.width/stretch, isFloor)
	if err != nil {
		return parsed.ErrorAt(g.rows[0].line(), "as a tile map, %w", err)
	}
	result.Maze = m
	g.layCosts(result, stretch)
	result.CellLine = g.lines().OfRow
	if result.Reading != "" {
		result.Reading += " "
	}
	result.Reading += "tile map"
	return nil
}

// tileStretch returns how many characters make a tile: more than one if a large enough grid has all
// its walls so wide.
func (g *grid) tileStretch() int {
	const fewestToTell = 5
	for stretch := mostStretch; stretch > 1; stretch-- {
		isTelling := g.width%stretch == 0 && min(g.width/stretch, len(g.rows)) >= fewestToTell
		if isTelling && g.isStretched(stretch) {
			return stretch
		}
	}
	return 1
}

func (g *grid) isStretched(stretch int) bool {
	changes := 0
	for _, r := range g.rows {
		for x := 1; x < g.width; x++ {
			if g.isWall[r.at(x)] == g.isWall[r.at(x-1)] {
				continue
			}
			if x%stretch != 0 {
				return false
			}
			changes++
		}
	}
	return changes >= 2*len(g.rows)-2
}

// noteMissingWalls reports a tile map that would be a picture of blocks, if it had all four outer walls.
func (g *grid) noteMissingWalls(result *parsed.Result) {
	const fewestToTell = 6
	m := result.Maze
	if min(m.Rows(), m.Cols()) < fewestToTell {
		return
	}
	for _, post := range []model.Cell{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		missing := model.Left.If(post.X == 1) | model.Right.If((m.Cols()-post.X)%2 == 0)
		missing |= model.Down.If(post.Y == 1) | model.Up.If((m.Rows()-post.Y)%2 == 0)
		isOneOrTwo := missing != 0 && bits.OnesCount8(uint8(missing)) <= 2
		if isOneOrTwo && hasLattice(m, post) {
			picture.NoteMissingWall(result, g.last().line(), missing, "if this is no picture of blocks but a tile map, say so with --tiles")
			return
		}
	}
}

// hasLattice reports whether a tile map has posts and cells in turn, from a first post on, and a wall with
// two gaps at most wherever its edge is a line of posts.
func hasLattice(m *model.Maze, post model.Cell) bool {
	const mostGaps = 2
	gaps := 0
	for y := range m.Rows() {
		for x := range m.Cols() {
			isFloor := m.Contains(model.Cell{X: x, Y: y})
			isPostColumn, isPostRow := x%2 == post.X, y%2 == post.Y
			if isPostColumn == isPostRow && isFloor == isPostRow {
				return false
			}
			isOuterWall := isPostColumn && (x == 0 || x == m.Cols()-1) || isPostRow && (y == 0 || y == m.Rows()-1)
			if isOuterWall && isFloor {
				gaps++
			}
		}
	}
	return gaps <= mostGaps
}
