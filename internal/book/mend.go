package book

import (
	"fmt"

	"maze/internal/book/puzzle"
)

// Mend is the mildest way to make a misfit fit. If none of its last three parts is set, only taking the
// puzzle out helps.
type Mend struct {
	Problem string
	Title   string // for a button

	GivesOwnPage bool
	Smaller      puzzle.Recipe
	Field, Value string // a setting, as it is typed
}

// MendFor returns the mend for one of the misfits of a book of so many pages. It tries what concerns that
// puzzle alone before what changes every page.
func (s Settings) MendFor(p puzzle.Puzzle, pages int) Mend {
	const (
		spare          = 0.9 // for the signs, which do not shrink with the maze
		leastWordShare = 0.7 // smaller letters cannot be read
	)
	s = s.boundAt(pages)
	b := newBoard(p)
	cell := s.fitToPage(b).cell
	mend := Mend{Problem: fmt.Sprintf("Its cells would be under %g mm wide, too small for a pencil.", smallestCell), Title: "Take it out"}
	alone := b
	alone.IsAlone = true
	share := spare * cell / smallestCell
	switch {
	case !s.fitToPage(alone).isTooLarge():
		mend.GivesOwnPage, mend.Title = true, "Give it a page of its own"
	case p.Recipe.IsKnown() && (p.Recipe.Word == "" || share >= leastWordShare):
		mend.Smaller, mend.Title = p.Recipe.Smaller(share), "Draw it with fewer cells"
	default:
		roomier, helps := s.mildestChange([]board{b})
		if helps {
			mend.Field, mend.Value = roomier.field, fmt.Sprint(roomier.value)
			mend.Title = fmt.Sprintf(roomier.advice, roomier.value)
		}
	}
	return mend
}

// change is the settings with another value in one field.
type change struct {
	field    string
	advice   string // a format for the value
	value    any
	settings Settings
}

// mildestChange returns the least change of the settings with which all of some boards fit.
func (s Settings) mildestChange(boards []board) (_ change, helps bool) {
	for _, c := range s.roomierChanges() {
		if c.settings.checkRoom() == nil && c.settings.fitsAll(boards) {
			return c, true
		}
	}
	return change{}, false
}

// roomierChanges lists the changes that could give a maze more room, the mildest first.
func (s Settings) roomierChanges() (changes []change) {
	for fewer := s; fewer.PerPage > 1; {
		fewer.PerPage--
		changes = append(changes, change{"PerPage", "Print %d a page", fewer.PerPage, fewer})
	}
	narrow, tight := s, s
	narrow.Margin, tight.Gutter = 10, 5
	changes = append(changes, change{"Margin", "Make the margins %g mm", narrow.Margin, narrow})
	if !s.OnDemand {
		changes = append(changes, change{"Gutter", "Make the gutter %g mm", tight.Gutter, tight})
	}
	for _, paper := range []string{"A5", "A4", "A3", "A2", "A1", "A0", "1500x2000mm", "3000x3000mm", "5000x5000mm"} {
		larger := s
		larger.Paper = paper
		changes = append(changes, change{"Paper", "Print the book on %s", paper, larger})
	}
	return changes
}
