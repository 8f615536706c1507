package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"maze/internal/disk"
	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const bookletName = "mazes.pdf"

type generateFlags struct {
	lookFlags
	shape  shapeFlags
	ends   endFlags
	batch  persistence.Batch
	format persistence.Format
	folder string
	force  bool
}

func (p *Program) generateCommand() *cobra.Command {
	var f generateFlags
	command := &cobra.Command{
		Use:   "generate --rows M --cols N",
		Short: "Generate mazes into files",
		Long: "Write maze_1.txt to maze_K.txt, with the format's extension, or one booklet,\n" + bookletName +
			". The same algorithm, size and seed always give the same mazes.\n" +
			"With --shape, --mask or --text, a size that suits it is the default." +
			choices("Algorithms", model.Algorithms()) + choices("Formats", persistence.Formats()),
		Example: `  maze generate --rows 20 --cols 32 --count 5
  maze generate --rows 10000 --cols 10000 --algorithm kruskal --format pbm
  maze generate --rows 15 --cols 12 --count 24 --format pdf --per-page 4 --title Mazes
  maze generate --grid hex --shape heart --format png
  maze generate --rings 12 --braid 30
  maze generate --rows 12 --cols 20 --braid 80 --costs 30
  maze generate --text "Hello" --weave 50 --format svg`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.settle(command.Flags()); err != nil {
				return err
			}
			if err := f.checkFit(); err != nil {
				return err
			}
			if f.batch.Spec.Braid > 0 {
				p.warnOfUnmarkedLoops(f.format)
			}
			if f.batch.Spec.Costs > 0 && f.batch.Spec.Braid == 0 {
				p.sayf("maze: without loops there is one path, whatever it costs; --braid gives a choice")
			}
			return p.generate(&f)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	f.shape.add(flags, &f.batch.Spec)
	flags.Var(optionalCell(&f.ends.entry), "entry", "mark the entry `X,Y` (default: the bottom left)")
	flags.Var(optionalCell(&f.ends.exit), "exit", "mark the exit `X,Y` (default: the top right, or the middle of a round maze)")
	flags.Var(decimal(&f.batch.Count, 1), "count", "the number of mazes, `K`")
	addSeedFlag(flags, &f.batch.Spec.Seed, "the seed (default: a new one, which is printed)")
	flags.Var(word(&f.batch.Spec.Algorithm, model.Backtracker), "algorithm", "the generator")
	flags.Var(word(&f.format, ""), "format", "the format (default: cells, or json with a grid, a shape, a braid, a weave or costs)")
	flags.StringVarP(&f.folder, "output", "o", ".", "the `FOLDER` to write into, or - for standard output")
	flags.BoolVar(&f.force, "force", false, "replace existing files")
	f.add(flags)
	return command
}

// settle fills in what was not given, and finds the mistakes in the command line.
func (f *generateFlags) settle(flags *pflag.FlagSet) error {
	if err := f.shape.settle(); err != nil {
		return err
	}
	if !flags.Changed("format") {
		f.format = persistence.Cells
		if f.shape.given() {
			f.format = persistence.JSON
		}
	}
	if err := usage(f.batch.Validate(), f.lookFlags.settle(flags, f.format)); err != nil {
		return err
	}
	looksLikeFile := !disk.Exists(f.folder) && strings.EqualFold(filepath.Ext(f.folder), f.format.Extension())
	switch {
	case looksLikeFile:
		return usagef("-o takes a folder, and %s looks like a file; for one file, use -o - and redirect it", f.folder)
	case f.folder == stdio && f.batch.Count > 1 && !f.wantBooklet:
		return usagef("standard output takes one maze or a booklet")
	case f.ends.given() && (f.format == persistence.Cells || f.format == persistence.Drawer):
		return usagef("the format %s has no place for --entry and --exit: add --format json, or a picture's", f.format)
	}
	return nil
}

// checkFit refuses, before any maze is generated, what could not be written.
func (f *generateFlags) checkFit() error {
	if f.folder == stdio && !f.wantBooklet { // for files, Batch.Save sees to this
		if err := f.batch.Fits(f.format, f.options); err != nil {
			return err
		}
	}
	if !f.wantBooklet && !f.ends.given() {
		return nil
	}
	blank, err := f.batch.Spec.Blank()
	if err != nil {
		return err
	}
	if _, err := f.ends.orUsual(blank); err != nil {
		return err
	}
	if f.wantBooklet {
		return f.booklet.FitsMaze(f.batch.Count, blank)
	}
	return nil
}

// sheet generates a maze. The courses' text formats have ends only if those are asked for.
func (f *generateFlags) sheet(ctx context.Context, number int) (persistence.Sheet, error) {
	sheet, err := f.batch.Sheet(ctx, number)
	isPicture := f.format.IsDrawing() && (f.shape.given() || !f.wantBooklet) // a booklet chooses a rectangle's ends
	needsEnds := f.ends.given() || f.format == persistence.JSON || isPicture
	if err != nil || !needsEnds {
		return sheet, err
	}
	ends, err := f.ends.orUsual(sheet.Maze)
	sheet.Ends = &ends
	return sheet, err
}

func (p *Program) generate(f *generateFlags) error {
	batch := f.batch
	written := filepath.Join(f.folder, batch.Names(f.format))
	job := func(ctx context.Context) error {
		return p.tidily(func() error { return batch.Save(ctx, f.folder, f.format, f.options, f.force, f.sheet) })
	}
	switch {
	case f.wantBooklet:
		written = stdio
		if f.folder != stdio {
			written = filepath.Join(f.folder, bookletName)
			if err := os.MkdirAll(f.folder, 0o777); err != nil {
				return err
			}
		}
		job = func(ctx context.Context) error {
			return p.save(ctx, written, f.force, func(ctx context.Context, w io.Writer) error {
				return f.booklet.Write(ctx, w, batch.Count, f.sheet)
			})
		}
	case f.folder == stdio:
		job = func(ctx context.Context) error {
			sheet, err := f.sheet(progress.Part(ctx, 0, 0.5), 1)
			if err != nil {
				return err
			}
			return p.saveSheet(progress.Part(ctx, 0.5, 1), stdio, false, f.format, sheet, f.options)
		}
	}
	if err := p.work("Generating", job); err != nil {
		return err
	}
	if f.folder == stdio {
		p.sayf("seed %d", batch.Spec.Seed)
		return nil
	}
	return p.reportf("%s: %s, seed %d", written, words.Count(batch.Count, "maze"), batch.Spec.Seed)
}
