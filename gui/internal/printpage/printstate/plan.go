package printstate

import (
	"errors"
	"fmt"

	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/puzzle"
)

// plan is what a form asks for.
type plan struct {
	isPoster  bool
	isOfShown bool // the poster is of the maze on show
	settings  book.Settings
	sheet     string
	recipe    recipe
}

// recipe is all that the new puzzles depend on. Unlike a puzzle.Series, it can be compared.
type recipe struct {
	count            int
	easiest, hardest puzzle.Size
	shapes           string
	seed             int64
	proportion       float64
}

func (r recipe) series() puzzle.Series {
	return puzzle.Series{
		Count: r.count, From: r.easiest, To: r.hardest,
		Shapes: SplitShapes(r.shapes), Seed: r.seed, Proportion: r.proportion,
	}
}

// onAnyPaper is the recipe without what the paper adds.
func (r recipe) onAnyPaper() recipe {
	r.proportion = 0
	return r
}

// readAs reads only the fields that a poster, or else a book, has.
func (f Form) readAs(isPoster bool) (plan, Problems) {
	r := formReader{f.as(isPoster), Problems{}}
	p := plan{isPoster: isPoster, settings: r.commonSettings()}
	if isPoster {
		r.readPoster(&p)
	} else {
		r.readBook(&p)
	}
	if len(r.problems) > 0 {
		return p, r.problems
	}
	p.note(r.problems, p.pages().Validate())
	if len(r.problems) == 0 {
		p.recipe.proportion = p.pages().Proportion()
	}
	return p, r.problems
}

func (r formReader) commonSettings() book.Settings {
	s := book.Defaults()
	s.Title, s.Start, s.Finish = r.text(Title), r.text(Start), r.text(Finish)
	s.Margin, s.Wall = r.length(Margin), r.length(Wall)
	s.Landscape, s.BlackOnly = r.tick(Landscape), r.tick(BlackOnly)
	s.Pictures = art.Pair(r.text(Pictures))
	return s
}

func (r formReader) readBook(p *plan) {
	s := &p.settings
	s.Paper, s.Gutter = r.text(Paper), r.length(Gutter)
	s.PerPage, s.AnswersPerPage = r.number(PerPage), r.number(AnswersPerPage)
	s.Cover, s.PageNumbers = r.tick(Cover), r.tick(PageNumbers)
	s.Subtitle, s.Caption, s.Answers = r.text(Subtitle), r.text(Caption), r.text(Answers)
	s.Author, s.Copyright, s.Instructions = r.text(Author), r.text(Copyright), r.text(Instructions)
	s.OnDemand, s.BlankBacks, s.CoverDesign = r.tick(OnDemand), r.tick(BlankBacks), book.Design(r.text(CoverDesign))
	p.recipe = recipe{count: r.number(Count), easiest: r.size(Easiest), hardest: r.size(Hardest), shapes: r.shapes(Shapes), seed: r.seed()}
}

func (r formReader) readPoster(p *plan) {
	p.settings.Paper, p.sheet = r.text(PosterPaper), r.text(Sheet)
	p.isOfShown = r.tick(PosterOfShown)
	if !p.isOfShown {
		size := r.size(PosterSize)
		p.recipe = recipe{count: 1, easiest: size, hardest: size, shapes: r.shapes(PosterShape), seed: r.seed()}
	}
}

func (p plan) poster() book.Poster { return book.Poster{Settings: p.settings, Sheet: p.sheet} }

// pageSettings are a book's or a poster's.
type pageSettings interface {
	Validate() error
	Proportion() float64
}

func (p plan) pages() pageSettings {
	if p.isPoster {
		return p.poster()
	}
	return p.settings
}

func (p plan) layOut(puzzles []puzzle.Puzzle) (*book.Book, error) {
	if p.isPoster {
		return book.NewPoster(p.poster(), puzzles[0])
	}
	return book.New(p.settings, puzzles)
}

// posterFields are those that a poster has in place of a book's.
var posterFields = map[Field]Field{Paper: PosterPaper, Count: PosterSize, Easiest: PosterSize, Hardest: PosterSize, Shapes: PosterShape}

// note puts an error of package book or puzzle at its field. One that names none goes to the paper.
func (p plan) note(problems Problems, err error) {
	if err == nil {
		return
	}
	field := Paper
	var atField puzzle.FieldError
	if errors.As(err, &atField) {
		err = atField.Err
		_, isSetting := Defaults()[Field(atField.Field)]
		if isSetting {
			field = Field(atField.Field)
		}
	}
	if p.isPoster && posterFields[field] != "" {
		field = posterFields[field]
	}
	problems[field] = err
}

// blameSize moves a layout's call for larger paper to the size, if the user has raised that.
func (p plan) blameSize(err error) error {
	var atField puzzle.FieldError
	wantsLargerPaper := errors.As(err, &atField) && Field(atField.Field) == Paper
	if !wantsLargerPaper || !p.isPoster || p.isOfShown {
		return err
	}
	usualPlan, _ := Defaults().readAs(p.isPoster)
	size, usual := p.recipe.hardest, usualPlan.recipe.hardest
	if size.Rows <= usual.Rows && size.Cols <= usual.Cols {
		return err
	}
	return puzzle.FieldError{Field: string(Hardest), Err: fmt.Errorf("%w paper, or a smaller size", atField.Err)}
}

// Uses reports whether a field matters, given the others.
func (f Form) Uses(field Field) bool {
	isPoster := f.IsTicked(IsPoster)
	switch field {
	case Count, Easiest, Hardest, Shapes, Paper, Gutter, PerPage, AnswersPerPage, PageNumbers, OnDemand, BlankBacks,
		Subtitle, Author, Copyright, Instructions, Caption, Answers, CoverDesign:
		return !isPoster
	case Cover:
		return !isPoster && !f.IsTicked(OnDemand)
	case PosterOfShown, PosterPaper, Sheet:
		return isPoster
	case PosterSize, PosterShape:
		return isPoster && !f.IsTicked(PosterOfShown)
	}
	return true
}
