package book

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"maze/internal/book/puzzle"
	"maze/internal/words"
)

// The least that can be printed and used, in mm.
const (
	smallestFrame      = 40.0
	smallestSlot       = 22.0
	smallestCell       = 1.5 // a sharp pencil still passes
	smallestAnswerCell = 0.7
	thickestWall       = 50.0
)

// refuse returns the error for a field. Its text ends in a value that would work.
func refuse(field string, better any, problem string, details ...any) error {
	return puzzle.FieldError{Field: field, Err: fmt.Errorf("%s: try %v", fmt.Sprintf(problem, details...), better)}
}

// Validate returns a puzzle.FieldError for the first setting that cannot work with any puzzles.
func (s Settings) Validate() error {
	err := cmp.Or(s.checkRoom(), s.boundAt(mostBoundPages).checkRoom())
	if err != nil {
		return err
	}
	if !(s.Wall >= finestLine && s.Wall <= thickestWall) { // written so that NaN fails too
		return refuse("Wall", Defaults().Wall, "walls must be from %g to %g mm thick", finestLine, thickestWall)
	}
	return cmp.Or(
		checkText("Title", s.Title, 120),
		checkText("Subtitle", s.Subtitle, 200),
		checkText("Author", s.Author, 60),
		checkText("Copyright", s.Copyright, 400),
		checkText("Instructions", s.Instructions, 1000),
		checkText("Caption", s.Caption, 100),
		checkText("Start", s.Start, 24),
		checkText("Finish", s.Finish, 24),
		checkText("Answers", s.Answers, 60),
		checkCaption(s.Caption),
		s.checkLooks(),
	)
}

func (s Settings) checkLooks() error {
	if !slices.Contains(Designs(), s.CoverDesign) {
		return refuse("CoverDesign", Rainbow, "there is no cover called %q, but %v", s.CoverDesign, Designs())
	}
	if err := s.Pictures.Validate(); err != nil {
		return puzzle.FieldError{Field: "Pictures", Err: err}
	}
	return nil
}

// checkRoom checks the settings that share out a page.
func (s Settings) checkRoom() error {
	_, err := parsePaper(s.Paper)
	if err != nil {
		return puzzle.FieldError{Field: "Paper", Err: err}
	}
	paper := s.paper()
	widestMargin := (min(paper.Width, paper.Height) - smallestFrame) / 2
	widestGutter := paper.Width - 2*s.Margin - smallestFrame
	switch {
	case !(s.Margin >= 0):
		return refuse("Margin", min(10, math.Floor(widestMargin)), "a margin must be 0 mm or more")
	case s.Margin > widestMargin:
		return refuse("Margin", min(10, math.Floor(widestMargin)), "margins of %g mm leave no room for a maze", s.Margin)
	case !(s.Gutter >= 0):
		return refuse("Gutter", 0, "a gutter must be 0 mm or more")
	case s.Gutter > widestGutter:
		return refuse("Gutter", min(5, math.Floor(widestGutter)), "a gutter of %g mm leaves no room for a maze", s.Gutter)
	}
	return cmp.Or(s.checkCount("PerPage", s.PerPage, 1), s.checkCount("AnswersPerPage", s.AnswersPerPage, 0))
}

// checkCount checks how many mazes share a page.
func (s Settings) checkCount(field string, count, least int) error {
	f := s.body(0)
	better := min(max(count, 1), MostPerPage)
	for ; better > 1; better-- {
		part := split(f.box, better, f.gap())[0]
		if min(part.Width(), part.Height()) >= smallestSlot {
			break
		}
	}
	switch {
	case count < least || count > MostPerPage:
		return refuse(field, better, "a page holds from %d to %d mazes", least, MostPerPage)
	case count > better:
		return refuse(field, better, "this page has no room for %d mazes", count)
	}
	return nil
}

func checkText(field, text string, longest int) error {
	letters := []rune(tidy(text))
	better := []rune(Printable(string(letters[:min(len(letters), longest)])))
	missing := slices.IndexFunc(letters, func(letter rune) bool { return !isPrintable(letter) })
	switch {
	case len(letters) > longest:
		return refuse(field, quoted(string(better)), "there is room for %d letters, not %s", longest, words.Number(len(letters)))
	case missing >= 0:
		return refuse(field, quoted(string(better)), "the font has Latin, Greek and Cyrillic letters, but no %q", letters[missing])
	}
	return nil
}

func quoted(text string) string { return "“" + text + "”" }

func checkCaption(template string) error {
	template = plainFields(template)
	usual := quoted(Defaults().Caption)
	for _, field := range captionField.FindAllString(template, -1) {
		if !slices.Contains([]string{"{number}", levelField, "{name}", "{size}"}, field) {
			return refuse("Caption", usual, "a caption can show {number}, {level}, {name} and {size}, but not %s", field)
		}
	}
	if strings.ContainsAny(captionField.ReplaceAllString(template, ""), "{}") {
		return refuse("Caption", usual, "a { or a } lacks its partner")
	}
	if strings.Count(template, levelField) > 1 {
		return refuse("Caption", usual, "a caption shows {level} only once")
	}
	return nil
}
