package book

import (
	"bytes"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"maze/internal/book/art"
	"maze/internal/book/puzzle"
	"maze/internal/render/pdf/pdftest"
)

func onDemand(change func(*Settings)) Settings {
	s := layouts["child"]
	s.OnDemand = true
	change(&s)
	return s
}

var fontSize = regexp.MustCompile(`([\d.]+) Tf`)

func TestNoLineOrLetterIsTooFineForAPress(t *testing.T) {
	for name, s := range map[string]Settings{"usual": Defaults(), "small": onDemand(func(s *Settings) { s.Wall, s.AnswersPerPage = 0.15, 12 })} {
		b := bookOf(t, s, append(everyKind(t, s), mixedPuzzles(t, s, 8, 34)...))
		for _, part := range []*Book{b, b.WrapCover()} {
			for i, page := range printedPages(t, part) {
				if slices.ContainsFunc(page.lines, func(line inkLine) bool { return line.width*pointsPerMM < 0.75 }) {
					t.Errorf("page %d of the %s book has a line under 0.75 pt", i, name)
				}
			}
			for i, commands := range pdftest.Pages(t, bytesOf(t, part)) {
				for _, match := range fontSize.FindAllStringSubmatch(commands, -1) {
					points, _ := strconv.ParseFloat(match[1], 64)
					if points < 7 {
						t.Errorf("page %d of the %s book has letters of %v pt", i, name, points)
					}
				}
			}
		}
	}
}

func TestPage1IsARightHandPage(t *testing.T) {
	puzzles := mixedPuzzles(t, Defaults(), 2, 14)
	for name, s := range layouts {
		for _, s.OnDemand = range []bool{false, true} {
			b := bookOf(t, s, puzzles)
			first := b.Places()[0].Page
			if first%2 != 0 || b.NumberOf(first) != 1 {
				t.Errorf("the first puzzle of the %s book is on the PDF's page %d, with the number %d", name, first+1, b.NumberOf(first))
			}
		}
	}
}

func TestAnInsideHasTheGutterAndTheCoverOfItsPageCount(t *testing.T) {
	const pixels = 900
	s := onDemand(func(s *Settings) { s.Margin, s.AnswersPerPage, s.Instructions = 0, 0, "" })
	one := mixedPuzzles(t, s, 1, 14)
	for _, c := range []struct {
		puzzles, pages int
		inner          float64
	}{{1, 24, 9.6}, {148, 150, 9.6}, {149, 152, 12.7}, {299, 302, 15.9}, {499, 502, 19.1}, {699, 702, 22.3}} {
		b := bookOf(t, s, slices.Repeat(one, c.puzzles))
		if b.PageCount() != c.pages {
			t.Errorf("%d puzzles take %d pages", c.puzzles, b.PageCount())
		}
		for page := 2; page < 2+min(2, c.puzzles); page++ {
			ink := inkBounds(b.Preview(page, pixels).(*image.RGBA), pixels/b.Paper().Height)
			inner, outer := ink.Left, b.Paper().Width-ink.Right
			if page%2 == 1 {
				inner, outer = outer, inner
			}
			if inner < c.inner || inner > c.inner+3 || min(outer, ink.Top, b.Paper().Height-ink.Bottom) < 6.4 {
				t.Errorf("of %d pages, page %d has ink in %v", c.pages, page+1, ink)
			}
		}
		inches := 0.125 + 6 + 0.002252*float64(c.pages) + 6 + 0.125
		size := fmt.Sprintf("/MediaBox [0 0 %.2f 666.00]", 72*inches)
		if !bytes.Contains(bytesOf(t, b.WrapCover()), []byte(size)) {
			t.Errorf("the cover for %d pages lacks %s", c.pages, size)
		}
	}
}

func TestBlankBacksPutEveryPuzzleOnTheRight(t *testing.T) {
	s := onDemand(func(s *Settings) { s.BlankBacks = true })
	b := bookOf(t, s, mixedPuzzles(t, s, 3, 14))
	pages := printedPages(t, b)
	for _, place := range b.Places() {
		back := pages[place.Page+1]
		if place.Page%2 != 0 || len(back.lines)+len(back.texts) > 0 {
			t.Errorf("the puzzle on page %d has %d lines on its back", place.Page+1, len(back.lines))
		}
	}
}

func TestOnlyAThickSpineHasTheTitle(t *testing.T) {
	s := onDemand(func(*Settings) {})
	for pages, want := range map[int]bool{78: false, 130: true} {
		has := slices.Contains(printedPages(t, s.wrapCover(pages))[0].texts, "Mazes  ·  Author")
		if has != want {
			t.Errorf("the spine of %d pages has the title: %v", pages, has)
		}
	}
}

func wordPuzzle(t *testing.T, word string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Recipe{Word: word}.Draw(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAWordIsTurnedAndThinnedToFitASmallBook(t *testing.T) {
	s := onDemand(func(s *Settings) { s.Wall = 1.5 })
	word := wordPuzzle(t, "MAZE")
	f := s.fitToPage(newBoard(word))
	if bookOf(t, s, []puzzle.Puzzle{word}).Err() != nil || f.bounds().Height() < 2*f.bounds().Width() || f.wall > f.cell/3 {
		t.Errorf("it takes %v, with walls of %.2f mm around cells of %.2f", f.whole, f.wall, f.cell)
	}
}

func TestAMisfitIsNamedAndItsMendWorks(t *testing.T) {
	large := mixedPuzzles(t, Defaults(), 1, 90)[0]
	opened := large
	opened.Recipe = puzzle.Recipe{}
	for _, c := range []struct {
		title   string
		perPage int
		misfit  puzzle.Puzzle
	}{
		{"Give it a page of its own", 6, mixedPuzzles(t, Defaults(), 1, 36)[0]},
		{"Draw it with fewer cells", 1, large},
		{"Make the margins 10 mm", 1, opened},
	} {
		s := with(func(s *Settings) { s.Paper, s.PerPage = "6x9in", c.perPage })
		puzzles := []puzzle.Puzzle{example().Puzzle, c.misfit}
		b := bookOf(t, s, puzzles)
		mend := s.MendFor(c.misfit, b.PageCount())
		if !slices.Equal(b.Misfits(), []int{1}) || mend.Title != c.title {
			t.Fatalf("the misfits are %v, and the mend is %q", b.Misfits(), mend.Title)
		}
		puzzles[1].IsAlone = mend.GivesOwnPage
		if mend.Smaller.IsKnown() {
			puzzles[1], _ = mend.Smaller.Draw(t.Context(), 1)
		}
		if mend.Field == "Margin" {
			s.Margin, _ = strconv.ParseFloat(mend.Value, 64)
		}
		if err := refusalOf(s, puzzles); err != nil {
			t.Errorf("%q led to %v", mend.Title, err)
		}
	}
}

func TestOwnImagesArePrintedAndGiveTheSameBytes(t *testing.T) {
	wide := image.NewGray(image.Rect(0, 0, 300, 100))
	s := with(func(s *Settings) {
		s.Images = [2]*image.RGBA{art.Prepare(wide), art.Prepare(image.NewGray(image.Rect(0, 0, 9, 9)))}
	})
	puzzles := mixedPuzzles(t, s, 1, 14)
	file := bytesOf(t, bookOf(t, s, puzzles))
	for range 4 {
		if !bytes.Equal(file, bytesOf(t, bookOf(t, s, puzzles))) {
			t.Fatal("the files differ")
		}
	}
	page := pdftest.Pages(t, file)[2]
	if strings.Count(page, " Do") != 2 {
		t.Errorf("a puzzle's page has %d images", strings.Count(page, " Do"))
	}
}
