package cli

import (
	"context"
	"errors"
	"path/filepath"

	"maze/internal/marks"
	"maze/internal/report"
	"maze/internal/tester"
	"maze/internal/words"
	"maze/model/progress"

	"github.com/spf13/cobra"
)

type gradeFlags struct {
	suiteFlags
	folder string
	force  bool
}

func (p *Program) gradeCommand() *cobra.Command {
	var f gradeFlags
	command := &cobra.Command{
		Use:   "grade FOLDER|ARCHIVE -o FOLDER",
		Short: "Test a whole class's programs, and write marks and feedback",
		Long: `Test every program in Moodle's or Canvas's download, or in a folder of students'
folders. Write index.html, marks.csv, marks.xlsx, report.json and feedback.zip.
Grading into the same folder again tests only what has changed.`,
		Example: "  maze grade submissions.zip -o marks\n  maze grade p3/ -o marks --course ecs60",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return p.grade(args[0], f) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.folder, "output", "o", "", "the `FOLDER` for the reports")
	f.add(flags)
	flags.BoolVar(&f.force, "force", false, "replace reports that have been changed since they were written")
	return command
}

func (p *Program) grade(path string, f gradeFlags) error {
	if f.folder == "" || f.folder == stdio {
		return usagef("-o is needed: a folder for the reports")
	}
	cases, err := f.suite()
	if err != nil {
		return err
	}
	err = report.CanSaveClass(f.folder, f.force)
	if err != nil {
		return err
	}

	var class marks.Class
	known := -1 // how many results were there from an earlier time
	countKnown := func(first marks.Class) {
		if known < 0 {
			known = first.Tested()
		}
	}
	err = p.work("Grading", func(ctx context.Context) error {
		return p.tidily(func() (err error) {
			class, err = tester.Grade(progress.Part(ctx, 0, 0.98), path, f.folder, cases, countKnown)
			if err != nil {
				return err
			}
			return report.SaveClass(progress.Part(ctx, 0.98, 1), f.folder, class, f.force)
		})
	})
	if errors.Is(err, context.Canceled) {
		p.sayf("maze: the results so far are kept; the same command goes on from there")
	}
	if err != nil {
		return err
	}
	err = report.ClassSummary(p.Out, class)
	if err != nil {
		return err
	}
	index := words.Printable(filepath.Join(f.folder, "index.html"))
	return p.printf("\nTested %s, and %s unchanged. Open %s\n", words.Count(len(class.Students)-known, "student"), words.Number(known), index)
}
