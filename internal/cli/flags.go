package cli

import (
	"cmp"
	"fmt"

	"maze/model"
	"maze/persistence"

	"github.com/spf13/pflag"
)

// cellFlag is a flag whose value is X,Y.
type cellFlag struct{ cell *model.Cell }

func (f *cellFlag) Type() string { return "X,Y" }

func (f *cellFlag) String() string {
	if f.cell == nil {
		return ""
	}
	return fmt.Sprintf("%d,%d", f.cell.X, f.cell.Y)
}

func (f *cellFlag) Set(text string) error {
	cell, err := persistence.ParseCell(text)
	f.cell = &cell
	return err
}

type endFlags struct{ entry, exit cellFlag }

func (f *endFlags) add(flags *pflag.FlagSet) {
	flags.Var(&f.entry, "entry", "the entry `X,Y` (default: the one the file marks, or 0,0)")
	flags.Var(&f.exit, "exit", "the exit `X,Y` (default: the one the file marks, or the top right)")
}

func (f *endFlags) given() bool { return f.entry.cell != nil || f.exit.cell != nil }

func (f *endFlags) in(document *persistence.Document) (model.Ends, error) {
	m := document.Maze
	ends := model.Ends{
		Entry: *cmp.Or(f.entry.cell, document.Entry, &model.Cell{}),
		Exit:  *cmp.Or(f.exit.cell, document.Exit, &model.Cell{X: m.Cols() - 1, Y: m.Rows() - 1}),
	}
	return ends, usage(m.CheckCell(ends.Entry), m.CheckCell(ends.Exit))
}

// lookFlags are the flags of pictures and booklets.
type lookFlags struct {
	options     persistence.Options
	booklet     persistence.Booklet
	wantBooklet bool
}

func (f *lookFlags) add(flags *pflag.FlagSet) {
	flags.IntVar(&f.options.CellSize, "cell-size", 0, "png, svg, pdf: pixels or points from wall to wall (default 24, or what fits)")
	flags.IntVar(&f.options.WallThickness, "wall-thickness", 0, "png, svg, pdf: a wall's thickness (default: a tenth of a cell)")
	flags.BoolVar(&f.wantBooklet, "booklet", false, "pdf: one booklet of puzzles, with an answer key")
	flags.StringVar(&f.booklet.Title, "title", "", "booklet: the title on each page")
	flags.StringVar((*string)(&f.booklet.Paper), "paper", string(persistence.A4), "booklet: a4 or letter")
	flags.IntVar(&f.booklet.PerPage, "per-page", 1, "booklet: 1, 2, 4 or 6 mazes a page")
}

// settle takes any of a booklet's flags as asking for one, and checks them all.
func (f *lookFlags) settle(flags *pflag.FlagSet, format persistence.Format) error {
	f.wantBooklet = f.wantBooklet || flags.Changed("title") || flags.Changed("paper") || flags.Changed("per-page")
	if err := usage(format.Validate(), f.options.Validate(), f.booklet.Validate()); err != nil {
		return err
	}
	if f.wantBooklet && format != persistence.PDF {
		return usagef("several mazes in one file, and the flags of a booklet, need the format pdf, not %s", format)
	}
	if f.options != (persistence.Options{}) && (f.wantBooklet || !format.IsDrawing()) {
		return usagef("--cell-size and --wall-thickness are for one maze as png, svg or pdf")
	}
	return nil
}
