package book

import (
	"math"

	"maze/internal/render"
)

const (
	sheetMargin = 12.0 // holds the marks, clear of the 5 mm that few printers reach
	tileOverlap = 10.0 // is printed on both of two neighbours, and takes the glue
)

// tiling cuts a poster into equal tiles that overlap. Each lies in the middle of a sheet.
type tiling struct {
	poster, sheet Paper
	rows, columns int
}

// tilingOf turns the sheets whichever way takes fewer.
func tilingOf(poster, sheet Paper) tiling {
	over := func(sheet Paper) tiling {
		return tiling{poster, sheet, tilesAlong(poster.Height, sheet.Height), tilesAlong(poster.Width, sheet.Width)}
	}
	asTyped, turned := over(sheet), over(Paper{sheet.Height, sheet.Width})
	if turned.count() < asTyped.count() {
		return turned
	}
	return asTyped
}

func tilesAlong(posterSide, sheetSide float64) int {
	const rounding = 1e-9
	return int(math.Ceil((posterSide-tileOverlap)/(sheetSide-2*sheetMargin-tileOverlap) - rounding))
}

func (t tiling) count() int { return t.rows * t.columns }

// step returns how far a tile's corner is from its neighbours'.
func (t tiling) step() point {
	return point{X: (t.poster.Width - tileOverlap) / float64(t.columns), Y: (t.poster.Height - tileOverlap) / float64(t.rows)}
}

// corner returns the top left of a tile on the poster.
func (t tiling) corner(row, column int) point {
	return point{X: float64(column) * t.step().X, Y: float64(row) * t.step().Y}
}

// window returns the top left and the bottom right of a tile on its sheet.
func (t tiling) window() (from, to point) {
	from.X = (t.sheet.Width - t.step().X - tileOverlap) / 2
	from.Y = (t.sheet.Height - t.step().Y - tileOverlap) / 2
	return from, point{X: t.sheet.Width - from.X, Y: t.sheet.Height - from.Y}
}

// tilesNear returns the tiles, numbered row by row, that meet the box around some points if it is widened by reach.
func (t tiling) tilesNear(reach float64, points ...point) (tiles []int) {
	near := render.BoxAround(points[0], 0, 0)
	for _, p := range points {
		near = near.Union(render.BoxAround(p, 2*reach, 2*reach))
	}
	step := t.step()
	firstRow := max(int((near.Top-tileOverlap)/step.Y), 0)
	lastRow := min(int(near.Bottom/step.Y), t.rows-1)
	firstColumn := max(int((near.Left-tileOverlap)/step.X), 0)
	lastColumn := min(int(near.Right/step.X), t.columns-1)
	for row := firstRow; row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			tiles = append(tiles, row*t.columns+column)
		}
	}
	return tiles
}
