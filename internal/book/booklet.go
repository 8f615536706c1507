package book

import (
	"context"
	"fmt"
	"strings"

	"maze/internal/book/puzzle"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
	"maze/model/grid"
)

// Booklet is the settings of a plain book that gives its mazes all the room: it has no cover, arrows
// without words, and answers as large as the puzzles.
type Booklet struct {
	Title   string // stands on each page
	Paper   string // as parsePaper reads it
	PerPage int
}

const (
	bookletMargin  = 9.0
	bookletGap     = 4.0
	bookletCaption = 3.0 // the size of its letters
	bookletCell    = 1.0 // the least that can be read
	smallestArrow  = 1.2 // as a sign's size
)

// NewBooklet lays out puzzles of which IsReadable is true. Of each it needs only the maze, the ends and the name.
func NewBooklet(booklet Booklet, puzzles []puzzle.Puzzle) *Book {
	s := booklet.asBook()
	mazes := make([]fitted, len(puzzles))
	for i, p := range puzzles {
		mazes[i] = booklet.fit(p)
	}
	b := &Book{title: tidy(s.Title), paper: s.paper(), thinnest: finestLine}
	b.add(s, mazes, section{heading: s.Title, perPage: booklet.PerPage, slots: booklet.slots, draw: drawUnsolved})
	b.add(s, mazes, section{heading: s.Answers, perPage: booklet.PerPage, slots: booklet.slots, draw: drawSolved})
	return b
}

// fit gives a maze walls and arrows that suit its own cells, as the next may be of quite another size.
func (b Booklet) fit(p puzzle.Puzzle) fitted {
	maze := newBoard(p)
	room := b.slots(0, b.PerPage)[0].room
	cell := maze.largestCell(room)
	s := b.asBook()
	s.Wall = min(max(cell/10, finestLine), Defaults().Wall)
	arrow := min(max(cell, smallestArrow), 0.6*signSize(room))
	return s.fit(maze, room, arrow, bookletCell/2)
}

func (b Booklet) asBook() Settings {
	answers := strings.TrimPrefix(b.Title+" · Answers", " · ")
	return Settings{Title: b.Title, Answers: answers, Paper: b.Paper, Margin: bookletMargin, PageNumbers: true}
}

func (b Booklet) slots(page, count int) (slots []slot) {
	const height = lineHeight * bookletCaption
	for _, part := range split(b.asBook().belowHeading(page).box, count, bookletGap) {
		room, strip := part.CutTop(part.Height() - height)
		slots = append(slots, slot{strip, room})
	}
	return slots
}

// IsReadable reports whether a maze whose box has some size, in cells, gets cells of at least 1 mm.
func (b Booklet) IsReadable(size grid.Point) bool {
	const arrows = 3.0 // what one takes beside the maze, with the wall
	room := b.slots(0, b.PerPage)[0].room.Inset(arrows)
	return size.X*bookletCell <= room.Width() && size.Y*bookletCell <= room.Height()
}

// CheckTitle returns an error if the title cannot be printed.
func (b Booklet) CheckTitle() error {
	for _, letter := range tidy(b.Title) {
		if !render.HasLetter(letter) {
			return fmt.Errorf("the title has %q, which the booklet's font lacks; it has the Latin, Greek and Cyrillic alphabets", letter)
		}
	}
	return nil
}

func drawUnsolved(pen render.Pen, at slot, maze fitted, number int) {
	drawCaptioned(pen, at, maze, number, nil)
}

// drawSolved finds the path only now, as the paths of all the mazes would take more memory than the mazes.
func drawSolved(pen render.Pen, at slot, maze fitted, number int) {
	solution, _ := model.Solve(context.Background(), maze.Maze, maze.Maze.BestSolver(), maze.Ends.Entry, maze.Ends.Exit, nil) // a puzzle has one
	drawCaptioned(pen, at, maze, number, solution.Path)
}

// drawCaptioned draws a maze with its caption right below it.
func drawCaptioned(pen render.Pen, at slot, maze fitted, number int, path model.Path) {
	colours := colourInks
	// The round end of the path juts out of its door, but no further than the arrow.
	colours.pathShare = min(colours.pathShare, maze.signs[0].size/maze.cell)
	maze.draw(pen, at.room, colours, path)
	top := maze.cornerIn(at.room, maze.whole).Y + maze.whole.Bottom
	strip := render.BoxAt(at.caption.Left, top, at.caption.Width(), at.caption.Height())
	pen.Text(render.Label{Text: sizeAndName(maze.Puzzle, number), Size: bookletCaption, Colour: colours.text}.In(strip))
}

// sizeAndName puts "?" for each letter that the font lacks.
func sizeAndName(p puzzle.Puzzle, number int) string {
	size := words.Size(p.Maze.Rows(), p.Maze.Cols())
	if p.Maze.Grid() == model.Round {
		size = fmt.Sprint(p.Maze.Rows(), " rings")
	}
	name := strings.Map(func(letter rune) rune {
		if !isPrintable(letter) {
			return '?'
		}
		return letter
	}, tidy(p.Name))
	return strings.TrimSuffix(fmt.Sprintf("%d.  %s · %s", number, size, name), " · ")
}
