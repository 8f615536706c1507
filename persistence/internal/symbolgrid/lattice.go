package symbolgrid

import (
	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

// mostStretch is how many characters may make one block, as a character is higher than it is wide.
const mostStretch = 3

// readLattice reads a grid of 2M+1 by 2N+1 blocks as cells. It reports false for any other grid.
func (g *grid) readLattice(result *parsed.Result, solved *grid) (isLattice bool, err error) {
	for stretch := 1; stretch <= mostStretch; stretch++ {
		blocks := g.width / stretch
		if g.width%stretch != 0 || blocks%2 == 0 || blocks < fewestSide {
			continue
		}
		fitting := g.rowsOnLattice(stretch)
		if fitting == len(g.rows) && fitting%2 == 1 {
			return true, g.readCells(result, solved, stretch)
		}
		if g.breaksOff(fitting, blocks) {
			return true, parsed.ErrorAt(g.last().line(),
				"the picture breaks off here; it needs a bottom wall, or --tiles to be read as a tile map")
		}
	}
	return false, nil
}

// breaksOff reports whether a grid is a lattice as far as it goes.
func (g *grid) breaksOff(fitting, blocks int) bool {
	const fewestToTell = 4
	endsInHalfRow := fitting == len(g.rows)-1 && len(g.last().symbols) < g.width-1
	isTelling := len(g.rows) >= fewestToTell && blocks >= fewestToTell && g.isBorder(g.rows[0])
	return isTelling && (fitting == len(g.rows) || endsInHalfRow)
}

// rowsOnLattice counts the rows, from the top, that have all their posts or all their cells clear.
func (g *grid) rowsOnLattice(stretch int) int {
	for y, r := range g.rows {
		isPostRow := y%2 == 0
		for x := y % 2 * stretch; x < g.width; x += 2 * stretch {
			if g.isWall[r.at(x)] != isPostRow {
				return y
			}
		}
		for x := 0; stretch > 1 && x < g.width; x++ {
			if g.isWall[r.at(x)] != g.isWall[r.at(x-x%stretch)] {
				return y
			}
		}
	}
	return len(g.rows)
}

func (g *grid) readCells(result *parsed.Result, solved *grid, stretch int) error {
	width, height := g.width/stretch, len(g.rows)
	if err := picture.CheckGridSize(width, height); err != nil {
		return parsed.ErrorAt(g.rows[0].line(), "%w", err)
	}
	m, err := g.pixels(stretch).Maze()
	if err != nil {
		return err
	}
	result.Maze = m
	result.CellLine = g.lines().BetweenWalls
	result.Describe("cells")
	g.describeSymbols(result)
	// A mark that stands in a gap counts for a cell beside it.
	g.setEnds(result, solved, func(x, y int) model.Cell {
		x = min(x/stretch, width-2)
		y = min(max(y, 1), height-2)
		return model.Cell{X: x / 2, Y: (height - 2 - y) / 2}
	})
	picture.NoteIfCutShort(result, g.rows[0].line(), g.last().line())
	picture.DescribeGaps(result)
	picture.CloseGaps(result)
	return nil
}

// pixels returns a pixel for each block. The bit is looked up, since a branch would be guessed wrong
// at every other wall.
func (g *grid) pixels(stretch int) picture.Bitmap {
	var leftmostBit [256]byte
	for code, isWall := range g.isWall {
		if isWall {
			leftmostBit[code] = 0x80
		}
	}
	pixels := picture.NewBitmap(g.width/stretch, len(g.rows))
	for y, r := range g.rows {
		bits := pixels.Bits[y*picture.Stride(pixels.Width):]
		for x := range uint(pixels.Width) {
			bits[x/8] |= leftmostBit[r.at(int(x)*stretch)] >> (x % 8)
		}
	}
	return pixels
}
