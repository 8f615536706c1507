package cli

import (
	"slices"
	"strings"

	"maze/internal/masks"
	"maze/model"

	"github.com/spf13/pflag"
)

// shapeFlags are the flags that say what kind of maze to make, and how large.
type shapeFlags struct {
	flags *pflag.FlagSet
	spec  *model.Spec

	rings              int
	shape, image, text string
}

var maskFlags = []string{"shape", "mask", "text"}

func (f *shapeFlags) add(flags *pflag.FlagSet, spec *model.Spec) {
	f.flags, f.spec = flags, spec
	var shapes []string
	for _, shape := range model.Shapes() {
		shapes = append(shapes, shape.Name())
	}
	flags.Var(decimal(&spec.Rows, 0), "rows", "the number of rows, `M`")
	flags.Var(decimal(&spec.Cols, 0), "cols", "the number of columns, `N`")
	flags.Var(word(&spec.Grid, model.Square), "grid", "the cells: square, hex, triangle or round")
	flags.Var(decimal(&f.rings, 0), "rings", "the size of a round maze, in `R` rings")
	flags.Var(word(&f.shape, ""), "shape", "the outline's `NAME`: "+strings.Join(shapes, ", "))
	flags.StringVar(&f.image, "mask", "", "fill the dark part of an `IMAGE`: PNG, JPEG, GIF or BMP")
	flags.StringVar(&f.text, "text", "", "fill the letters of some `WORDS`")
	flags.Var(decimal(&spec.Braid, 0), "braid", "open this `PERCENT` of the dead ends into loops")
	flags.Var(decimal(&spec.Weave, 0), "weave", "on squares, tunnel under this `PERCENT` of the straight corridors")
	flags.Var(decimal(&spec.Costs, 0), "costs", "cover this `PERCENT` of the cells with mud and water, which cost 3 and 5 to enter")
}

// given reports whether more than a size was asked for.
func (f *shapeFlags) given() bool {
	return slices.ContainsFunc(append([]string{"grid", "rings", "braid", "weave", "costs"}, maskFlags...), f.flags.Changed)
}

// settle gives the spec its grid, its mask and its size.
func (f *shapeFlags) settle() error {
	if f.flags.Changed("rings") && !f.flags.Changed("grid") {
		f.spec.Grid = model.Round
	}
	if err := usage(f.spec.Grid.Validate()); err != nil {
		return err
	}
	if err := f.settleMask(); err != nil {
		return err
	}
	if f.spec.Grid == model.Round {
		return f.settleRings()
	}
	return f.settleRowsAndCols()
}

func (f *shapeFlags) settleMask() (err error) {
	chosen := slices.DeleteFunc(slices.Clone(maskFlags), func(name string) bool { return !f.flags.Changed(name) })
	switch {
	case len(chosen) > 1:
		return usagef("--%s cannot go with --%s: a maze has one outline", chosen[0], chosen[1])
	case f.flags.Changed("shape"):
		f.spec.Mask, err = model.ShapeNamed(f.shape)
		return usage(err)
	case f.flags.Changed("text"):
		f.spec.Mask, err = masks.Text(f.text)
		return usage(err)
	case f.flags.Changed("mask"):
		f.spec.Mask, err = masks.Image(f.image)
	}
	return err
}

func (f *shapeFlags) settleRings() error {
	switch {
	case f.flags.Changed("rows") || f.flags.Changed("cols"):
		return usagef("a round maze has its size from --rings, not from --rows and --cols")
	case f.flags.Changed("rings"):
		f.spec.Rows = f.rings
	case f.spec.Mask == nil:
		return usagef("--rings is needed")
	default:
		f.spec.Rows, _ = masks.UsualSize(model.Round, f.spec.Mask)
	}
	return nil
}

// settleRowsAndCols lets a mask's proportions supply what is not given.
func (f *shapeFlags) settleRowsAndCols() error {
	spec := f.spec
	hasRows, hasCols := f.flags.Changed("rows"), f.flags.Changed("cols")
	switch {
	case f.flags.Changed("rings"):
		return usagef("--rings is for --grid round; a %s grid takes --rows and --cols", spec.Grid)
	case hasRows && hasCols:
		return nil
	case spec.Mask == nil:
		return usagef("--rows and --cols are needed")
	}
	rows, cols := masks.UsualSize(spec.Grid, spec.Mask)
	switch {
	case hasRows:
		spec.Cols = scaled(spec.Rows, cols, rows)
	case hasCols:
		spec.Rows = scaled(spec.Cols, rows, cols)
	default:
		spec.Rows, spec.Cols = rows, cols
	}
	return nil
}

// scaled returns side times a fraction, rounded up. A side that no maze has is left for Validate to refuse.
func scaled(side, numerator, denominator int) int {
	possible := int64(min(max(side, 1), model.MaxShapedCells))
	return int((possible*int64(numerator) + int64(denominator) - 1) / int64(denominator))
}
