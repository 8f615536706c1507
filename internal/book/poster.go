package book

import (
	"cmp"
	"strings"

	"maze/internal/book/puzzle"
	"maze/internal/words"
)

// Poster is the settings of one large maze under a title.
type Poster struct {
	// Settings.Paper is the poster's size. Of the others, a poster has Title, Landscape, Margin, Wall,
	// Start, Finish, BlackOnly, Pictures and Images.
	Settings Settings
	Sheet    string // the small paper to tile it over, as parsePaper reads it; empty for one whole page
}

const (
	shortestSheetSide = 100.0
	mostSheets        = 100
	mostTiledCells    = 500_000 // the walls of all the tiles are in memory at once
)

// NewPoster lays out a poster: one page, or a map and then its sheets row by row.
// A setting that cannot work with this puzzle gives a puzzle.FieldError.
func NewPoster(poster Poster, p puzzle.Puzzle) (*Book, error) {
	err := poster.Validate()
	if err != nil {
		return nil, err
	}
	if poster.isTiled() && p.Maze.Rows()*p.Maze.Cols() > mostTiledCells {
		return nil, refuse("Sheet", "one whole page", "a maze on several sheets has at most %s", words.Count(mostTiledCells, "cell"))
	}
	p.Name = poster.Settings.Title
	whole, err := New(poster.asBook(), []puzzle.Puzzle{p})
	if err != nil {
		return nil, err
	}
	if err := whole.Err(); err != nil {
		return nil, err
	}
	if !poster.isTiled() {
		return &Book{title: whole.title, paper: whole.paper, pages: whole.pages}, nil
	}
	t := poster.tiling()
	return &Book{title: whole.title, paper: t.sheet, pages: t.sheets(whole.pages[0])}, nil
}

// asBook returns the settings of a book of one page, whose puzzle has its name for a caption.
func (p Poster) asBook() Settings {
	s := p.Settings
	book := Settings{
		Title: s.Title, Paper: s.Paper, Landscape: s.Landscape, Margin: s.Margin, Wall: s.Wall,
		Start: s.Start, Finish: s.Finish, BlackOnly: s.BlackOnly, PerPage: 1,
		CoverDesign: Rainbow, Pictures: s.Pictures, Images: s.Images,
	}
	if tidy(s.Title) != "" {
		book.Caption = "{name}"
	}
	return book
}

// Proportion returns the width over the height of a maze that fills the poster, or 0 if the settings cannot work.
func (p Poster) Proportion() float64 { return p.asBook().Proportion() }

// Validate returns a puzzle.FieldError for the first setting that cannot work with any puzzle.
func (p Poster) Validate() error { return cmp.Or(p.asBook().Validate(), p.checkSheet()) }

func (p Poster) isTiled() bool { return strings.TrimSpace(p.Sheet) != "" }

// tiling is for a Sheet that can be read.
func (p Poster) tiling() tiling {
	sheet, _ := parsePaper(p.Sheet)
	return tilingOf(p.Settings.paper(), sheet)
}

func (p Poster) checkSheet() error {
	if !p.isTiled() {
		return nil
	}
	sheet, err := parsePaper(p.Sheet)
	switch {
	case err != nil:
		return puzzle.FieldError{Field: "Sheet", Err: err}
	case min(sheet.Width, sheet.Height) < shortestSheetSide:
		return refuse("Sheet", p.usualSheet(), "each side of a sheet must be at least %g mm", shortestSheetSide)
	case p.tiling().count() > mostSheets:
		return refuse("Sheet", p.usualSheet(), "a poster takes at most %d sheets, not %s", mostSheets, words.Number(p.tiling().count()))
	}
	return nil
}

// usualSheet returns the smallest paper from A4 up of which the poster takes few enough.
func (p Poster) usualSheet() string {
	for _, name := range []string{"A4", "A3", "A2", "A1"} {
		p.Sheet = name
		if p.tiling().count() <= mostSheets {
			return name
		}
	}
	return "A0"
}
