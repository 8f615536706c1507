package book

import (
	"image"
	"io"
	"slices"
	"testing"

	"maze/internal/book/puzzle"
	"maze/internal/render"
	"maze/model"
	"maze/model/grid"
)

func cornerToCorner(t testing.TB, rows, cols int) puzzle.Puzzle {
	t.Helper()
	m, err := model.Generate(t.Context(), model.Spec{Algorithm: model.Backtracker, Rows: rows, Cols: cols}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return puzzleBetween(t, m, model.Cell{Y: rows - 1}, model.Cell{X: cols - 1})
}

func TestABookletsPuzzlesHaveNoPathAndItsAnswersSolveThem(t *testing.T) {
	booklet := Booklet{Paper: "letter", PerPage: 4}
	puzzles := everyKind(t, Defaults())
	pages := printedPages(t, NewBooklet(booklet, puzzles))
	if len(pages) != 6 {
		t.Fatalf("%d puzzles take %d pages", len(puzzles), len(pages))
	}
	for i, p := range puzzles {
		maze := booklet.fit(p)
		corner := maze.cornerIn(booklet.slots(0, booklet.PerPage)[i%4].room, maze.whole)
		inked := inkedPassages(t, pages[i/4], maze.board, corner)
		if len(inked) > 0 {
			t.Errorf("the page of %s has lines in %d passages", p.Name, len(inked))
		}
		mustSolve(t, maze.board, inkedPassages(t, pages[3+i/4], maze.board, corner))
	}
}

func TestABookletHasItsTitleOnEachPageAndACaptionForEachMaze(t *testing.T) {
	named, nameless := cornerToCorner(t, 3, 4), cornerToCorner(t, 1, 1)
	named.Name = "迷路 ç.txt"
	for title, want := range map[string][][]string{
		"Çıkış": {{"Çıkış", "1.  3×4 · ?? ç.txt", "1"}, {"Çıkış", "2.  1×1", "2"}, {"Çıkış · Answers", "1.  3×4 · ?? ç.txt", "3"}, {"Çıkış · Answers", "2.  1×1", "4"}},
		"":      {{"1.  3×4 · ?? ç.txt", "1"}, {"2.  1×1", "2"}, {"Answers", "1.  3×4 · ?? ç.txt", "3"}, {"Answers", "2.  1×1", "4"}},
	} {
		var got [][]string
		for _, page := range printedPages(t, NewBooklet(Booklet{title, "a4", 1}, []puzzle.Puzzle{named, nameless})) {
			got = append(got, page.texts)
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABookletsMazesStayInTheirOwnSlots(t *testing.T) {
	const pixels = 600
	booklet := Booklet{Paper: "letter", PerPage: 6}
	for i, size := range [][2]int{{1, 1}, {60, 3}, {3, 60}, {40, 40}, {9, 12}, {50, 70}} {
		at := booklet.slots(0, booklet.PerPage)[i]
		maze := booklet.fit(cornerToCorner(t, size[0], size[1]))
		b := Book{paper: namedPapers["letter"], pages: []page{func(pen render.Pen) { drawSolved(pen, at, maze, 1) }}}
		ink := inkBounds(b.Preview(0, pixels).(*image.RGBA), pixels/b.paper.Height)
		allowed := at.room.Union(at.caption)
		if ink.Height() <= 0 || allowed.Union(ink) != allowed {
			t.Errorf("%v has ink in %v, beyond %v", size, ink, allowed)
		}
	}
}

func TestTheLargestMazeOfABookletHasCellsOfAMillimetre(t *testing.T) {
	// The most rows, and the most columns, that the first release took in any maze.
	released := map[Booklet][2]int{
		{"", "a4", 1}: {245, 178}, {"", "a4", 2}: {115, 178}, {"", "a4", 4}: {115, 85}, {"", "a4", 6}: {72, 85},
		{"", "letter", 1}: {227, 184}, {"", "letter", 2}: {106, 184}, {"", "letter", 4}: {106, 88}, {"", "letter", 6}: {66, 88},
	}
	for booklet, size := range released {
		rows, cols := size[0], size[1]
		isReadable := func(rows, cols int) bool { return booklet.IsReadable(grid.Point{X: float64(cols), Y: float64(rows)}) }
		if !isReadable(rows, cols) {
			t.Errorf("%v refuses %v", booklet, size)
		}
		for isReadable(rows+1, cols) {
			rows++
		}
		for isReadable(rows, cols+1) {
			cols++
		}
		cell := booklet.fit(cornerToCorner(t, rows, cols)).cell
		if cell < 1 || cell > 1.05 {
			t.Errorf("%v gives %dx%d cells of %g mm", booklet, rows, cols, cell)
		}
	}
}

func BenchmarkBookletOf20(b *testing.B) {
	puzzles := slices.Repeat([]puzzle.Puzzle{cornerToCorner(b, 100, 100)}, 20)
	for b.Loop() {
		err := NewBooklet(Booklet{Paper: "a4", PerPage: 1}, puzzles).WritePDF(b.Context(), io.Discard)
		if err != nil {
			b.Fatal(err)
		}
	}
}
