package printstate

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/puzzle"
	"maze/persistence"
)

// Field names a setting. One that is handed on to package book or puzzle has the name of its field there.
type Field string

// The fields. Users' preferences hold these names, so they never change.
const (
	IsPoster Field = "IsPoster"
	Title    Field = "Title"

	Count   Field = "Count"
	Easiest Field = "From"
	Hardest Field = "To"
	Shapes  Field = "Shapes"
	Paper   Field = "Paper"

	PosterOfShown Field = "PosterOfShown"
	PosterSize    Field = "PosterSize"
	PosterShape   Field = "PosterShape"
	PosterPaper   Field = "PosterPaper"
	Sheet         Field = "Sheet"

	Landscape      Field = "Landscape"
	Margin         Field = "Margin"
	Gutter         Field = "Gutter"
	PerPage        Field = "PerPage"
	AnswersPerPage Field = "AnswersPerPage"
	Cover          Field = "Cover"
	PageNumbers    Field = "PageNumbers"
	OnDemand       Field = "OnDemand"
	BlankBacks     Field = "BlankBacks"

	Subtitle     Field = "Subtitle"
	Author       Field = "Author"
	Copyright    Field = "Copyright"
	Instructions Field = "Instructions"
	Caption      Field = "Caption"
	Start        Field = "Start"
	Finish       Field = "Finish"
	Answers      Field = "Answers"

	Wall        Field = "Wall"
	BlackOnly   Field = "BlackOnly"
	Pictures    Field = "Pictures"
	CoverDesign Field = "CoverDesign"
	Seed        Field = "Seed"
)

// Form is the settings as they were typed. A tick is "true" or "false", and Shapes is a list with spaces.
type Form map[Field]string

// Problems says what is wrong at each field that cannot work.
type Problems map[Field]error

var usualSeries = puzzle.Series{Count: 20, From: puzzle.Size{Rows: 8, Cols: 8}, To: puzzle.Size{Rows: 28, Cols: 28}, Shapes: puzzle.Shapes()}

// Defaults returns a book for a child, with a new seed.
func Defaults() Form {
	form := Form{
		IsPoster: "false", PosterOfShown: "false", PosterSize: "50x50", PosterShape: string(puzzle.Squares), PosterPaper: "A2", Sheet: "",
	}
	settings, series := book.Defaults(), usualSeries
	settings.Pictures, series.Seed = art.Mouse, persistence.NewSeed()
	maps.Copy(form, formOf(settings, series))
	for _, field := range doubledFields {
		form[posterPrefix+field] = form[field]
	}
	return form
}

// A poster has these fields too. It keeps them under names of its own, so that making one changes no book.
var doubledFields = []Field{Title, Start, Finish, Margin, Wall, Landscape, BlackOnly, Pictures, Seed}

const posterPrefix Field = "Poster"

// keyOf returns where the form holds a field of a poster, or of a book.
func keyOf(field Field, isPoster bool) Field {
	if isPoster && slices.Contains(doubledFields, field) {
		return posterPrefix + field
	}
	return field
}

// as returns the form with a poster's texts, or a book's, in the fields that both have.
func (f Form) as(isPoster bool) Form {
	inEffect := Form{}
	for _, field := range doubledFields {
		inEffect[field] = f[keyOf(field, isPoster)]
	}
	return f.with(inEffect)
}

// formOf returns the fields that a book's file holds.
func formOf(s book.Settings, series puzzle.Series) Form {
	text := fmt.Sprint
	return Form{
		Count: text(series.Count), Easiest: text(series.From), Hardest: text(series.To), Shapes: JoinShapes(series.Shapes), Seed: text(series.Seed),
		Paper: s.Paper, Landscape: text(s.Landscape), Margin: text(s.Margin), Gutter: text(s.Gutter),
		PerPage: text(s.PerPage), AnswersPerPage: text(s.AnswersPerPage), Cover: text(s.Cover), PageNumbers: text(s.PageNumbers),
		OnDemand: text(s.OnDemand), BlankBacks: text(s.BlankBacks),
		Title: s.Title, Subtitle: s.Subtitle, Author: s.Author, Copyright: s.Copyright, Instructions: s.Instructions,
		Caption: s.Caption, Start: s.Start, Finish: s.Finish, Answers: s.Answers,
		Wall: text(s.Wall), BlackOnly: text(s.BlackOnly), Pictures: string(s.Pictures), CoverDesign: string(s.CoverDesign),
	}
}

// bookFields are the names in what formOf returns.
var bookFields = slices.Collect(maps.Keys(formOf(book.Settings{}, puzzle.Series{})))

// with returns a copy in which some fields are changed.
func (f Form) with(changes Form) Form {
	changed := maps.Clone(f)
	maps.Copy(changed, changes)
	return changed
}

// Recall returns the form that was remembered. A setting that is missing or cannot work has its default.
func Recall(stored func(field Field, fallback string) string) Form {
	form, remembered := Defaults(), Form{}
	if stored(Seed, "") != "" {
		form[Pictures] = string(art.None) // a book from before there were pictures stays as it was
	}
	for field, fallback := range form {
		remembered[field] = stored(field, fallback)
	}
	for _, field := range doubledFields { // the first release had one for both
		remembered[posterPrefix+field] = stored(posterPrefix+field, remembered[field])
	}
	if remembered.works() {
		return remembered
	}
	for range 2 { // a setting may work only once a later one is back, as a wide margin needs its paper
		for _, field := range slices.Sorted(maps.Keys(form)) {
			tried := form.with(Form{field: remembered[field]})
			if tried.works() {
				form = tried
			}
		}
	}
	return form
}

func (f Form) works() bool {
	asBook, bookProblems := f.readAs(false)
	asPoster, posterProblems := f.readAs(true)
	asBook.note(bookProblems, asBook.recipe.series().Validate())
	if !asPoster.isOfShown {
		asPoster.note(posterProblems, asPoster.recipe.series().Validate())
	}
	_, err := strconv.ParseBool(f[IsPoster])
	return len(bookProblems) == 0 && len(posterProblems) == 0 && err == nil
}

// IsTicked reads a field that is on or off.
func (f Form) IsTicked(field Field) bool {
	isTicked, _ := strconv.ParseBool(f[field])
	return isTicked
}

// JoinShapes writes shapes as a form holds them.
func JoinShapes(shapes []puzzle.Shape) string {
	names := make([]string, len(shapes))
	for i, shape := range shapes {
		names[i] = string(shape)
	}
	return strings.Join(names, " ")
}

// SplitShapes undoes JoinShapes.
func SplitShapes(text string) (shapes []puzzle.Shape) {
	for name := range strings.FieldsSeq(text) {
		shapes = append(shapes, puzzle.Shape(name))
	}
	return shapes
}

// formReader turns texts into values, and notes each text that is none.
type formReader struct {
	form     Form
	problems Problems
}

func (r formReader) text(field Field) string { return strings.TrimSpace(r.form[field]) }

func (r formReader) complain(field Field, wanted string) {
	r.problems[field] = fmt.Errorf("type %s, such as %s", wanted, Defaults()[field])
}

func (r formReader) tick(field Field) bool {
	isTicked, err := strconv.ParseBool(r.form[field])
	if err != nil {
		r.problems[field] = err
	}
	return isTicked
}

func (r formReader) number(field Field) int {
	n, err := strconv.ParseInt(r.text(field), 10, 32)
	if err != nil {
		r.complain(field, "a whole number")
	}
	return int(n)
}

func (r formReader) size(field Field) puzzle.Size {
	size, err := puzzle.ParseSize(r.text(field))
	if err != nil {
		r.problems[field] = err
	}
	return size
}

func (r formReader) seed() int64 {
	seed, err := strconv.ParseInt(r.text(Seed), 10, 64)
	if err != nil {
		r.problems[Seed] = errors.New("type a whole number, such as 4711")
	}
	return seed
}

// length takes a decimal comma too, and the unit.
func (r formReader) length(field Field) float64 {
	digits := strings.TrimSpace(strings.TrimSuffix(strings.ToLower(r.text(field)), "mm"))
	mm, err := strconv.ParseFloat(strings.ReplaceAll(digits, ",", "."), 64)
	if err != nil || math.IsNaN(mm) || math.IsInf(mm, 0) {
		r.complain(field, "a length in mm")
		return 0
	}
	return mm
}

func (r formReader) shapes(field Field) string {
	shapes := SplitShapes(r.form[field])
	isUnknown := func(shape puzzle.Shape) bool { return !slices.Contains(puzzle.Shapes(), shape) }
	isOneTooMany := field == PosterShape && len(shapes) > 1
	if len(shapes) == 0 || isOneTooMany || slices.ContainsFunc(shapes, isUnknown) {
		r.problems[field] = fmt.Errorf("choose a shape, such as %s", puzzle.Shapes()[0].Title())
	}
	return JoinShapes(shapes)
}
