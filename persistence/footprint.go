package persistence

import (
	"fmt"
	"sort"

	"maze/internal/render"
	"maze/model"
	"maze/model/grid"
)

// footprint is all that decides whether a maze fits a picture or a page.
type footprint struct {
	grid       model.Grid
	rows, cols int
	size       grid.Point // of the box around its cells
}

func footprintOf(m *model.Maze) footprint {
	return footprint{m.Grid(), m.Rows(), m.Cols(), render.BoxOf(m).Size()}
}

// wholeGrid returns the footprint of a maze without a mask. A round one ignores cols.
func wholeGrid(g model.Grid, rows, cols int) footprint {
	var layout grid.Grid = grid.Squares{Rows: rows, Cols: cols}
	switch g {
	case model.Hex:
		layout = grid.Hexagons{Rows: rows, Cols: cols}
	case model.Triangle:
		layout = grid.Triangles{Rows: rows, Cols: cols}
	case model.Round:
		layout = grid.NewRings(rows)
	}
	return footprint{g, rows, layout.RowLength(rows - 1), layout.Extent()}
}

func (f footprint) String() string {
	if f.grid == model.Round {
		return fmt.Sprintf("a maze of %d rings", f.rows)
	}
	return fmt.Sprintf("%dx%d", f.rows, f.cols)
}

// cells returns about how many cells the maze has at most.
func (f footprint) cells() int {
	if f.grid == model.Round {
		return 3 * f.rows * f.rows
	}
	return f.rows * f.cols
}

// largestThat returns the largest maze on the same grid, with as many rows as columns, that fits.
func (f footprint) largestThat(fits func(footprint) bool) footprint {
	side := sort.Search(10_000, func(i int) bool { return !fits(wholeGrid(f.grid, i+1, i+1)) })
	return wholeGrid(f.grid, max(side, 1), max(side, 1))
}
