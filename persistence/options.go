package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"sort"

	"maze/internal/render"
	"maze/model"
	"maze/persistence/internal/imagefile"
)

const (
	smallestCell = 2
	largestCell  = 1000

	mostVectorCells = 4_000_000 // beyond this, viewers give up on an SVG or PDF
	longestPDFSide  = 14_400    // points; the limit of the PDF standard

	largestThumbnail     = 8000 // pixels a side
	largestThumbnailCell = 4 * render.UsualCell
)

// Options set the look of PNG, SVG and PDF, in pixels or points. A zero asks for the default.
type Options struct {
	CellSize      int // from one wall to the next: 24, or as much less as the format's limit demands
	WallThickness int // a tenth of the cell size

	Axes        bool // x and y stand beside a grid of squares, in place of the arrows at the openings
	NodeNumbers bool // the cells are numbered as in ECS 60; the default cell size is then 48
	Distances   bool // the cells are coloured by their distance from the entry
}

// Validate returns an error if the sizes leave no maze to see.
func (o Options) Validate() error {
	cell := o.wantedCell()
	if cell < smallestCell || cell > largestCell {
		return fmt.Errorf("the cell size must be from %d to %d, not %d", smallestCell, largestCell, cell)
	}
	if o.WallThickness < 0 || o.WallThickness >= cell {
		return fmt.Errorf("the wall thickness must be from 1 to %d, below the cell size, not %d", cell-1, o.WallThickness)
	}
	return nil
}

func (o Options) wantedCell() int {
	if o.NodeNumbers {
		return cmp.Or(o.CellSize, 2*render.UsualCell)
	}
	return cmp.Or(o.CellSize, render.UsualCell)
}

func (o Options) wall(cell int) int { return cmp.Or(o.WallThickness, render.UsualWall(cell)) }

// Fits returns an error, naming a size that would work, if a maze is too large for a format.
func (o Options) Fits(format Format, rows, cols int) error {
	if err := cmp.Or(o.Validate(), model.CheckSize(rows, cols)); err != nil {
		return err
	}
	_, err := o.cellFor(format, wholeGrid(model.Square, rows, cols))
	return err
}

// FitsMaze is Fits for a maze of any shape.
func (o Options) FitsMaze(format Format, m *model.Maze) error {
	if err := checkMaze(m); err != nil {
		return err
	}
	_, err := o.cellFor(format, footprintOf(m))
	return err
}

// EnlargedTo returns options that give a small maze's picture about some length on its longer side.
// A cell size that is set stays.
func (o Options) EnlargedTo(side int, m *model.Maze) Options {
	if o.CellSize != 0 || checkMaze(m) != nil {
		return o
	}
	size := render.BoxOf(m).Size()
	cell := min(int(float64(side)/(max(size.X, size.Y)+2)), largestCell) // the margins are a cell each
	if cell > o.wantedCell() {
		o.CellSize = cell
	}
	return o
}

// PictureSize returns the width and height of a maze's PNG, SVG or PDF, or zeros if FitsMaze refuses it.
func (o Options) PictureSize(format Format, m *model.Maze) (width, height int) {
	if o.FitsMaze(format, m) != nil {
		return 0, 0
	}
	maze := footprintOf(m)
	cell, _ := o.cellFor(format, maze)
	return render.FigureSize(maze.size, cell, o.wall(cell))
}

// cellFor returns the cell size that was asked for or, by default, the largest up to the usual that fits.
func (o Options) cellFor(format Format, maze footprint) (int, error) {
	if err := o.Validate(); err != nil {
		return 0, err
	}
	isVector := format == SVG || format == PDF
	if isVector && maze.cells() > mostVectorCells {
		return 0, fmt.Errorf("%v is %w for %s, which takes up to 2000x2000 or as many cells; pbm takes any size",
			maze, model.ErrTooLarge, format)
	}
	least := max(smallestCell, o.WallThickness+1)
	fitting := sort.Search(o.wantedCell()-least+1, func(i int) bool { return !o.fitsAt(format, maze, least+i) })
	largest := least + fitting - 1
	if fitting == 0 {
		advice := maze.largestThat(func(other footprint) bool {
			return o.fitsAt(PNG, other, least) && (!isVector || other.cells() <= mostVectorCells)
		})
		return 0, fmt.Errorf("%v is %w for %s at any cell size: about %s would work, and pbm takes any size",
			maze, model.ErrTooLarge, format, advice)
	}
	if largest < o.CellSize {
		return 0, fmt.Errorf("a cell size of %d is %w for a %s of %v: %d would work",
			o.CellSize, model.ErrTooLarge, format, maze, largest)
	}
	return largest, o.checkNotes(maze, largest)
}

// checkNotes returns an error if axes or numbers were asked for, and would not show.
func (o Options) checkNotes(maze footprint, cell int) error {
	if o.Axes && maze.grid != model.Square {
		return errors.New("only a grid of squares has axes; node numbers suit every grid")
	}
	least := render.SmallestNumberedCell(maze.cells())
	if o.NodeNumbers && cell < least {
		return fmt.Errorf("node numbers need a cell size of at least %d, and this picture's is %d", least, cell)
	}
	return nil
}

// figure returns the drawing of a sheet at a size.
func (o Options) figure(ctx context.Context, sheet Sheet, cell, wall int) (*render.Figure, error) {
	figure := sheet.figure(cell, wall)
	figure.HasAxes, figure.NodeNumbers = o.Axes, o.NodeNumbers
	if !o.Distances {
		return figure, nil
	}
	ends := sheet.ends()
	if ends == nil {
		ends = new(sheet.Maze.UsualEnds())
	}
	bands, _, err := model.DistanceBands(ctx, sheet.Maze, ends.Entry)
	figure.Shading = render.Shading{Levels: bands, Ramp: render.RampDistance}
	return figure, err
}

// fitsAt reports whether a drawing with a size of cell is within its format's limit on width and height.
func (o Options) fitsAt(format Format, maze footprint, cell int) bool {
	width, height := render.FigureSize(maze.size, cell, o.wall(cell))
	switch format {
	case PNG:
		return width <= imagefile.MostPixels/height
	case PDF:
		return max(width, height) <= longestPDFSide
	default:
		return true
	}
}

// Thumbnail draws a sheet as a PNG would, scaled to about some pixels a side. It returns nil if the
// cells would be too small to draw, and for a sheet or options that Write would refuse.
func (o Options) Thumbnail(sheet Sheet, pixels int) image.Image {
	if sheet.validate() != nil || o.Validate() != nil {
		return nil
	}
	size := render.BoxOf(sheet.Maze).Size()
	longerSide := int(max(size.X, size.Y, 1))
	cell := min(min(pixels, largestThumbnail)/longerSide, largestThumbnailCell)
	if cell < smallestCell {
		return nil
	}
	wanted := o.wantedCell()
	scaledWall := (o.wall(wanted)*cell + wanted/2) / wanted
	wall := min(max(1, scaledWall), cell-1)
	figure, err := o.figure(context.Background(), sheet, cell, wall)
	if err != nil {
		return nil
	}
	return figure.Image()
}
