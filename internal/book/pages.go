package book

import (
	"slices"
	"strconv"

	"maze/internal/book/puzzle"
	"maze/internal/render"
)

// New lays out a book. A setting that cannot work gives a puzzle.FieldError. A puzzle that is too large
// for its page is no error, but one of the book's Misfits.
func New(s Settings, puzzles []puzzle.Puzzle) (*Book, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	if err := s.checkPuzzles(puzzles); err != nil {
		return nil, err
	}
	boards := make([]board, len(puzzles))
	for i, p := range puzzles {
		boards[i] = newBoard(p)
	}
	// A thicker book needs a wider gutter, and that may make it thicker still.
	bound := s.boundAt(len(puzzles) / s.PerPage)
	b := bound.layOut(boards)
	for s.boundAt(b.PageCount()).Gutter > bound.Gutter {
		bound = s.boundAt(b.PageCount())
		b = bound.layOut(boards)
	}
	if err := s.checkThickness(b.PageCount(), len(puzzles)); err != nil {
		return nil, err
	}
	b.wrapCover = s.wrapCover(b.PageCount())
	return b, nil
}

func (s Settings) layOut(boards []board) *Book {
	b := &Book{title: tidy(s.Title), paper: s.paper(), thinnest: min(s.Wall, thinnestLine)}
	colours := s.inks()
	mazes := make([]fitted, len(boards))
	puzzles := make([]puzzle.Puzzle, len(boards))
	for i, each := range boards {
		mazes[i], puzzles[i] = s.fitToPage(each), each.Puzzle
		if mazes[i].isTooLarge() {
			b.misfits = append(b.misfits, i)
		}
	}
	if b.misfits != nil {
		b.refusal = func() error { return s.explainSmallCells(boards, b.misfits[len(b.misfits)-1]+1) }
	}
	stars := puzzle.Stars(puzzles)

	b.addPages(s.frontPages(colours)...)
	b.unnumbered = len(b.pages)
	b.places = b.add(s, mazes, section{
		perPage: s.PerPage, slots: s.puzzleSlots, hasBlankBacks: s.BlankBacks,
		isAlone: func(f fitted) bool { return f.IsAlone },
		draw: func(pen render.Pen, at slot, maze fitted, number int) {
			if at.caption.Height() > 0 {
				captionOf(s.Caption, maze.Puzzle, number, stars[number-1]).draw(pen, at.caption, colours)
			}
			maze.draw(pen, at.room, colours, nil)
		},
	})
	if s.AnswersPerPage > 0 {
		b.add(s, mazes, section{
			heading: s.Answers, perPage: s.AnswersPerPage, slots: s.answerSlots, isAlone: s.needsPageForAnswer,
			draw: func(pen render.Pen, at slot, maze fitted, number int) { drawAnswer(pen, at, maze, number, colours) },
		})
	}
	for s.OnDemand && (len(b.pages) < fewestBoundPages || len(b.pages)%2 == 1) {
		index := len(b.pages)
		b.addPages(func(pen render.Pen) { s.drawSketchPage(pen, index, colours) })
	}
	return b
}

// addPages takes a nil page for a blank one.
func (b *Book) addPages(pages ...page) {
	for _, draw := range pages {
		b.pages = append(b.pages, func(pen render.Pen) {
			if draw != nil {
				draw(pressPen{pen, b.thinnest})
			}
		})
	}
}

// section is a run of pages that shows each maze once, as a puzzle or as an answer.
type section struct {
	heading       string
	perPage       int
	slots         func(page, count int) []slot
	isAlone       func(fitted) bool // may be nil
	hasBlankBacks bool
	draw          func(pen render.Pen, at slot, maze fitted, number int)
}

// add begins a section on a new page, and returns where its mazes stand.
func (b *Book) add(s Settings, mazes []fitted, part section) (places []Place) {
	colours := s.inks()
	for first := 0; first < len(mazes); {
		index, start := len(b.pages), first
		count, slotCount := part.share(mazes[first:])
		slots := part.slots(index, slotCount)[:count]
		for _, at := range slots {
			places = append(places, Place{index, at.caption.Union(at.room)})
		}
		b.addPages(func(pen render.Pen) {
			caption{before: tidy(part.heading)}.draw(pen, s.heading(index), colours)
			for i, at := range slots {
				part.draw(pen, at, mazes[start+i], start+i+1)
			}
			if s.PageNumbers {
				s.drawPageNumber(pen, index, b.NumberOf(index), colours)
			}
		})
		if part.hasBlankBacks {
			b.addPages(nil)
		}
		first += count
	}
	return places
}

// share returns how many of some mazes go on the next page, and how many slots that has.
func (part section) share(mazes []fitted) (count, slots int) {
	mazes = mazes[:min(len(mazes), part.perPage)]
	if part.isAlone == nil {
		return len(mazes), part.perPage
	}
	loner := slices.IndexFunc(mazes, part.isAlone)
	switch loner {
	case -1:
		return len(mazes), part.perPage
	case 0:
		return 1, 1
	default:
		return loner, part.perPage
	}
}

func (s Settings) needsPageForAnswer(f fitted) bool {
	return f.small(s.answerSlots(0, s.AnswersPerPage)[0].room).cell < smallestAnswerCell
}

// drawAnswer keeps the number right above its maze, also above one that leaves room.
func drawAnswer(pen render.Pen, at slot, maze fitted, number int, colours inks) {
	spare := (at.room.Height() - maze.small(at.room).bounds().Height()) / 2
	at.caption.Top += spare
	at.caption.Bottom += spare
	caption{before: strconv.Itoa(number)}.draw(pen, at.caption, colours)
	maze.drawAnswer(pen, at.room, colours)
}

func (s Settings) drawPageNumber(pen render.Pen, index, number int, colours inks) {
	f := s.frame(index)
	foot := point{X: f.Middle().X, Y: f.Bottom - f.text/2}
	pen.Text(render.Label{Text: strconv.Itoa(number), At: foot, Size: f.text, Colour: colours.text})
}
