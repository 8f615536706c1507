package cli

import (
	"cmp"
	"context"
	"path/filepath"

	"maze/internal/words"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
)

type solveFlags struct {
	endFlags
	reading persistence.ReadOptions
	solver  model.Solver
	output  string
	force   bool
}

func (p *Program) solveCommand() *cobra.Command {
	var f solveFlags
	command := &cobra.Command{
		Use:   "solve FILE",
		Short: "Find the path between two cells, and write its path file",
		Long: "Find the path between two cells of a maze in any format, and write its path\nfile beside it. " +
			"x is the column and y the row, from 0,0 at the bottom left.\n" +
			"In a round maze, y is the ring and x the place in it." + choices("Solvers", model.Solvers()),
		Example: "  maze solve maze_1.txt\n  maze solve maze_1.txt --entry 3,0 --exit 31,7 --solver queue -o -",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("solver") && f.solver.Validate() != nil {
				return usage(f.solver.Validate())
			}
			var outcome string
			err := p.work("Solving", func(ctx context.Context) (err error) {
				outcome, err = p.solve(ctx, args[0], &f)
				return err
			})
			if err != nil || f.output == stdio {
				return err
			}
			return p.reportf("%s: %s", f.output, outcome)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	f.add(flags)
	flags.Var(word(&f.solver, ""), "solver", "the solver (default: queue, or dijkstra where there are costs)")
	addReadingFlags(flags, &f.reading)
	flags.StringVarP(&f.output, "output", "o", "", "the path `FILE`, or - for standard output")
	flags.BoolVar(&f.force, "force", false, "replace an existing file")
	return command
}

// solve writes the path, and sums it up.
func (p *Program) solve(ctx context.Context, file string, f *solveFlags) (outcome string, err error) {
	document, err := p.readMaze(progress.Part(ctx, 0, 0.5), file, f.reading)
	if err != nil {
		return "", err
	}
	ends, err := p.endsIn(document, file, f.endFlags)
	if err != nil {
		return "", err
	}
	if file == stdio {
		f.output = cmp.Or(f.output, stdio)
	}
	f.output = cmp.Or(f.output, filepath.Join(filepath.Dir(file), persistence.PathName(file, ends)))

	// The maze is checked meanwhile, on another core.
	var checking errgroup.Group
	var diagnosis model.Diagnosis
	checking.Go(func() (err error) {
		diagnosis, err = document.Check(progress.Silent(ctx))
		return err
	})
	solver := cmp.Or(f.solver, document.Maze.BestSolver())
	solution, err := model.Solve(progress.Part(ctx, 0.5, 0.9), document.Maze, solver, ends.Entry, ends.Exit, nil)
	if err := checking.Wait(); err != nil {
		return "", err
	}
	p.warnOf(file, diagnosis.Findings)
	if err != nil {
		return "", err
	}
	return words.Path(document.Maze, solution.Path), p.savePath(progress.Part(ctx, 0.9, 1), f.output, f.force, solution.Path)
}

// endsIn takes each end from the flags, or else from the file, and says if it had to choose one.
func (p *Program) endsIn(document *persistence.Document, file string, given endFlags) (model.Ends, error) {
	known := given.or(document)
	ends, err := known.orUsual(document.Maze)
	switch {
	case err != nil:
	case !known.given():
		p.sayf("maze: %s marks no ends, so we chose %v and %v; --entry and --exit give others", file, ends.Entry, ends.Exit)
	case known.entry == nil:
		p.sayf("maze: %s marks no entry, so we chose %v; --entry gives another", file, ends.Entry)
	case known.exit == nil:
		p.sayf("maze: %s marks no exit, so we chose %v; --exit gives another", file, ends.Exit)
	}
	return ends, err
}
