package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
)

const bookletName = "mazes.pdf"

type generateFlags struct {
	lookFlags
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
			". The same algorithm, size and seed always give the same mazes." +
			choices("Algorithms", model.Algorithms()) + choices("Formats", persistence.Formats()),
		Example: `  maze generate --rows 20 --cols 32 --count 5
  maze generate --rows 10000 --cols 10000 --algorithm kruskal --format pbm
  maze generate --rows 15 --cols 12 --count 24 --format pdf --per-page 4 --title Mazes`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			flags, spec := command.Flags(), &f.batch.Spec
			if !flags.Changed("rows") || !flags.Changed("cols") {
				return usagef("--rows and --cols are needed")
			}
			if !flags.Changed("seed") {
				spec.Seed = persistence.NewSeed()
			}
			if err := usage(f.batch.Validate(), f.settle(flags, f.format)); err != nil {
				return err
			}
			if _, err := os.Stat(f.folder); err != nil && strings.EqualFold(filepath.Ext(f.folder), f.format.Extension()) {
				return usagef("-o takes a folder, and %s looks like a file; for one file, use -o - and redirect it", f.folder)
			}
			fits := f.options.Fits(f.format, spec.Rows, spec.Cols)
			if f.wantBooklet {
				fits = f.booklet.Fits(f.batch.Count, spec.Rows, spec.Cols)
			} else if f.folder == stdio && f.batch.Count > 1 {
				return usagef("standard output takes one maze or a booklet")
			}
			if fits != nil {
				return fits
			}
			return p.generate(&f)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(decimal(&f.batch.Spec.Rows, 0), "rows", "the number of rows, `M`")
	flags.Var(decimal(&f.batch.Spec.Cols, 0), "cols", "the number of columns, `N`")
	flags.Var(decimal(&f.batch.Count, 1), "count", "the number of mazes, `K`")
	flags.Var(decimal(&f.batch.Spec.Seed, 0), "seed", "the seed (default: a new one, which is printed)")
	flags.Var(word(&f.batch.Spec.Algorithm, model.Backtracker), "algorithm", "the generator")
	flags.Var(word(&f.format, persistence.Cells), "format", "the format")
	flags.StringVarP(&f.folder, "output", "o", ".", "the `FOLDER` to write into, or - for standard output")
	flags.BoolVar(&f.force, "force", false, "replace existing files")
	f.add(flags)
	return command
}

func (p *Program) generate(f *generateFlags) error {
	batch := f.batch
	written := filepath.Join(f.folder, batch.Names(f.format))
	job := func(ctx context.Context) error {
		return p.tidily(func() error { return batch.Save(ctx, f.folder, f.format, f.options, f.force, batch.Sheet) })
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
				return f.booklet.Write(ctx, w, batch.Count, batch.Sheet)
			})
		}
	case f.folder == stdio:
		job = func(ctx context.Context) error {
			sheet, err := batch.Sheet(progress.Part(ctx, 0, 0.5), 1)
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
	return p.printf("%s: %s, seed %d\n", written, words.Count(batch.Count, "maze"), batch.Spec.Seed)
}
