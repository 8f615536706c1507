package book

import (
	"regexp"
	"strconv"
	"strings"

	"maze/internal/book/puzzle"
	"maze/internal/render"
	"maze/internal/words"
)

const levelField = "{level}"

var captionField = regexp.MustCompile(`\{[^{}]*\}`)

// caption is the line above a maze. Its level is drawn as stars, between two texts.
type caption struct {
	before, after string
	level         int // 0 for no stars
}

// plainFields writes the fields of a template in small letters and without spaces.
func plainFields(template string) string {
	return captionField.ReplaceAllStringFunc(tidy(template), func(field string) string {
		return strings.ToLower(strings.ReplaceAll(field, " ", ""))
	})
}

func captionOf(template string, p puzzle.Puzzle, number, stars int) caption {
	values := strings.NewReplacer(
		"{number}", strconv.Itoa(number),
		"{name}", p.Name,
		"{size}", words.Size(p.Maze.Rows(), p.Maze.Cols()),
	)
	before, after, hasLevel := strings.Cut(plainFields(template), levelField)
	c := caption{before: tidy(values.Replace(before)), after: tidy(values.Replace(after))}
	if hasLevel {
		c.level = stars
	}
	return c
}

// draw puts the first text at the left of a strip and the rest at its right, with a rule between them.
// Either part alone stands in the middle.
func (c caption) draw(pen render.Pen, strip box, colours inks) {
	const starPitch, gap = 0.85, 0.6 // as shares of the letters' size
	before := render.Label{Text: c.before, Size: 1, IsBold: true, Colour: colours.text, Align: render.AlignStart}
	after := before
	after.Text = c.after
	left, right := before.Width(), after.Width()
	if c.level > 0 {
		right += puzzle.Levels * starPitch
	}
	if c.after != "" {
		right += gap / 2
	}
	size := min(strip.Height()/lineHeight, strip.Width()/(left+right+2*gap))
	letters := []rune(strings.TrimSuffix(c.before, "…"))
	if size < min(smallestText, strip.Height()/lineHeight) && len(letters) > 1 { // a shop prints no smaller text
		c.before = string(letters[:len(letters)-1]) + "…"
		c.draw(pen, strip, colours)
		return
	}
	left, right, y := left*size, right*size, strip.Middle().Y
	if left == 0 || right == 0 {
		strip = render.BoxAround(strip.Middle(), left+right, strip.Height())
	}
	ruleFrom, ruleTo := strip.Left+left+gap*size, strip.Right-right-gap*size
	if ruleTo-ruleFrom > size {
		render.Line(pen, colours.rule, size/25, point{X: ruleFrom, Y: y}, point{X: ruleTo, Y: y})
	}
	before.Size, before.At = size, point{X: strip.Left, Y: y}
	after.Size, after.At, after.Align = size, point{X: strip.Right, Y: y}, render.AlignEnd
	for _, label := range []render.Label{before, after} {
		if label.Text != "" {
			pen.Text(label)
		}
	}
	for i := 0; c.level > 0 && i < puzzle.Levels; i++ {
		middle := point{X: strip.Right - right + (float64(i)+0.5)*starPitch*size, Y: y + 0.03*size}
		drawStar(pen, colours.star, middle, 0.4*size, i < c.level)
	}
}
