package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"maze/internal/book"
	"maze/internal/book/mazebook"
	"maze/internal/book/puzzle"
	"maze/internal/words"
	"maze/model/progress"
	"maze/persistence"

	"github.com/spf13/cobra"
)

func (p *Program) bookCommand() *cobra.Command {
	var f bookFlags
	command := &cobra.Command{
		Use:   "book (FILE|FOLDER... | FILE.mazebook | --count K --from MxN --to MxN) -o FILE",
		Short: "Make a puzzle book that runs from easy to hard, or a poster",
		Long: `Write a PDF of puzzles with an answer key: new ones from easy to hard, or those
of some files and folders. The same flags and seed always give the same book.

Without --from and --to, the mazes take the page's proportions. With them, they
have the sizes that you give, unless you add --fill. Lengths are in mm.`,
		Example: `  maze book -o book.pdf
  maze book --count 30 --from 8x8 --to 30x30 --fill --shapes all --paper 6x9in -o book.pdf
  maze book mazes/ extra.json --per-page 2 --title Labirentler -o book.pdf
  maze book --paper 6x9in --pictures mouse -o inside.pdf --wrap-cover cover.pdf --save my.mazebook
  maze book my.mazebook --page 3 -o page.png
  maze book --poster a2 --tile a4 --shapes heart -o poster.pdf`,
		RunE: func(_ *cobra.Command, targets []string) error {
			if err := f.settle(targets); err != nil {
				return err
			}
			if (f.output == stdio || f.wrapCover == stdio) && isTerminal(p.Out) {
				return usagef("a terminal cannot show a PDF: -o book.pdf would work")
			}
			return p.work("Making the book", func(ctx context.Context) error { return p.writeBook(ctx, targets, &f) })
		},
	}
	f.add(command.Flags())
	return command
}

func (p *Program) writeBook(ctx context.Context, targets []string, f *bookFlags) error {
	d, err := p.documentOf(progress.Part(ctx, 0, 0.4), targets, f)
	if err != nil {
		return err
	}
	if f.wrapCover != "" && !d.Settings.OnDemand {
		return usagef("--wrap-cover: %s is not set for print on demand, so its pages would not suit the cover: choose that on the Print page", targets[0])
	}
	pages, err := f.layOut(d)
	if err != nil {
		return f.nameTheFlag(err)
	}
	if err := p.saveTogether(progress.Part(ctx, 0.4, 1), f.force, f.filesOf(d, pages)); err != nil {
		return err
	}
	summary := fmt.Sprintf("%s of %s on %s", words.Count(len(d.Puzzles), "puzzle"), levelsOf(d.Puzzles), words.Count(pages.PageCount(), "page"))
	if len(targets) == 0 {
		summary += fmt.Sprintf(", seed %d", f.series.Seed)
	}
	if f.output == stdio || f.wrapCover == stdio {
		p.sayf("%s", summary)
		return nil
	}
	return p.reportf("%s: %s", cmp.Or(f.output, f.document, f.wrapCover), summary)
}

func (p *Program) documentOf(ctx context.Context, targets []string, f *bookFlags) (d mazebook.Document, err error) {
	d = mazebook.Document{Settings: f.settings, Series: f.series}
	switch {
	case len(targets) == 0:
		d.Puzzles, err = f.series.Make(ctx)
	case mazebook.IsNamed(targets[0]):
		d, err = mazebook.Open(ctx, targets[0])
	default:
		d.Puzzles, err = p.openPuzzles(ctx, targets)
	}
	return d, err
}

func (f *bookFlags) layOut(d mazebook.Document) (*book.Book, error) {
	if f.isPoster() && len(d.Puzzles) > 1 {
		return nil, usagef("--poster takes one maze, not %d: name one file", len(d.Puzzles))
	}
	if f.isPoster() {
		return book.NewPoster(f.poster(), d.Puzzles[0])
	}
	pages, err := book.New(d.Settings, d.Puzzles)
	if err != nil {
		return nil, err
	}
	return pages, pages.Err()
}

// filesOf lists what the flags ask for.
func (f *bookFlags) filesOf(d mazebook.Document, pages *book.Book) []persistence.File {
	writePages := pages.WritePDF
	if f.flags.Changed("page") {
		writePages = pages.PageWriter(f.page-1, persistence.FormatOf(f.output) == persistence.SVG)
	}
	files := []persistence.File{{Path: f.output, Write: writePages}, {Path: f.document, Write: d.Write}}
	if f.wrapCover != "" {
		files = append(files, persistence.File{Path: f.wrapCover, Write: pages.WrapCover().WritePDF})
	}
	return files
}

// nameTheFlag makes a setting that cannot work a mistake in the command line.
func (f *bookFlags) nameTheFlag(err error) error {
	setting, isSetting := errors.AsType[puzzle.FieldError](err)
	if !isSetting {
		return err
	}
	flag, hasFlag := bookFlagOfField[setting.Field]
	isAboutFiles := f.flags.NArg() > 0 && slices.Contains(flagsOfNewPuzzles, flag)
	if !hasFlag || isAboutFiles || mazebook.IsNamed(f.flags.Arg(0)) {
		return err
	}
	isSize := flag == "from" || flag == "to"
	switch {
	case flag == "paper" && f.isPoster():
		flag = "poster"
	case isSize && !f.flags.Changed(flag): // one size alone stands for both
		flag = cmp.Or(firstGiven(f.flags, "from", "to"), flag)
	}
	return usagef("--%s: %w", flag, err)
}

func levelsOf(puzzles []puzzle.Puzzle) string {
	stars := puzzle.Stars(puzzles)
	easiest, hardest := slices.Min(stars), slices.Max(stars)
	if easiest == hardest {
		return fmt.Sprintf("level %d", easiest)
	}
	return fmt.Sprintf("levels %d to %d", easiest, hardest)
}
