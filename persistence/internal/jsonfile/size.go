package jsonfile

import (
	"strings"

	"maze/model"
	"maze/persistence/internal/parsed"
)

// checkVersion lets a newer file be shown, as most of it is likely to mean the same.
func (b *builder) checkVersion() {
	if b.version > version {
		b.result.Note(model.CodeHeader, b.lines["version"],
			"the file has version %d of the format, and this program knows only up to version %d; a newer Maze Workbench will read it",
			b.version, version)
	}
}

// chooseGrid takes a file that names none for squares.
func (b *builder) chooseGrid() (model.Grid, error) {
	grid := model.Grid(strings.ToLower(b.grid))
	if err := grid.Validate(); err != nil {
		return "", parsed.ErrorAt(b.lines["grid"], "%w", err)
	}
	if grid == "" {
		b.result.Note(model.CodeHeader, b.lines["grid"], `the file names no "grid", so it is read as squares`)
	}
	return grid, nil
}

// chooseSize believes the cells where they need more room than the file says, unless a stray one needs
// far more. A size that is larger than the cells need is no fault, since a mask may leave a margin.
func (b *builder) chooseSize(grid model.Grid) (rows, cols int, err error) {
	line := b.lines["rows"]
	rows, cols = b.extent()
	isRound := grid == model.Round
	isGiven := b.rows > 0 && (isRound || b.cols > 0)
	if !isGiven {
		b.result.Note(model.CodeHeader, line, `"rows" and "cols" must each be at least 1; the cells need %d and %d`, rows, cols)
		return rows, cols, checkSize(grid, rows, cols, line)
	}
	if err := checkSize(grid, b.rows, b.cols, line); err != nil {
		return 0, 0, err
	}
	needsMore := rows > b.rows || cols > b.cols && !isRound
	const mostGrowth = 4
	isPlausible := grid.CheckSize(rows, cols) == nil && rows*cols <= mostGrowth*len(b.cells)
	if !needsMore || !isPlausible {
		return b.rows, b.cols, nil
	}
	b.result.Note(model.CodeHeader, line, `"rows" is %d and "cols" is %d, but the cells need %d and %d`, b.rows, b.cols, rows, cols)
	return rows, cols, nil
}

func checkSize(grid model.Grid, rows, cols, line int) error {
	if grid != model.Round && cols > 0 && rows > model.MaxShapedCells/cols {
		return parsed.ErrorAt(line, "%dx%d is %w: as json, a maze has at most 4,000,000 cells", rows, cols, model.ErrTooLarge)
	}
	if err := grid.CheckSize(rows, cols); err != nil {
		return parsed.ErrorAt(line, "%w", err)
	}
	return nil
}

// extent returns the smallest size that holds every cell.
func (b *builder) extent() (rows, cols int) {
	for _, list := range [][]item{b.cells, b.missing} {
		for _, cell := range list {
			rows = max(rows, cell.first().Y+1)
			cols = max(cols, cell.first().X+1)
		}
	}
	return rows, cols
}
