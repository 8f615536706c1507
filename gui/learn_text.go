package gui

import (
	"strings"

	"maze/internal/render"
)

// lineHeight is as a share of the text's size.
const lineHeight = 1.35

// textBlock is a picture of centred text. Unlike a label it takes any size, and shrinks to fit its
// room, so that a long sentence never moves the maze above it.
type textBlock struct {
	style         render.Label // its Text is the whole text
	width, height int
}

func (b textBlock) Size() (width, height int) { return b.width, b.height }

func (b textBlock) Draw(pen render.Pen) {
	lines := b.lines()
	for float64(len(lines))*lineHeight*b.style.Size > float64(b.height) {
		b.style.Size *= 0.9
		lines = b.lines()
	}
	label, pitch := b.style, lineHeight*b.style.Size
	label.At = render.Point{X: float64(b.width) / 2, Y: (float64(b.height) - float64(len(lines)-1)*pitch) / 2}
	for _, line := range lines {
		label.Text = line
		pen.Text(label.Within(float64(b.width)))
		label.At.Y += pitch
	}
}

// lines breaks the text between words, and at its own line ends.
func (b textBlock) lines() (lines []string) {
	for paragraph := range strings.Lines(b.style.Text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			longer := b.style
			longer.Text = strings.TrimSpace(line + " " + word)
			if line != "" && longer.Width() > float64(b.width) {
				lines = append(lines, line)
				longer.Text = word
			}
			line = longer.Text
		}
		lines = append(lines, line)
	}
	return lines
}
