package printstate

import (
	"context"
	"image"
	"slices"

	"maze/gui/internal/kit/jobs"
	"maze/internal/book"
)

// none stands for no puzzle.
const none = -1

// Leaves is the pages as the user leafs through them: which is chosen, which puzzle on it, and their pictures.
type Leaves struct {
	Thumbnails *Thumbnails

	changed      func()
	pictures     *jobs.Result[view, image.Image]
	book         *book.Book // the last that could be made, or nil
	page, puzzle int        // while a puzzle is chosen, the page follows it
	room         image.Point
	isEnlarged   bool
}

// view is all that a picture depends on.
type view struct {
	book       *book.Book
	page       int
	pixelsHigh int
}

func (v view) draw() image.Image { return v.book.Preview(v.page, v.pixelsHigh) }

// viewIn returns the largest view of a page that some pixels hold.
func viewIn(b *book.Book, page int, room image.Point) view {
	highAtFullWidth := int(float64(room.X) * b.Paper().Height / b.Paper().Width)
	return view{b, page, max(1, min(room.Y, highAtFullWidth))}
}

func newLeaves(runner *jobs.Runner, changed func()) *Leaves {
	draw := func(_ context.Context, v view) (image.Image, error) { return v.draw(), nil }
	return &Leaves{
		Thumbnails: &Thumbnails{lane: runner.NewLane(), drawn: map[int]thumbnail{}},
		changed:    changed, pictures: jobs.NewResult(runner, "", draw), room: image.Pt(500, 500), puzzle: none,
	}
}

// Book returns the last that could be made, or nil.
func (l *Leaves) Book() *book.Book { return l.book }

// Count returns the number of pages.
func (l *Leaves) Count() int {
	if l.book == nil {
		return 0
	}
	return l.book.PageCount()
}

// Page returns the chosen page. The first is 0.
func (l *Leaves) Page() int { return max(0, min(l.page, l.Count()-1)) }

// PuzzlesOn lists the places of the puzzles on a page.
func (l *Leaves) PuzzlesOn(page int) (places []int) {
	if l.book == nil {
		return nil
	}
	all := l.book.Places()
	first, _ := slices.BinarySearchFunc(all, page, func(at book.Place, page int) int { return at.Page - page })
	for i := first; i < len(all) && all[i].Page == page; i++ {
		places = append(places, i)
	}
	return places
}

// TurnTo chooses the nearest page that the book has, and its first puzzle.
func (l *Leaves) TurnTo(page int) {
	l.page, l.puzzle = max(0, min(page, l.Count()-1)), none
	l.pictures.Retry()
	l.changed()
}

// Bookmark is where the user is in a book, which may not have been made yet.
type Bookmark struct {
	Page       int
	IsEnlarged bool
}

// Bookmark returns what ReturnTo takes.
func (l *Leaves) Bookmark() Bookmark { return Bookmark{l.page, l.isEnlarged} }

// ReturnTo shows a page as soon as there is a book.
func (l *Leaves) ReturnTo(b Bookmark) {
	l.page, l.puzzle, l.isEnlarged = b.Page, none, b.IsEnlarged
	l.changed()
}

// Choose chooses a puzzle, and so its page.
func (l *Leaves) Choose(place int) {
	l.puzzle = place
	l.pictures.Retry()
	l.changed()
}

// Step goes to the puzzle before (-1) or after (1) on the same page, and else to the next page.
func (l *Leaves) Step(by int) {
	if l.puzzle != none && slices.Contains(l.PuzzlesOn(l.Page()), l.puzzle+by) {
		l.Choose(l.puzzle + by)
	} else {
		l.TurnTo(l.Page() + by)
	}
}

// IsEnlarged reports whether the chosen page is shown alone.
func (l *Leaves) IsEnlarged() bool { return l.isEnlarged || l.Count() == 1 }

// SetEnlarged shows the chosen page alone, or all of them.
func (l *Leaves) SetEnlarged(isEnlarged bool) {
	l.isEnlarged = isEnlarged
	l.changed()
}

// SetRoom takes the screen's pixels that a page may fill. It tells nobody, so it may be called while painting.
func (l *Leaves) SetRoom(room image.Point) {
	l.room = room
	l.update(nil)
}

// Picture returns the enlarged page, or nil. It stays until the next is ready, so that nothing flickers.
func (l *Leaves) Picture() image.Image {
	_, picture := l.pictures.Last()
	return picture
}

// update takes the book as it is now, or nil while there is none.
func (l *Leaves) update(current *book.Book) {
	if current != nil {
		l.book = current
		l.reconcile()
	}
	if l.book != nil {
		l.pictures.WantIf(l.IsEnlarged(), viewIn(l.book, l.Page(), l.room), jobs.Brief)
	}
}

// reconcile turns to the chosen puzzle's page or, without one, chooses the page's first puzzle.
func (l *Leaves) reconcile() {
	places := l.book.Places()
	l.puzzle = min(l.puzzle, len(places)-1)
	if l.puzzle != none {
		l.page = places[l.puzzle].Page
		return
	}
	onPage := l.PuzzlesOn(l.Page())
	if onPage != nil {
		l.puzzle = onPage[0]
	}
}
