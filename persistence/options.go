package persistence

import (
	"cmp"
	"fmt"
	"image"
	"sort"

	"maze/internal/render"
	"maze/model"
)

const (
	usualCell, smallestCell, largestCell = 24, 2, 1000

	mostPixels      = 64_000_000 // in a PNG, written or read
	mostVectorCells = 4_000_000  // beyond this, viewers give up on an SVG or PDF
	longestPDFSide  = 14_400     // points; the limit of the PDF standard
)

// Options set the look of PNG, SVG and PDF, in pixels or points. A zero asks for the default.
type Options struct {
	CellSize      int // from one wall to the next: 24, or as much less as the format's limit demands
	WallThickness int // a tenth of the cell size
}

// Validate returns an error if the sizes leave no maze to see.
func (o Options) Validate() error {
	if o.CellSize != 0 && (o.CellSize < smallestCell || o.CellSize > largestCell) {
		return fmt.Errorf("the cell size must be from %d to %d, not %d", smallestCell, largestCell, o.CellSize)
	}
	if cell := cmp.Or(o.CellSize, usualCell); o.WallThickness < 0 || o.WallThickness >= cell {
		return fmt.Errorf("the wall thickness must be from 1 to %d, below the cell size, not %d", cell-1, o.WallThickness)
	}
	return nil
}

func (o Options) wall(cell int) int { return cmp.Or(o.WallThickness, max(1, (cell+5)/10)) }

// Fits returns an error, naming a size that would work, if a maze is too large for a format.
func (o Options) Fits(format Format, rows, cols int) error {
	_, err := o.cellFor(format, rows, cols)
	return err
}

func (o Options) cellFor(format Format, rows, cols int) (int, error) {
	if err := o.Validate(); err != nil {
		return 0, err
	}
	if (format == SVG || format == PDF) && rows*cols > mostVectorCells {
		return 0, fmt.Errorf("%dx%d is %w for %s, which takes up to 2000x2000 or as many cells; pbm takes any size", rows, cols, model.ErrTooLarge, format)
	}
	fits := func(cell int) bool {
		width, height := render.FigureSize(rows, cols, cell, o.wall(cell))
		return (format != PNG || width <= mostPixels/height) && (format != PDF || max(width, height) <= longestPDFSide)
	}
	wanted, least := cmp.Or(o.CellSize, usualCell), max(smallestCell, o.WallThickness+1)
	largest := least - 1 + sort.Search(wanted-least+1, func(i int) bool { return !fits(least + i) })
	switch {
	case largest < least:
		return 0, fmt.Errorf("%dx%d is %w for %s at any cell size: about %s would work, and pbm takes any size",
			rows, cols, model.ErrTooLarge, format, largestSquare(func(side int) bool {
				width, height := render.FigureSize(side, side, least, o.wall(least))
				return width*height <= mostPixels && (format == PNG || side*side <= mostVectorCells)
			}))
	case largest < o.CellSize:
		return 0, fmt.Errorf("a cell size of %d is %w for a %s of %dx%d: %d would work", o.CellSize, model.ErrTooLarge, format, rows, cols, largest)
	}
	return largest, nil
}

func largestSquare(fits func(side int) bool) string {
	side := sort.Search(10_000, func(i int) bool { return !fits(i + 1) })
	return fmt.Sprintf("%dx%d", side, side)
}

func (o Options) figure(format Format, sheet Sheet) (*render.Figure, error) {
	cell, err := o.cellFor(format, sheet.Maze.Rows(), sheet.Maze.Cols())
	if err != nil {
		return nil, err
	}
	return sheet.figure(cell, o.wall(cell)), nil
}

// Thumbnail draws a sheet as a PNG would, scaled to about some pixels a side. It returns nil if the
// cells would be too small to draw.
func (o Options) Thumbnail(sheet Sheet, pixels int) image.Image {
	wanted := cmp.Or(o.CellSize, usualCell)
	cell := min(pixels/max(sheet.Maze.Rows(), sheet.Maze.Cols()), 4*usualCell)
	if cell < smallestCell {
		return nil
	}
	return sheet.figure(cell, min(max(1, (o.wall(wanted)*cell+wanted/2)/wanted), cell-1)).Image()
}
