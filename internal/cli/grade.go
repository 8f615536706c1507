package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/course/roster"
	"maze/internal/words"
	"maze/model/progress"

	"github.com/spf13/cobra"
)

type gradeFlags struct {
	suiteFlags
	folder                  string
	roster, column, starter string
	force, add, replace     bool
	unconfined              bool
}

func (p *Program) gradeCommand() *cobra.Command {
	var f gradeFlags
	command := &cobra.Command{
		Use:   "grade FOLDER|ARCHIVE -o FOLDER",
		Short: "Test a whole class's programs, and write marks and feedback",
		Long: `Test every program in a course platform's download, or in a folder of students'
folders. Write index.html, marks.csv, marks.xlsx, report.json, feedback.zip,
similar.html and, given a roster, gradebook.csv.
Grading into the same folder again tests only what has changed, by the same suite
unless another is named. A download that would drop or replace other marks is refused.`,
		Example: "  maze grade submissions.zip -o marks\n  maze grade submissions.zip -o marks --roster worksheet.csv\n  maze grade late.zip -o marks --add\n  maze grade p3/ -o marks --course ecs60",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return p.grade(args[0], f) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.folder, "output", "o", "", "the `FOLDER` for the reports")
	f.suiteFlags.add(flags)
	flags.BoolVar(&f.add, "add", false, "the download has more students, or newer work, for the class in the folder")
	flags.BoolVar(&f.replace, "replace", false, "the download takes the place of that class, whose marks are put aside")
	flags.StringVar(&f.roster, "roster", "", "Moodle's grading worksheet or Canvas's gradebook: a CSV `FILE` to fill in, as gradebook.csv")
	flags.StringVar(&f.column, "column", "", "the `ASSIGNMENT` that takes the marks, where the gradebook has several")
	flags.StringVar(&f.starter, "starter", "", "a `FOLDER` with the code that everybody was given, which does not count as likeness")
	flags.BoolVar(&f.unconfined, "unconfined", false, unconfinedHelp)
	flags.BoolVar(&f.force, "force", false, "replace reports that have been changed since they were written")
	return command
}

func (f gradeFlags) merge() gradebook.Merge {
	switch {
	case f.add:
		return gradebook.Add
	case f.replace:
		return gradebook.Replace
	}
	return gradebook.SameClass
}

func (f gradeFlags) extras(ctx context.Context) (extras gradebook.Extras, err error) {
	if f.roster != "" {
		extras.Roster, err = roster.ReadFile(f.roster, f.column)
	}
	_, needsColumn := errors.AsType[*roster.ColumnError](err)
	if needsColumn {
		return extras, fmt.Errorf("%w. Name it with --column", err)
	}
	if err == nil && f.starter != "" {
		extras.Starter, err = course.ReadStarter(ctx, f.starter)
	}
	return extras, err
}

// suiteOfClass is the suite that the flags name, or else the one that the class was last marked by.
func (p *Program) suiteOfClass(f gradeFlags) (*assignment.Suite, error) {
	if f.suiteFlags != (suiteFlags{}) {
		return p.suite(f.suiteFlags)
	}
	book, err := gradebook.Open(f.folder)
	if err != nil {
		return nil, err
	}
	course, file, err := book.Suite()
	if err != nil {
		return nil, fmt.Errorf("%s: %w, with --suite or --course", f.folder, err)
	}
	return p.suite(suiteFlags{course, file})
}

func (p *Program) grade(path string, f gradeFlags) error {
	if f.folder == "" || f.folder == stdio {
		return usagef("-o is needed: a folder for the reports")
	}
	if f.add && f.replace {
		return usagef("--add and --replace cannot go together")
	}
	if f.column != "" && f.roster == "" {
		return usagef("--column needs --roster")
	}
	cases, err := p.suiteOfClass(f)
	if err != nil {
		return err
	}
	if !f.replace || !gradebook.Exists(f.folder) { // reports that are put aside are not lost
		err = report.CanSaveClass(f.folder, f.force)
		if err != nil {
			return err
		}
	}

	var class results.Class
	known := -1 // how many results were there from an earlier time
	countKnown := func(first results.Class) {
		if known < 0 {
			known = first.Tested()
		}
	}
	how := course.Grading{Download: path, Folder: f.folder, Suite: cases, Merge: f.merge(), AllowsUnconfined: f.unconfined, Update: countKnown}
	err = p.work("Grading", func(ctx context.Context) error {
		return p.tidily(func() (err error) {
			how.Extras, err = f.extras(ctx)
			if err != nil {
				return err
			}
			class, err = course.Grade(progress.Part(ctx, 0, 0.98), how)
			if err != nil {
				return err
			}
			return report.SaveClass(progress.Part(ctx, 0.98, 1), f.folder, class, f.force)
		})
	})
	if errors.Is(err, context.Canceled) {
		p.sayf("maze: the results so far are kept; the same command, without --replace, goes on from there")
	}
	_, isConflict := errors.AsType[*gradebook.ConflictError](err)
	if isConflict {
		return fmt.Errorf("%w. Use --add if it has more students or newer work for that class, --replace to put those marks aside, or another folder", err)
	}
	if err != nil {
		return withWayPastRefusal(err)
	}
	err = report.ClassSummary(p.Out, class)
	if err != nil {
		return err
	}
	index := words.Printable(filepath.Join(f.folder, "index.html"))
	return p.print(fmt.Sprintf("\nTested %s, and %s unchanged. Open %s\n", words.Count(class.Tested()-known, "student"), words.Number(known), index))
}
