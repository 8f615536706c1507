package book

import (
	"cmp"
	"math"
	"slices"

	"maze/internal/render"
	"maze/model"
)

// fitted is a puzzle at the largest size at which it fits its room, together with its signs.
type fitted struct {
	board
	signs [2]sign // the start and the finish
	whole box     // around the maze and the signs
}

// signSize returns the size of the letters for a maze in some room: large for a child, and larger on a poster.
func signSize(room box) float64 { return 2.1 + math.Sqrt(room.Width()*room.Height())/50 }

// fitToPage turns a maze, and thins its walls, as its own room on a page demands.
func (s Settings) fitToPage(b board) fitted {
	const thickestShare = 0.25 // of a cell
	count := s.PerPage
	if b.IsAlone {
		count = 1
	}
	room := s.puzzleSlots(0, count)[0].room
	b = b.turnedFor(room)
	corridor := b.largestCell(room) * (1 - 2*b.overhang)
	s.Wall = min(s.Wall, max(thinnestLine, thickestShare*corridor))
	return s.fit(b, room, signSize(room), smallestCell)
}

func (f fitted) isTooLarge() bool { return f.cell < smallestCell }

// fit shrinks a maze until there is room for signs of some size, or until its cells are below the least.
// The signs keep their size, so each try places them anew.
func (s Settings) fit(b board, room box, size, leastCell float64) fitted {
	label := func(text string) render.Label {
		return render.Label{Text: tidy(text), Size: size, IsBold: true}.Within(0.3 * room.Width())
	}
	start := sign{cell: b.Ends.Entry, isStart: true, label: label(s.Start), size: size}
	finish := sign{cell: b.Ends.Exit, label: label(s.Finish), size: size}
	hasPair := s.Pictures.Pictures(false)[0] != nil
	start.hasPicture, finish.hasPicture = hasPair || s.Images[0] != nil, hasPair || s.Images[1] != nil

	f := fitted{board: b}
	f.wall = s.Wall
	f.cell = f.largestCell(room)
	f.whole = f.bounds()
	for f.cell >= leastCell {
		f.signs[0] = f.bestPlace(start.places(f.board, b.outerSides[0]), nil, room)
		f.signs[1] = f.bestPlace(finish.places(f.board, b.outerSides[1]), &f.signs[0], room)
		f.whole = f.bounds().Union(f.signs[0].bounds()).Union(f.signs[1].bounds())
		excess := timesTooLarge(f.whole, room)
		if excess <= 1+1e-9 {
			break
		}
		f.cell /= max(min(excess, 1.05), 1.003)
	}
	return f
}

// bestPlace returns the clear place that costs the maze least of its size. The other sign may be nil.
func (b board) bestPlace(places []sign, other *sign, room box) sign {
	taken := b.bounds()
	if other != nil {
		taken = taken.Union(other.bounds())
	}
	for i := range places {
		whole := taken.Union(places[i].bounds())
		spread := whole.Width()/room.Width() + whole.Height()/room.Height()
		places[i].flaw += timesTooLarge(whole, room) + 0.05*spread
	}
	slices.SortStableFunc(places, func(a, b sign) int { return cmp.Compare(a.flaw, b.flaw) })
	for _, place := range places {
		isFree := other == nil || !place.overlaps(*other)
		if isFree && place.isClear(b) {
			return place
		}
	}
	// The other sign is in the way even below the maze, so this one goes below both.
	last := places[slices.IndexFunc(places, func(place sign) bool { return place.side == 0 })]
	last.words.Top, last.words.Bottom = taken.Bottom+last.size, taken.Bottom+last.size+last.words.Height()
	return last
}

// draw draws the maze with its signs, and with a path unless that is nil.
func (f fitted) draw(pen render.Pen, room box, colours inks, path model.Path) {
	pen = render.Placed{Pen: pen, Corner: f.cornerIn(room, f.whole), Scale: 1}
	f.print(pen, colours, f.signs, path)
	for _, s := range f.signs {
		if s.size > 0 { // a maze that is far too large has none
			s.draw(pen, f.board, colours)
		}
	}
}

// small returns the board as the answer key has it in some room, with walls that shrink with the cells.
func (f fitted) small(room box) board {
	b := f.board
	b.wall = 0
	cell := b.largestCell(room)
	b.wall = min(f.wall, max(thinnestLine, min(f.wall/f.cell, 0.11)*cell))
	// The round end of the path juts out of its door.
	b.cell = b.largestCell(room.Inset(0.3 * cell))
	return b
}

// drawAnswer draws the same maze with its path, in less room and with no signs.
func (f fitted) drawAnswer(pen render.Pen, room box, colours inks) {
	b := f.small(room)
	pen = render.Placed{Pen: pen, Corner: b.cornerIn(room, b.bounds()), Scale: 1}
	b.print(pen, colours, f.signs, f.Path)
	for _, s := range f.signs {
		if s.side == 0 && s.size > 0 {
			s.drawInCell(pen, b, colours)
		}
	}
}
