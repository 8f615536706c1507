package printstate

import (
	"image"
	"slices"

	"maze/internal/book/puzzle"
)

// version is the book at one moment. It never changes, so undo is going back to an earlier one.
type version struct {
	form     Form
	images   [2]*image.RGBA
	arranged *arrangement // nil until the user has touched a puzzle or saved the book
}

// arrangement is the puzzles as the user left them. They stay so for as long as the form has their recipe.
type arrangement struct {
	puzzles []puzzle.Puzzle
	recipe  recipe
}

// hasBookOf ignores what only a poster has.
func (v version) hasBookOf(other version) bool {
	differs := func(field Field) bool { return v.form[field] != other.form[field] }
	return v.arranged == other.arranged && v.images == other.images && !slices.ContainsFunc(bookFields, differs)
}

// mostUndos bounds the memory that old puzzles take.
const mostUndos = 200

// history is the version on show, with those before and after it.
type history struct {
	now          version
	past, future []version
	typingIn     string // what the last step was typed into, or ""
}

// step goes on to a version. Typing on in one place adds to the same step.
func (h *history) step(next version, typingIn string) {
	if typingIn == "" || typingIn != h.typingIn {
		h.past = append(h.past[max(0, len(h.past)-mostUndos+1):], h.now)
	}
	h.now, h.future, h.typingIn = next, nil, typingIn
}

// travel moves the last of one list on show, and the version on show to the other list.
func (h *history) travel(from, to *[]version) {
	last := len(*from) - 1
	*to = append(*to, h.now)
	h.now, *from, h.typingIn = (*from)[last], (*from)[:last], ""
}

// CanUndo reports whether there is a change to take back.
func (p *Printing) CanUndo() bool { return len(p.past) > 0 }

// CanRedo reports whether there is one to make again.
func (p *Printing) CanRedo() bool { return len(p.future) > 0 }

// Undo takes back the last change.
func (p *Printing) Undo() {
	p.travel(&p.past, &p.future)
	p.Resume()
}

// Redo makes again what Undo took back.
func (p *Printing) Redo() {
	p.travel(&p.future, &p.past)
	p.Resume()
}
