package book

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"maze/internal/book/art"
	"maze/internal/book/puzzle"
	"maze/internal/render"
	"maze/model"
)

// mixedPuzzles returns puzzles of every shape in turn, the last with so many cells a side.
func mixedPuzzles(t testing.TB, s Settings, count, side int) []puzzle.Puzzle {
	t.Helper()
	series := puzzle.Series{
		Count: count, From: puzzle.Size{Rows: 14, Cols: 14}, To: puzzle.Size{Rows: side, Cols: side},
		Seed: 1, Shapes: puzzle.Shapes(), Proportion: s.Proportion(),
	}
	puzzles, err := series.Make(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func puzzleBetween(t testing.TB, m *model.Maze, entry, exit model.Cell) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Of(t.Context(), "", m, &model.Ends{Entry: entry, Exit: exit})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// everyKind returns a puzzle of each shape, and a tile map with one end at its edge and one within.
func everyKind(t *testing.T, s Settings) []puzzle.Puzzle {
	t.Helper()
	rows := []string{"#.#####", "#...#.#", "###.#.#", "#.....#", "#######"}
	tiles, err := model.NewTiles(5, 7, func(c model.Cell) bool { return rows[4-c.Y][c.X] == '.' })
	if err != nil {
		t.Fatal(err)
	}
	return append(mixedPuzzles(t, s, len(puzzle.Shapes()), 16), puzzleBetween(t, tiles, model.Cell{X: 1, Y: 4}, model.Cell{X: 5, Y: 3}))
}

func bookOf(t testing.TB, s Settings, puzzles []puzzle.Puzzle) *Book {
	t.Helper()
	b, err := New(s, puzzles)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (s Settings) fitAll(puzzles []puzzle.Puzzle) (mazes []fitted) {
	for _, p := range puzzles {
		mazes = append(mazes, s.fitToPage(newBoard(p)))
	}
	return mazes
}

func with(change func(*Settings)) Settings {
	s := Defaults()
	change(&s)
	return s
}

var layouts = map[string]Settings{
	"usual": Defaults(),
	"bound": with(func(s *Settings) { s.Paper, s.Margin, s.Gutter, s.AnswersPerPage = "6x9in", 10, 9, 4 }),
	"black": with(func(s *Settings) { s.BlackOnly, s.Landscape, s.PerPage, s.AnswersPerPage = true, true, 2, 12 }),
	"wordy": with(func(s *Settings) {
		s.Paper, s.Wall, s.PerPage, s.Caption = "letter", 0.4, 6, "Ğjy {name}, {size} {level} Λαβύρινθος {number}"
		s.Title, s.Subtitle = strings.Repeat("Ğj", 60), strings.Repeat("Очень длинный ", 14)
		s.Start, s.Finish, s.Answers = "Şimdi buradan başlayın", "Ğ", strings.Repeat("W", 60)
	}),
	"child": with(func(s *Settings) {
		s.Paper, s.Pictures, s.CoverDesign = "6x9in", art.Pairs()[1], Night
		s.Author, s.Copyright, s.Instructions = "Author", "© 2027", "Help the mouse.\nCross no wall."
	}),
	"bare": with(func(s *Settings) {
		s.Caption, s.Start, s.Finish, s.Answers, s.Cover, s.PageNumbers = "", "", "", "", false, false
	}),
}

type passage struct {
	from model.Cell
	side model.Walls
}

// inkedPassages holds the walls on a page against a maze, and returns the open sides that a line runs through.
func inkedPassages(t *testing.T, page printedPage, b board, corner point) map[passage]bool {
	t.Helper()
	inked := map[passage]bool{}
	for c := range b.Maze.Cells() {
		nearby := page.near(render.BoxAround(along(b.place(b.Maze.Centre(c)), corner, 1), 2*b.cell, 2*b.cell))
		tunnel := model.View{Maze: b.Maze}.Tunnel(c)
		for side := range (b.Maze.Sides(c) &^ tunnel).SidesAndSlants() {
			middle, _ := b.door(c, side)
			hasInk := nearby.hasInk(along(middle, corner, 1))
			_, isOpen := b.Maze.Step(c, side)
			mayBeDoor := (c == b.Ends.Entry || c == b.Ends.Exit) && b.Maze.Border(c)&side != 0
			if !isOpen && !hasInk && !mayBeDoor {
				t.Fatalf("%s lacks a wall of %v", b.Name, c)
			}
			if isOpen && hasInk {
				inked[passage{c, side}] = true
			}
		}
	}
	return inked
}

// mustSolve walks along the ink from the entry. That must use all of it, and end at the exit.
func mustSolve(t *testing.T, b board, inked map[passage]bool) {
	t.Helper()
	at := b.Ends.Entry
	for at != b.Ends.Exit {
		var ways []model.Walls
		for side := range b.Maze.Sides(at).SidesAndSlants() {
			if inked[passage{at, side}] {
				ways = append(ways, side)
			}
		}
		if len(ways) != 1 {
			t.Fatalf("the answer to %s goes on from %v in %d ways", b.Name, at, len(ways))
		}
		next, _ := b.Maze.Step(at, ways[0])
		delete(inked, passage{at, ways[0]})
		delete(inked, passage{next, b.Maze.SideTo(next, at)})
		at = next
	}
	if len(inked) > 0 {
		t.Errorf("the answer to %s has stray lines: %v", b.Name, inked)
	}
}

func TestThePDFsPuzzlesHaveNoPathAndItsAnswersSolveThem(t *testing.T) {
	for _, name := range []string{"bound", "black"} {
		s := layouts[name]
		t.Run(name, func(t *testing.T) {
			puzzles := everyKind(t, s)
			pages := printedPages(t, bookOf(t, s, puzzles))
			mazes := s.fitAll(puzzles)
			firstAnswers := len(pages) - 1 - (len(puzzles)-1)/s.AnswersPerPage
			firstPuzzles := firstAnswers - 1 - (len(puzzles)-1)/s.PerPage
			for i, maze := range mazes {
				index := firstPuzzles + i/s.PerPage
				room := s.puzzleSlots(index, s.PerPage)[i%s.PerPage].room
				if inked := inkedPassages(t, pages[index], maze.board, maze.cornerIn(room, maze.whole)); len(inked) > 0 {
					t.Errorf("the page of %s has lines in %d passages", maze.Name, len(inked))
				}
				index = firstAnswers + i/s.AnswersPerPage
				room = s.answerSlots(index, s.AnswersPerPage)[i%s.AnswersPerPage].room
				answer := maze.small(room)
				mustSolve(t, answer, inkedPassages(t, pages[index], answer, answer.cornerIn(room, answer.bounds())))
				if !slices.Contains(pages[index].texts, fmt.Sprint(i+1)) {
					t.Errorf("answer %d has no number among %q", i+1, pages[index].texts)
				}
			}
		})
	}
}

func TestThePDFHasTheUsersWordsPaperAndWalls(t *testing.T) {
	s := with(func(s *Settings) {
		s.Paper, s.Gutter, s.Wall, s.Caption = "6x9in", 5, 1.3, "Bulmaca { Number } {LEVEL} (zor)"
		s.Title, s.Subtitle, s.Start, s.Finish, s.Answers = "C\u0327ıkış", "İğ", "Αρχή", "Финиш", "Çözümler"
	})
	b := bookOf(t, s, mixedPuzzles(t, s, 1, 20))
	pages := printedPages(t, b)
	want := [][]string{{"Çıkış", "İğ"}, {"Çıkış"}, {"Bulmaca 1", "(zor)", "Αρχή", "Финиш", "1"}, {"Çözümler", "1", "2"}}
	if !slices.EqualFunc(pages, want, func(page printedPage, texts []string) bool { return slices.Equal(page.texts, texts) }) {
		for _, page := range pages {
			t.Errorf("a page has %q", page.texts)
		}
	}
	if !slices.ContainsFunc(pages[2].lines, func(line inkLine) bool { return math.Abs(line.width-1.3) < 0.01 }) {
		t.Error("no line is 1.3 mm thick")
	}
	for _, part := range []string{"/MediaBox [0 0 432.00 648.00]", "/FontFile2"} {
		if !bytes.Contains(bytesOf(t, b), []byte(part)) {
			t.Errorf("the file lacks %s", part)
		}
	}
}

func TestBlackOnlyHasNoGrey(t *testing.T) {
	for _, name := range []string{"black", "usual"} {
		s := layouts[name]
		for i, page := range printedPages(t, bookOf(t, s, everyKind(t, s))) {
			hasTint := slices.ContainsFunc(page.colours, func(channel float64) bool { return channel != 0 && channel != 1 })
			if hasTint == s.BlackOnly {
				t.Errorf("page %d of the %s book has a tint: %v", i, name, hasTint)
			}
		}
	}
}

// inkBounds returns the box around the pixels that are not white.
func inkBounds(picture *image.RGBA, pixelsPerMM float64) box {
	var ink image.Rectangle
	for i := 0; i < len(picture.Pix); i += 4 {
		if min(picture.Pix[i], picture.Pix[i+2]) < 0xf0 {
			x, y := i%picture.Stride/4, i/picture.Stride
			ink = ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	ink = ink.Inset(1) // the pixels at the rim are partly white
	return render.NewBox(float64(ink.Min.X)/pixelsPerMM, float64(ink.Min.Y)/pixelsPerMM, float64(ink.Max.X)/pixelsPerMM, float64(ink.Max.Y)/pixelsPerMM)
}

func TestNothingLiesInTheMarginsOrTheGutter(t *testing.T) {
	const pixels = 500
	for name, s := range layouts {
		b := bookOf(t, s, everyKind(t, s))
		for i := range b.PageCount() {
			allowed := render.NewBox(s.Margin+s.Gutter, s.Margin, b.Paper().Width-s.Margin, b.Paper().Height-s.Margin)
			if i%2 == 1 {
				allowed.Left, allowed.Right = allowed.Left-s.Gutter, allowed.Right-s.Gutter
			}
			ink := inkBounds(b.Preview(i, pixels).(*image.RGBA), pixels/b.Paper().Height)
			if ink.Height() > 0 && allowed.Union(ink) != allowed {
				t.Errorf("page %d of the %s book has ink in %v, beyond %v", i, name, ink, allowed)
			}
		}
	}
}

// Ends are tried all over each maze: at its rim, in its notches, side by side and deep inside.
func TestSignsStayInTheRoomAndOffTheMaze(t *testing.T) {
	const pixelsPerMM = 2.5
	s := with(func(s *Settings) { s.Paper, s.Start = "a5", "Buradan başla" })
	room := s.puzzleSlots(0, s.PerPage)[0].room
	drawn := func(f fitted, draw func(render.Pen)) *image.RGBA {
		b := Book{paper: s.paper(), pages: []page{func(pen render.Pen) {
			draw(render.Placed{Pen: pen, Corner: f.cornerIn(room, f.whole), Scale: 1})
		}}}
		return b.Preview(0, int(pixelsPerMM*b.paper.Height)).(*image.RGBA)
	}
	for _, p := range everyKind(t, s) {
		cells := slices.Collect(p.Maze.Cells())
		rim := slices.DeleteFunc(slices.Clone(cells), func(c model.Cell) bool { return p.Maze.Border(c) == 0 })
		ends := append(rim, cells[len(cells)/2], cells[len(cells)/2+1])
		for i := len(ends) - 1; i > 0; i -= 5 {
			f := s.fit(newBoard(puzzleBetween(t, p.Maze, ends[i], ends[i-1])), room, signSize(room), smallestCell)
			maze := drawn(f, func(pen render.Pen) { f.print(pen, blackInks, f.signs, nil) })
			start := drawn(f, func(pen render.Pen) { f.signs[0].draw(pen, f.board, blackInks) })
			finish := drawn(f, func(pen render.Pen) { f.signs[1].draw(pen, f.board, blackInks) })
			for at := 0; at < len(maze.Pix); at += 4 {
				if maze.Pix[at]>>7+start.Pix[at]>>7+finish.Pix[at]>>7 < 2 {
					t.Fatalf("in %s, the signs of %v run over a wall or each other", p.Name, f.Ends)
				}
			}
			ink := inkBounds(start, pixelsPerMM).Union(inkBounds(finish, pixelsPerMM))
			if room.Union(ink) != room {
				t.Errorf("in %s, the signs of %v reach to %v, beyond %v", p.Name, f.Ends, ink, room)
			}
		}
	}
}

func TestEachEndOfASeriesHasAnArrowAndItsMazeFillsTheRoom(t *testing.T) {
	for name, s := range layouts {
		mazes := s.fitAll(mixedPuzzles(t, s, 40, 18))
		room := s.puzzleSlots(0, s.PerPage)[0].room
		for i, f := range mazes {
			if f.signs[0].side == 0 || f.signs[1].side == 0 {
				t.Errorf("puzzle %d of the %s book, %s, lacks a door", i+1, name, f.Name)
			}
			if timesTooLarge(f.whole, room) < 0.94 {
				t.Errorf("puzzle %d of the %s book takes %.2f of its room", i+1, name, timesTooLarge(f.whole, room))
			}
		}
	}
}

func TestTheSameBookGivesTheSameBytes(t *testing.T) {
	s := layouts["wordy"]
	first := bytesOf(t, bookOf(t, s, everyKind(t, s)))
	for range 2 {
		if !bytes.Equal(first, bytesOf(t, bookOf(t, s, everyKind(t, s)))) {
			t.Fatal("the files differ")
		}
	}
}

func TestWritingABookCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := bookOf(t, Defaults(), everyKind(t, Defaults())).WritePDF(ctx, io.Discard)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkBookOf100(b *testing.B) {
	puzzles := mixedPuzzles(b, Defaults(), 100, 30)
	for b.Loop() {
		bytesOf(b, bookOf(b, Defaults(), puzzles))
	}
}

func BenchmarkPreview(b *testing.B) {
	book := bookOf(b, Defaults(), mixedPuzzles(b, Defaults(), 30, 30))
	for i := 0; b.Loop(); i++ {
		book.Preview(i%book.PageCount(), 700)
	}
}
