package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
)

type exportFlags struct {
	lookFlags
	ends                         endFlags
	reading                      persistence.ReadOptions
	format                       persistence.Format
	output, pathFile             string
	solve, noPath, faults, force bool
}

func (p *Program) exportCommand() *cobra.Command {
	var f exportFlags
	command := &cobra.Command{
		Use:   "export FILE... -o FILE",
		Short: "Convert a maze to another format, or several to a PDF booklet",
		Long: "Convert a maze to another format, or several to a PDF booklet with an answer\nkey. " +
			"With --entry, --exit or --solve, the shortest path is drawn." + choices("Formats", persistence.Formats()),
		Example: `  maze export maze_1.txt -o maze.png --entry 0,0 --exit 31,19
  maze export maze_1.txt -o - --format ascii
  maze export maze_1.txt maze_2.txt -o booklet.pdf --per-page 2 --title Labirentler`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, files []string) error {
			named := persistence.FormatOf(f.output)
			f.format = cmp.Or(f.format, named)
			if named != "" && named != f.format {
				p.sayf("maze: warning: %s gets the format %s, whatever its name says", f.output, f.format)
			}
			f.wantBooklet = f.wantBooklet || len(files) > 1
			// A wildcard takes in the path files beside the mazes.
			isPathFile := func(file string) bool { return persistence.ParseName(filepath.Base(file)).Ends != nil }
			mazes := slices.DeleteFunc(slices.Clone(files), isPathFile)
			if len(mazes) > 0 && len(mazes) < len(files) {
				p.sayf("maze: warning: a booklet has its own answers, and leaves out %s", words.Count(len(files)-len(mazes), "path file"))
				files = mazes
			}
			switch {
			case f.output == "":
				return usagef("-o is needed: a file, or - for standard output")
			case f.format == "":
				return usagef("%q does not say the format: add --format with one of %v", f.output, persistence.Formats())
			case f.pathFile != "" && (f.ends.given() || f.solve):
				return usagef("--path cannot go with --entry, --exit or --solve")
			}
			if err := f.settle(command.Flags(), f.format); err != nil {
				return err
			}
			if f.wantBooklet && (f.pathFile != "" || f.faults || f.noPath || slices.Contains(files, stdio)) {
				return usagef("a booklet is made from files, and takes no --path, --no-path or --faults")
			}
			return p.work("Exporting", func(ctx context.Context) error { return p.export(ctx, files, &f) })
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "the `FILE` to write, or - for standard output")
	flags.Var(word(&f.format, ""), "format", "the format (default: from the output's extension)")
	flags.StringVar(&f.pathFile, "path", "", "draw the path in this `FILE`")
	f.ends.add(flags)
	flags.BoolVar(&f.solve, "solve", false, "draw the path between the default entry and exit")
	flags.BoolVar(&f.noPath, "no-path", false, "mark the entry and exit, but leave the path out")
	flags.BoolVar(&f.faults, "faults", false, "png, svg, pdf: draw loops, cut-off regions and other faults")
	flags.BoolVar(&f.force, "force", false, "replace an existing file")
	addReadingFlags(flags, &f.reading)
	f.add(flags)
	return command
}

func (p *Program) export(ctx context.Context, files []string, f *exportFlags) error {
	if !f.wantBooklet {
		sheet, err := p.loadSheet(progress.Part(ctx, 0, 0.6), files[0], f)
		if err != nil {
			return err
		}
		if err := f.format.Holds(sheet.Maze); err != nil {
			return fmt.Errorf("%s: %w", files[0], err)
		}
		if sheet.Maze.AllowsLoops() && !sheet.Maze.IsTiles() {
			p.warnOfUnmarkedLoops(f.format)
		}
		return p.saveSheet(progress.Part(ctx, 0.6, 1), f.output, f.force, f.format, sheet, f.options)
	}
	return p.save(ctx, f.output, f.force, func(ctx context.Context, w io.Writer) error {
		return f.booklet.Write(ctx, w, len(files), func(ctx context.Context, number int) (persistence.Sheet, error) {
			return p.loadSheet(ctx, files[number-1], f)
		})
	})
}

func (p *Program) saveSheet(ctx context.Context, path string, force bool, format persistence.Format, sheet persistence.Sheet, options persistence.Options) error {
	return p.save(ctx, path, force, func(ctx context.Context, w io.Writer) error { return persistence.Write(ctx, w, format, sheet, options) })
}

// warnOfUnmarkedLoops is for a maze whose loops are meant, and that is about to be written.
func (p *Program) warnOfUnmarkedLoops(format persistence.Format) {
	if format != persistence.JSON && !format.IsDrawing() {
		p.sayf("maze: warning: the format %s cannot say that loops are meant, as json can; check it with --allow-loops", format)
	}
}

// readAndWarn reads a maze that is used even if it has faults.
func (p *Program) readAndWarn(ctx context.Context, file string, reading persistence.ReadOptions) (*persistence.Document, model.Diagnosis, error) {
	document, err := p.readMaze(progress.Part(ctx, 0, 0.7), file, reading)
	if err != nil {
		return nil, model.Diagnosis{}, err
	}
	diagnosis, err := document.Check(progress.Part(ctx, 0.7, 1))
	p.warnOf(file, diagnosis.Findings)
	return document, diagnosis, err
}

func (p *Program) loadSheet(ctx context.Context, file string, f *exportFlags) (sheet persistence.Sheet, err error) {
	document, diagnosis, err := p.readAndWarn(ctx, file, f.reading)
	if err != nil {
		return sheet, err
	}
	ctx = progress.Silent(ctx)
	sheet = document.Sheet()
	sheet.Caption = filepath.Base(file)
	switch {
	case f.pathFile != "":
		steps, err := p.read(ctx, f.pathFile, persistence.ReadOptions{})
		if err != nil {
			return sheet, err
		}
		if steps.Path == nil {
			return sheet, fmt.Errorf("%s: %w", f.pathFile, cmp.Or(steps.Err(), errors.New("this is a maze, not a path")))
		}
		wrongSteps, err := steps.CheckPath(ctx, sheet.Maze)
		if err != nil {
			return sheet, err
		}
		p.warnOf(f.pathFile, wrongSteps)
		sheet.Path, sheet.Ends, diagnosis.Findings = steps.Path, nil, append(diagnosis.Findings, wrongSteps...)
	case f.ends.given() || f.solve:
		ends, err := p.endsIn(document, file, f.ends)
		if err != nil {
			return sheet, err
		}
		solution, err := model.Solve(ctx, sheet.Maze, sheet.Maze.BestSolver(), ends.Entry, ends.Exit, nil)
		if err != nil {
			return sheet, err
		}
		sheet.Ends, sheet.Path = &ends, solution.Path
	}
	isShapedPicture := !sheet.Maze.IsRectangle() && f.format.IsDrawing()
	needsWayIn := sheet.Ends == nil && sheet.Path == nil && (f.noPath || isShapedPicture)
	if needsWayIn {
		ends, err := f.ends.or(document).orUsual(document.Maze)
		if err != nil {
			return sheet, err
		}
		sheet.Ends = &ends
	}
	if f.noPath {
		sheet = sheet.WithoutPath()
	}
	if f.faults {
		sheet.Faults = diagnosis
	}
	return sheet, nil
}
