package cli

import (
	"context"
	"path/filepath"

	"maze/internal/course/assignment"
	"maze/internal/course/check"
	"maze/internal/course/notation"
	"maze/internal/course/report"
	"maze/internal/disk"
	"maze/persistence"

	"github.com/spf13/cobra"
)

type checkFlags struct {
	format             string
	strict, allowLoops bool
	course             assignment.Course
	reading            persistence.ReadOptions
}

func (p *Program) checkCommand() *cobra.Command {
	var f checkFlags
	command := &cobra.Command{
		Use:   "check FILE|FOLDER...",
		Short: "Say what is wrong with maze and path files",
		Long: `Say what is wrong with maze and path files. In a folder, every maze, picture of
a maze and path file is checked, at any depth. The exit status is 1 if a file or
a student has an error.`,
		Example: "  maze check maze_1.txt\n  maze check submissions/ --format csv > report.csv",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, targets []string) error { return p.check(targets, f) },
	}
	command.Flags().Var(word(&f.format, "text"), "format", "text, json or csv")
	command.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	command.Flags().Var(word(&f.course, ""), "course", "one that 'maze suite --list' names; cs300 passes over the pictures in folders")
	command.Flags().BoolVar(&f.allowLoops, "allow-loops", false, "count no loop as a fault")
	addReadingFlags(command.Flags(), &f.reading)
	return command
}

func (p *Program) check(targets []string, f checkFlags) error {
	write := report.Writers[f.format]
	if write == nil {
		return usagef("unknown format %q: choose text, json or csv", f.format)
	}
	scope := check.Scope{Pictures: true}
	if f.course != "" {
		suite, err := assignment.BuiltIn(f.course)
		if err != nil {
			return usage(err)
		}
		scope.Pictures = suite.Cases[0].Maze.Kind != notation.Cells
	}
	names := make([]string, len(targets))
	for i, target := range targets {
		names[i] = disk.Name(target)
	}
	files := disk.FS{Stdin: p.In, Pipes: names}

	var graded check.Report
	err := p.work("Checking", func(ctx context.Context) error {
		listing, err := check.NewLister(files, names, scope).List(ctx)
		if err != nil {
			return err
		}
		checker := check.NewChecker(files).WithLoopsAllowed(f.allowLoops)
		graded, err = checker.WithReadings(func(string) persistence.ReadOptions { return f.reading }).Check(ctx, listing)
		return err
	})
	if err != nil {
		return err
	}
	p.sayWhatHasNoFiles(graded)
	err = write(p.Out, graded)
	if err != nil {
		return err
	}

	summary := graded.Summary()
	hasError := summary.Failed > 0 || len(graded.Empty) > 0
	hasFinding := summary.Warnings > 0 || summary.StudentFindings > 0
	if hasError || (f.strict && hasFinding) {
		return errReported
	}
	return nil
}

// sayWhatHasNoFiles is for whoever has sent the report to a file, and would not see that it lacks a student.
func (p *Program) sayWhatHasNoFiles(graded check.Report) {
	for _, empty := range graded.Empty {
		hint := ""
		if empty.Picture != "" {
			hint = "; to check a picture such as " + filepath.FromSlash(empty.Picture) + ", name it or leave out --course"
		}
		p.sayf("maze: no maze or path files in %s%s", filepath.FromSlash(empty.Folder), hint)
	}
}
