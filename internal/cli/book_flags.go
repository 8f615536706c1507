package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/mazebook"
	"maze/internal/book/puzzle"
	"maze/internal/masks"
	"maze/persistence"

	"github.com/spf13/pflag"
)

type bookFlags struct {
	flags    *pflag.FlagSet
	series   puzzle.Series
	settings book.Settings

	shapes, posterSize, tile    string
	images                      [2]string
	output, document, wrapCover string
	page                        int
	fill, force                 bool
}

// layout is the settings of a book or of a poster.
type layout interface {
	Validate() error
	Proportion() float64
}

// bookFlagOfField names the flag behind each field of a puzzle.FieldError.
var bookFlagOfField = map[string]string{
	"Count": "count", "From": "from", "To": "to", "Shapes": "shapes",
	"Title": "title", "Subtitle": "subtitle", "Paper": "paper", "Margin": "margin", "Gutter": "gutter", "Wall": "wall",
	"PerPage": "per-page", "AnswersPerPage": "answers-per-page", "Caption": "caption",
	"Start": "start", "Finish": "finish", "Answers": "answers", "Sheet": "tile",
	"Author": "author", "Copyright": "copyright", "Instructions": "instructions", "CoverDesign": "cover-design", "Pictures": "pictures",
}

var (
	flagsOfNewPuzzles = []string{"count", "from", "to", "fill", "shapes"}
	flagsOfBooksAlone = []string{
		"count", "paper", "per-page", "answers-per-page", "gutter", "cover", "page-numbers", "subtitle", "caption", "answers",
		"author", "copyright", "instructions", "cover-design", "on-demand", "blank-backs", "save", "wrap-cover",
	}
	flagsOfOutput = []string{"output", "force", "save", "wrap-cover", "page"}
)

func (f *bookFlags) add(flags *pflag.FlagSet) {
	f.flags = flags
	f.series = puzzle.Series{From: puzzle.Size{Rows: 8, Cols: 8}, To: puzzle.Size{Rows: 30, Cols: 30}}
	f.settings = book.Defaults()
	s := &f.settings

	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "the PDF `FILE` to write, or - for standard output")
	flags.Var(decimal(&f.page, 0), "page", "write only the `N`th page, with -o as a .png or an .svg")
	flags.StringVar(&f.document, "save", "", "keep the book itself in a `FILE`.mazebook, which the window opens too")
	flags.StringVar(&f.wrapCover, "wrap-cover", "", "write the back, spine and front as a PDF `FILE`; implies --on-demand")
	flags.BoolVar(&f.force, "force", false, "replace existing files")
	flags.Var(decimal(&f.series.Count, 20), "count", "the number of new puzzles, `K`")
	flags.Var(parsedFlag[puzzle.Size]{"MxN", &f.series.From, puzzle.ParseSize}, "from", "the first puzzle's rows and columns")
	flags.Var(parsedFlag[puzzle.Size]{"MxN", &f.series.To, puzzle.ParseSize}, "to", "the last puzzle's; either alone is the size of all")
	flags.BoolVar(&f.fill, "fill", false, "keep the cells of --from and --to, but take the page's proportions")
	flags.Var(word(&f.shapes, string(puzzle.Squares)), "shapes", fmt.Sprintf("all, or a `LIST` such as heart,star from %v", puzzle.Shapes()))
	addSeedFlag(flags, &f.series.Seed, "the seed (default: a new one, which is printed)")

	flags.StringVar(&s.Paper, "paper", s.Paper, "the pages' `SIZE`: a4, a5, letter, or such as 150x200mm or 6x9in")
	flags.BoolVar(&s.Landscape, "landscape", s.Landscape, "lay the longer side level")
	flags.Var(millimetres(&s.Margin), "margin", "the blank edge of a page")
	flags.Var(millimetres(&s.Gutter), "gutter", "more margin on the side of the binding")
	flags.Var(millimetres(&s.Wall), "wall", "a wall's thickness")
	flags.Var(decimal(&s.PerPage, s.PerPage), "per-page", fmt.Sprintf("`N` puzzles a page, 1 to %d", book.MostPerPage))
	flags.Var(decimal(&s.AnswersPerPage, s.AnswersPerPage), "answers-per-page", fmt.Sprintf("`N` answers a page, 1 to %d, or 0 for none", book.MostPerPage))
	flags.BoolVar(&s.Cover, "cover", s.Cover, "begin with a cover; --cover=false leaves it out")
	flags.BoolVar(&s.PageNumbers, "page-numbers", s.PageNumbers, "number the pages; --page-numbers=false does not")
	flags.BoolVar(&s.BlackOnly, "black", s.BlackOnly, "print in pure black")
	flags.BoolVar(&s.OnDemand, "on-demand", false, "make an inside for print on demand, with the gutter for its pages")
	flags.BoolVar(&s.BlankBacks, "blank-backs", false, "leave the back of each puzzle's page blank")
	flags.Var(word(&s.CoverDesign, s.CoverDesign), "cover-design", fmt.Sprintf("the cover's `LOOK`, one of %v", book.Designs()))
	flags.Var(word(&s.Pictures, s.Pictures), "pictures", fmt.Sprintf("the `PAIR` at the ends, one of %v", art.Pairs()))
	flags.StringVar(&f.images[0], "start-image", "", "your own `IMAGE` for the start")
	flags.StringVar(&f.images[1], "finish-image", "", "your own `IMAGE` for the finish")

	flags.StringVar(&s.Title, "title", s.Title, "the title, in your own `WORDS`")
	flags.StringVar(&s.Subtitle, "subtitle", s.Subtitle, "the `WORDS` under it")
	flags.StringVar(&s.Author, "author", "", "the author's `NAME`")
	flags.StringVar(&s.Copyright, "copyright", "", "the `WORDS` on the back of the title")
	flags.StringVar(&s.Instructions, "instructions", "", "the `WORDS` of a page before the puzzles")
	flags.StringVar(&s.Caption, "caption", s.Caption, "each puzzle's `WORDS`; {number}, {level}, {name} and {size} are filled in")
	flags.StringVar(&s.Start, "start", s.Start, "the `WORDS` at the entry")
	flags.StringVar(&s.Finish, "finish", s.Finish, "the `WORDS` at the exit")
	flags.StringVar(&s.Answers, "answers", s.Answers, "the `WORDS` above the answer key")

	flags.StringVar(&f.posterSize, "poster", "", "make one maze into a poster of this `SIZE`, such as a2 or 500x700mm")
	flags.StringVar(&f.tile, "tile", "", "spread the poster over sheets of this `SIZE`")
}

func (f *bookFlags) isPoster() bool { return f.flags.Changed("poster") }

func (f *bookFlags) poster() book.Poster {
	poster := book.Poster{Settings: f.settings, Sheet: f.tile}
	poster.Settings.Paper = f.posterSize
	return poster
}

// settle fills in what was not given, and finds the mistakes in the command line.
func (f *bookFlags) settle(targets []string) error {
	if err := f.checkOutput(); err != nil {
		return err
	}
	if slices.ContainsFunc(targets, mazebook.IsNamed) {
		return f.checkForDocument(targets)
	}
	forNewPuzzles := firstGiven(f.flags, flagsOfNewPuzzles...)
	forBooks := firstGiven(f.flags, flagsOfBooksAlone...)
	switch {
	case len(targets) > 0 && forNewPuzzles != "":
		return usagef("--%s is for new puzzles, and cannot go with %s: give one or the other", forNewPuzzles, targets[0])
	case f.isPoster() && forBooks != "":
		return usagef("--%s is for a book, and cannot go with --poster: leave it out", forBooks)
	case f.flags.Changed("tile") && !f.isPoster():
		return usagef("--tile needs the poster's size: add one, such as --poster a2")
	}
	f.settings.OnDemand = f.settings.OnDemand || f.wrapCover != ""
	if err := f.readImages(); err != nil {
		return err
	}
	var pages layout = f.settings
	if f.isPoster() {
		pages = f.poster()
		f.series.Count = 1
	}
	if err := pages.Validate(); err != nil {
		return f.nameTheFlag(err)
	}
	f.settleSeries(pages)
	return f.nameTheFlag(f.series.Validate())
}

func (f *bookFlags) checkOutput() error {
	named := persistence.FormatOf(f.output)
	isPicture := named == persistence.PNG || named == persistence.SVG
	paths := slices.DeleteFunc([]string{f.output, f.document, f.wrapCover}, func(path string) bool { return path == "" })
	switch {
	case len(paths) == 0:
		return usagef("-o is needed: a file such as book.pdf, or - for standard output")
	case f.flags.Changed("page") && !isPicture:
		return usagef("--page writes a picture: -o page.png or -o page.svg would work")
	case mazebook.IsNamed(f.output) || mazebook.IsNamed(f.wrapCover):
		return usagef("a %s file is written by --save, and the pages are a PDF", mazebook.Extension)
	case named != "" && named != persistence.PDF && !f.flags.Changed("page"):
		return usagef("-o: a book is a PDF, and %s is named as a %s file: book.pdf would work, or --page for one page", f.output, named)
	case f.document != "" && !mazebook.IsNamed(f.document):
		return usagef("--save: the name must end in %s", mazebook.Extension)
	case f.output != "" && filepath.Clean(f.output) == filepath.Clean(f.wrapCover):
		return usagef("--wrap-cover needs a file of its own, or it would replace the pages")
	}
	return nil
}

// checkForDocument refuses what would be passed over, as a book's file has its own settings.
func (f *bookFlags) checkForDocument(targets []string) (err error) {
	if len(targets) > 1 {
		return usagef("a %s file is a whole book: name nothing beside it", mazebook.Extension)
	}
	f.flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains(flagsOfOutput, flag.Name) {
			err = usagef("--%s cannot go with %s, which has its own settings: change them on the Print page", flag.Name, targets[0])
		}
	})
	return err
}

func (f *bookFlags) readImages() error {
	for i, path := range f.images {
		if path == "" {
			continue
		}
		picture, err := masks.Open(path)
		if err != nil {
			return err
		}
		f.settings.Images[i] = art.Prepare(picture)
	}
	return nil
}

func (f *bookFlags) settleSeries(pages layout) {
	hasFrom, hasTo := f.flags.Changed("from"), f.flags.Changed("to")
	if hasFrom && !hasTo {
		f.series.To = f.series.From
	}
	if hasTo && !hasFrom {
		f.series.From = f.series.To
	}
	if f.fill || !hasFrom && !hasTo {
		f.series.Proportion = pages.Proportion()
	}
	for _, name := range strings.Fields(strings.ReplaceAll(f.shapes, ",", " ")) {
		if name == "all" {
			f.series.Shapes = append(f.series.Shapes, puzzle.Shapes()...)
		} else {
			f.series.Shapes = append(f.series.Shapes, puzzle.Shape(name))
		}
	}
}
