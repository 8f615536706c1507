package book

import (
	"math"

	"maze/internal/render"
)

// frame is the part of a page within its margins, and how that is shared out.
type frame struct {
	box
	text float64 // the size of a page number, and the measure of the gaps
}

// frame returns the frame of a page. Page 0 is a right-hand page, which is bound on its left.
func (s Settings) frame(page int) frame {
	paper := s.paper()
	inside := render.NewBox(0, 0, paper.Width, paper.Height).Inset(s.Margin)
	if page%2 == 0 {
		inside.Left += s.Gutter
	} else {
		inside.Right -= s.Gutter
	}
	return frame{inside, 2 + math.Sqrt(paper.Width*paper.Height)/130}
}

// body returns the frame of a page without the line for its number.
func (s Settings) body(page int) frame {
	f := s.frame(page)
	if s.PageNumbers {
		f.Bottom -= 2.2 * f.text
	}
	return f
}

// gap returns the distance between two mazes.
func (f frame) gap() float64 { return 2.3 * f.text }

// slot is the place of one maze on a page.
type slot struct{ caption, room box }

// slots shares a frame out. A caption's letters are so many times as large as a sign's; 0 leaves it out.
func (f frame) slots(count int, captionSize float64) []slot {
	slots := make([]slot, count)
	for i, part := range split(f.box, count, f.gap()) {
		height := captionSize * lineHeight * signSize(part)
		slots[i] = slot{part, part}
		slots[i].caption.Bottom = part.Top + height
		slots[i].room.Top += 1.3 * height
	}
	return slots
}

func (s Settings) puzzleSlots(page, count int) []slot {
	if tidy(s.Caption) == "" {
		return s.body(page).slots(count, 0)
	}
	return s.body(page).slots(count, 1.35)
}

// heading returns the strip at the top of a page that has one.
func (s Settings) heading(page int) box {
	f := s.body(page)
	f.Bottom = f.Top + 1.7*lineHeight*f.text
	return f.box
}

func (s Settings) belowHeading(page int) frame {
	f := s.body(page)
	f.Top = s.heading(page).Bottom + f.text
	return f
}

func (s Settings) answerSlots(page, count int) []slot {
	if tidy(s.Answers) == "" {
		return s.body(page).slots(count, 1.05)
	}
	return s.belowHeading(page).slots(count, 1.05)
}

// Proportion returns the width over the height of a maze that fills its room, with a sign above and below it.
// It is 0 if the settings cannot work.
func (s Settings) Proportion() float64 {
	if s.checkRoom() != nil {
		return 0
	}
	room := s.boundAt(0).puzzleSlots(0, s.PerPage)[0].room
	signs := 2 * (arrowLength + signGap/2 + arrowHead/2) * signSize(room)
	if s.hasPictures() {
		signs = 2 * (pictureSize + 2*signGap) * signSize(room)
	}
	return room.Width() / max(room.Height()-signs, room.Height()/2)
}
