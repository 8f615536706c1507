package symbolgrid

import (
	"maze/model"
	"maze/persistence/internal/parsed"
)

func (g *grid) tile(c model.Cell) byte { return g.rows[len(g.rows)-1-c.Y].at(c.X) }

// readTiles reads a tile map with its marks.
func (g *grid) readTiles(result *parsed.Result, solved *grid) error {
	if err := g.makeTiles(result); err != nil {
		return err
	}
	g.setEnds(result, solved, func(x, y int) model.Cell { return model.Cell{X: x, Y: len(g.rows) - 1 - y} })
	if result.Entry != nil && result.Exit != nil {
		path, lineOf := g.followArrows(result.Maze, *result.Entry, *result.Exit), result.CellLine
		result.Path = path
		result.StepLine = func(step int) int { return lineOf(path[step]) }
	}
	return nil
}

func (g *grid) makeTiles(result *parsed.Result) error {
	m, err := model.NewTiles(len(g.rows), g.width, func(c model.Cell) bool { return !g.isWall[g.tile(c)] })
	if err != nil {
		return parsed.ErrorAt(g.rows[0].line(), "as a tile map, %w", err)
	}
	result.Maze = m
	result.CellLine = g.lines().OfRow
	if result.Reading != "" {
		result.Reading += " "
	}
	result.Reading += "tile map"
	g.describeSymbols(result)
	return nil
}

// followArrows returns the path that WriteTiles drew, or nil. The entry has no arrow, so the path is
// the longest that begins beside it.
func (g *grid) followArrows(m *model.Maze, entry, exit model.Cell) (longest model.Path) {
	var sideOf [256]model.Walls
	mostSteps := 1
	for side, arrow := range arrows {
		sideOf[arrow] = side
		mostSteps += g.counts[arrow]
	}
	for side := range model.AllWalls.Sides() {
		path := model.Path{entry}
		at := entry
		for side != 0 && len(path) <= mostSteps && m.CanStep(at, side) {
			at = at.Next(side)
			path = append(path, at)
			side = sideOf[g.tile(at)]
		}
		if at == exit && len(path) > max(len(longest), 2) {
			longest = path
		}
	}
	return longest
}
