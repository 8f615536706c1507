package cli

import (
	"cmp"
	"slices"
	"strings"

	"maze/internal/learn/replay"
	"maze/internal/learn/slides"
	"maze/internal/render"
	"maze/model"
	"maze/persistence"

	"github.com/spf13/pflag"
)

const (
	mostRacers = 3
	// A slide's widths, in pixels.
	leastWidth   = 640
	mostWidth    = 3840
	usualWidth   = 1920
	mostGIFWidth = 1920 // as all frames are held until the GIF is written
	gifWidth     = 1280
)

var (
	generatorFlags = slices.Concat([]string{"rows", "cols", "grid", "rings", "braid", "weave", "costs", "seed", "algorithm"}, maskFlags)
	slideFlags     = []string{"step", "width", "code", "dark"}

	errTricksWithoutSets = usagef("--no-compression and --no-union-by-size are for a generator with disjoint sets, such as --algorithm kruskal")
)

type traceFlags struct {
	flags *pflag.FlagSet

	// What is run.
	spec        model.Spec
	shape       shapeFlags
	tricks      replay.Tricks
	file        string
	reading     persistence.ReadOptions
	solverNames []string
	solvers     []model.Solver
	ends        endFlags

	// What is written.
	format                 slides.Format
	output                 string
	step, width            int
	hasCode, isDark, force bool
}

func (f *traceFlags) add(flags *pflag.FlagSet) {
	f.flags = flags
	flags.SortFlags = false
	f.shape.add(flags, &f.spec)
	addSeedFlag(flags, &f.spec.Seed, "the seed (default: a new one, which is printed)")
	flags.Var(word(&f.spec.Algorithm, model.Backtracker), "algorithm", "the generator")
	flags.BoolVar(&f.tricks.NoCompression, "no-compression", false, "union-find without path compression")
	flags.BoolVar(&f.tricks.NoUnionBySize, "no-union-by-size", false, "union-find without union by size")
	flags.StringSliceVar(&f.solverNames, "solver", nil, "the solver's `NAME`, or two or three with commas for a race (default: that of solve)")
	f.ends.add(flags)
	addReadingFlags(flags, &f.reading)
	flags.Var(word(&f.format, ""), "format", "text, csv, gif, pdf, png or svg (default: from the output's extension, or text)")
	flags.StringVarP(&f.output, "output", "o", stdio, "the `FILE` to write, or - for standard output")
	flags.BoolVar(&f.force, "force", false, "replace an existing file")
	flags.Var(decimal(&f.step, 0), "step", "png, svg: show the moment after `K` steps (default: the end)")
	flags.Var(decimal(&f.width, 0), "width", "a slide's width in `PIXELS` (default 1920, or 1280 for gif)")
	flags.BoolVar(&f.hasCode, "code", false, "show the pseudocode on the slides")
	flags.BoolVar(&f.isDark, "dark", false, "draw the slides light on dark")
}

func (f *traceFlags) tracesGenerator() bool { return f.file == "" && len(f.solvers) == 0 }

// settle fills in what was not given, and finds the mistakes in the command line.
func (f *traceFlags) settle(args []string) error {
	if len(args) > 0 {
		f.file = args[0]
	}
	if err := cmp.Or(f.settleMaze(), f.settleSolvers(), f.settleOutput()); err != nil {
		return err
	}
	if f.tricks != (replay.Tricks{}) && !f.tracesGenerator() {
		return errTricksWithoutSets
	}
	if f.hasCode && len(f.solvers) > 1 {
		return usagef("a race has no room for --code")
	}
	return nil
}

func (f *traceFlags) settleMaze() error {
	forGenerator := firstGiven(f.flags, generatorFlags...)
	forFile := firstGiven(f.flags, "wall", "tiles")
	switch {
	case f.file != "" && forGenerator != "":
		return usagef("--%s cannot go with a file: trace solves a file, or generates a maze", forGenerator)
	case f.file != "":
		return nil
	case forGenerator == "":
		return usagef("a maze is needed: a file, or --rows and --cols")
	case forFile != "":
		return usagef("--%s says how to read a file, and none is given", forFile)
	}
	if err := f.shape.settle(); err != nil {
		return err
	}
	f.spec.Number = 1
	return usage(f.spec.Validate())
}

func (f *traceFlags) settleSolvers() error {
	for _, name := range f.solverNames {
		solver := model.Solver(strings.ToLower(strings.TrimSpace(name)))
		if err := usage(solver.Validate()); err != nil {
			return err
		}
		f.solvers = append(f.solvers, solver)
	}
	if len(f.solvers) > mostRacers {
		return usagef("a race has up to %d solvers, not %d", mostRacers, len(f.solvers))
	}
	return nil
}

func (f *traceFlags) settleOutput() error {
	f.output = cmp.Or(f.output, stdio)
	f.format = cmp.Or(f.format, slides.FormatOf(f.output), slides.Text)
	if err := usage(f.format.Validate()); err != nil {
		return err
	}
	usual, most := usualWidth, mostWidth
	if f.format == slides.GIF {
		usual, most = gifWidth, mostGIFWidth
	}
	if !f.flags.Changed("width") {
		f.width = usual
	}
	forSlides := firstGiven(f.flags, slideFlags...)
	switch {
	case f.flags.Changed("step") && !f.format.IsMoment():
		return usagef("--step is for png and svg; the format %s has the whole run", f.format)
	case forSlides != "" && f.format.IsTable():
		return usagef("--%s is for slides, and the format %s is a table", forSlides, f.format)
	case f.width < leastWidth || f.width > most:
		return usagef("--width is %d to %d for the format %s", leastWidth, most, f.format)
	}
	return nil
}

func (f *traceFlags) slide(runs replay.Timeline) slides.Slide {
	slide := slides.Slide{Runs: runs, Width: f.width, Height: f.width * 9 / 16, Palette: &render.Light, HasCode: f.hasCode}
	if f.isDark {
		slide.Palette = &render.Dark
	}
	return slide
}
