package book

import (
	"context"
	"slices"
	"strings"
	"sync"

	"maze/internal/book/puzzle"
	"maze/internal/render"
)

// frontPages returns the pages before page 1. They come in pairs, so that page 1 lies on the right.
func (s Settings) frontPages(colours inks) (pages []page) {
	imprint := func(pen render.Pen) { s.drawImprint(pen, colours) }
	switch {
	case s.Cover && !s.OnDemand:
		pages = append(pages, func(pen render.Pen) { s.drawCover(pen, colours) }, imprint)
	case s.OnDemand || tidy(s.Author+s.Copyright) != "":
		pages = append(pages, func(pen render.Pen) { s.drawTitlePage(pen, colours) }, imprint)
	}
	if tidy(s.Instructions) != "" {
		pages = append(pages, func(pen render.Pen) { s.drawInstructions(pen, colours) }, nil)
	}
	return pages
}

func (s Settings) drawTitlePage(pen render.Pen, colours inks) {
	f := s.frame(0)
	unit := min(f.Width(), f.Height()) / 100
	s.drawTitles(pen, between(f.box, 0.12, 0.55).Inset(6*unit), 0.8*unit, colours)
	colours.drawPair(pen, between(f.box, 0.58, 0.76))
	s.drawAuthor(pen, between(f.box, 0.84, 0.92), unit, colours)
}

// drawImprint draws the back of the cover or the title page: the title in small, and the copyright at its foot.
func (s Settings) drawImprint(pen render.Pen, colours inks) {
	f := s.frame(1)
	title := largestLines(render.Label{Text: tidy(s.Title), Size: 1.4 * f.text, IsBold: true, Colour: colours.text}, f.Width(), f.Height()/4)
	below := drawLines(pen, title, f.At(0.5, 0.4))
	drawStar(pen, colours.star, point{X: below.X, Y: below.Y + 1.2*f.text}, 0.7*f.text, true)
	notes := paragraphs(render.Label{Text: s.Author + "\n" + s.Copyright, Size: f.text, Colour: colours.text}, f.Width(), f.Height()/3)
	drawLines(pen, notes, point{X: below.X, Y: f.Bottom - heightOf(notes)})
}

// example is the small maze that shows a child what to do.
var example = sync.OnceValue(func() board {
	recipe := puzzle.Recipe{Shape: puzzle.Squares, Size: puzzle.Size{Rows: 5, Cols: 7}}
	p, _ := recipe.Draw(context.Background(), 2) // the recipe is valid
	return newBoard(p)
})

func (s Settings) drawInstructions(pen render.Pen, colours inks) {
	f := s.frame(0)
	words, room := between(f.box, 0.04, 0.42), between(f.box, 0.46, 0.96)
	lines := paragraphs(render.Label{Text: s.Instructions, Size: 1.7 * f.text, Colour: colours.text}, words.Width(), words.Height())
	drawLines(pen, lines, point{X: words.Middle().X, Y: words.Middle().Y - heightOf(lines)/2})
	solved := s.fit(example(), room, signSize(room), smallestCell)
	colours.pathShare /= 2
	solved.draw(pen, room, colours, solved.Path)
}

// drawSketchPage fills up a book that is too thin to bind, with dots on which to draw a maze of one's own.
func (s Settings) drawSketchPage(pen render.Pen, index int, colours inks) {
	const pitch, dotRadius = 9.0, 0.45
	f := s.frame(index)
	field := f.box
	side := pictureSize * signSize(field)
	for i, picture := range colours.pictures {
		if picture != nil {
			corner := f.Inset(side/2).At(float64(i), float64(i))
			picture(pen, render.BoxAround(corner, side, side))
			field = render.NewBox(f.Left, f.Top+side, f.Right, f.Bottom-side)
		}
	}
	across, down := int(field.Width()/pitch), int(field.Height()/pitch)
	field = render.BoxAround(field.Middle(), float64(across-1)*pitch, float64(down-1)*pitch)
	for dot := range across * down {
		pen.Disc(colours.text, point{X: field.Left + float64(dot%across)*pitch, Y: field.Top + float64(dot/across)*pitch}, dotRadius)
	}
}

// paragraphs breaks a text into lines, and keeps its own line ends. It shrinks the letters to fit a width and height.
func paragraphs(text render.Label, width, height float64) (lines []render.Label) {
	for ; ; text.Size *= 0.96 {
		lines = nil
		for paragraph := range strings.Lines(text.Text) {
			label := text
			label.Text = tidy(paragraph)
			lines = append(lines, label.Lines(width)...)
		}
		isTooWide := slices.ContainsFunc(lines, func(line render.Label) bool { return line.Width() > width })
		if !isTooWide && heightOf(lines) <= height {
			return lines
		}
	}
}

func heightOf(lines []render.Label) (height float64) {
	for _, line := range lines {
		height += lineHeight * line.Size
	}
	return height
}

// drawLines writes lines downward from a point, and returns the point below them.
func drawLines(pen render.Pen, lines []render.Label, at point) point {
	for _, line := range lines {
		line.At = point{X: at.X, Y: at.Y + lineHeight*line.Size/2}
		pen.Text(line)
		at.Y += lineHeight * line.Size
	}
	return at
}
