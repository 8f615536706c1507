// Package slides takes a lesson away: one moment of a run as a picture, or all of it as an animation,
// as pages or as a table.
package slides

import (
	"fmt"
	"strings"

	"maze/internal/render"
	"maze/internal/replay"
	"maze/internal/words"
)

// Slide is a render.Picture of the moment at which its runs stand. It suits 16:9 best.
type Slide struct {
	Runs          replay.Timeline
	Width, Height int
	Palette       *render.Palette // nil for render.Paper
	HasCode       bool            // the pseudocode is shown, unless this is a race

	footnote string // how the run was thinned
}

// Size implements render.Picture.
func (s Slide) Size() (width, height int) { return s.Width, s.Height }

// Draw implements render.Picture.
func (s Slide) Draw(pen render.Pen) {
	if s.Palette == nil {
		s.Palette = &render.Paper
	}
	whole := box{0, 0, float64(s.Width), float64(s.Height)}
	whole.fill(pen, s.Palette.Background, 0)
	heading, body := whole.inset(s.scaled(32), s.scaled(20)).cutTop(s.scaled(56))
	s.drawHeading(pen, heading)
	body, sentence := body.cutBottom(s.scaled(56))
	pen.Text(s.label(s.Runs[0].Sentence(), 28, sentence, render.AlignMiddle))
	for i, column := range body.columns(len(s.Runs), s.scaled(24)) {
		s.drawMaze(pen, s.Runs[i], column)
	}
}

// scaled turns a length on a slide of 1280×720 into one on this slide.
func (s Slide) scaled(length float64) float64 {
	return length * min(float64(s.Width)/1280, float64(s.Height)/720)
}

// label returns a line of text that fits a box, half way up it.
func (s Slide) label(text string, size float64, in box, align render.Align) render.Label {
	label := render.Label{Text: text, At: in.middle(), Size: s.scaled(size), Colour: s.Palette.Wall, Align: align}
	switch align {
	case render.AlignStart:
		label.At.X = in.left
	case render.AlignEnd:
		label.At.X = in.left + in.width
	}
	return label.Within(in.width)
}

func (s Slide) title() string {
	if len(s.Runs) == 1 {
		return s.Runs[0].Title()
	}
	var names []string
	for _, run := range s.Runs {
		names = append(names, run.Solver.Title())
	}
	return "Race: " + strings.Join(names, ", ")
}

func (s Slide) drawHeading(pen render.Pen, in box) {
	left, right := in.cutLeft(0.6 * in.width)
	title := s.label(s.title(), 32, left, render.AlignStart)
	title.IsBold = true
	pen.Text(title.Within(left.width))

	if s.footnote != "" {
		var below box
		right, below = right.cutBottom(s.scaled(22))
		note := s.label(s.footnote, 16, below, render.AlignEnd)
		note.Colour = s.Palette.Label
		pen.Text(note)
	}
	position := fmt.Sprintf("Step %s of %s", words.Number(s.Runs.Position()), words.Number(s.Runs.Len()))
	counter := s.label(position, 22, right, render.AlignEnd)
	counter.Colour = s.Palette.Label
	pen.Text(counter)
}
