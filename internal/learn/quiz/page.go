package quiz

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"maze/internal/render"
)

// Lengths, in points.
const (
	margin            = 42
	textSize          = 9.5
	textPitch         = 12.5
	nameWidth         = 40 // of the names at the left of a table
	headHeight        = 11
	mostColumns       = 13 // in a row of a table
	mostNarrowColumns = 16 // of an array, which stays in one piece
	lowestLine        = 15
	highestLine       = 26
)

var (
	black  = render.Paper.Wall
	grey   = render.Paper.Label
	accent = render.Paper.Path
	faint  = render.Mix(render.Paper.Floor, grey, 0.45)
)

// Page is a render.Picture of a sheet, or of its key. Both have the same layout, so that one can lie beside the other.
type Page struct {
	quiz      *Quiz
	number    int
	exercises []exercise
	isKey     bool
}

// Paper returns the size of the page.
func (p Page) Paper() render.Point { return paperSizes[p.quiz.Paper] }

func (p Page) title() string {
	if p.isKey {
		return p.quiz.Topic.Title() + ": the key"
	}
	return p.quiz.Topic.Title()
}

// Draw draws the page.
func (p Page) Draw(pen render.Pen) {
	whole := render.BoxAt(0, 0, p.Paper().X, p.Paper().Y).Inset(margin)
	heading, body := whole.CutTop(44)
	p.drawHeading(pen, heading)

	// The boxes and the mazes are as large as the page allows.
	l := layout{isKey: p.isKey, lineHeight: highestLine, figureSide: 230}
	for l.lineHeight > lowestLine && l.draw(nil, body, p.exercises) > body.Bottom {
		l.lineHeight--
		l.figureSide -= 10
	}
	body.Top = l.draw(pen, body, p.exercises)
	if !p.isKey && body.Height() > 70 {
		body.Top += 6
		pen.Curve(faint, 0.5, slices.Values(render.Around(body.Corners()...)))
		note, _ := body.Inset(8).CutTop(textPitch)
		pen.Text(text("For your working", grey).In(note))
	}
	if !p.isKey {
		pen.Text(render.Label{Text: "A row may have more boxes than you need.", At: render.Point{X: whole.Left, Y: whole.Bottom + 14}, Size: 8, Colour: grey, Align: render.AlignStart})
	}

	foot := fmt.Sprintf("Sheet %d of set %s", p.number, p.quiz.code())
	if p.isKey {
		foot += fmt.Sprintf(", seed %d", p.quiz.Seed)
	}
	pen.Text(render.Label{Text: foot, At: render.Point{X: whole.Right, Y: whole.Bottom + 14}, Size: 8, Colour: grey, Align: render.AlignEnd})
}

func (p Page) drawHeading(pen render.Pen, in render.Box) {
	line, _ := in.CutTop(26)
	title := render.Label{Text: p.title(), Size: 21, Colour: black, IsBold: true, Align: render.AlignStart}
	pen.Text(title.In(line))
	number := render.Label{Text: "Sheet " + strconv.Itoa(p.number), Size: 13, Colour: accent, IsBold: true, Align: render.AlignEnd}
	pen.Text(number.In(line))
	render.Line(pen, accent, 1.5, line.At(0, 1.2), line.At(1, 1.2))
	if p.isKey {
		return
	}
	pen.Text(render.Label{Text: "Name", At: line.At(0.36, 0.62), Size: textSize, Colour: grey, Align: render.AlignStart})
	render.Line(pen, faint, 0.75, line.At(0.42, 0.8), line.At(0.84, 0.8))
}

func text(words string, colour color.RGBA) render.Label {
	return render.Label{Text: words, Size: textSize, Colour: colour, Align: render.AlignStart}
}
