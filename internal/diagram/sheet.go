// Package diagram draws what a replay's algorithm has in mind: its data structure, its pseudocode, and
// the legend of its maze. The pictures paint no background, and stay inside their size.
package diagram

import (
	"image/color"
	"strings"

	"maze/internal/render"
)

// area is a rectangle of a picture.
type area struct{ left, top, right, bottom float64 }

func areaAt(left, top, width, height float64) area {
	return area{left, top, left + width, top + height}
}

func (a area) width() float64  { return a.right - a.left }
func (a area) height() float64 { return a.bottom - a.top }

// at returns the point at a share of the width and of the height.
func (a area) at(across, down float64) render.Point {
	return xy(a.left+across*a.width(), a.top+down*a.height())
}

func (a area) middle() render.Point { return a.at(0.5, 0.5) }

func (a area) inset(by float64) area {
	return area{a.left + by, a.top + by, a.right - by, a.bottom - by}
}

// cut parts a strip from the top.
func (a area) cut(height float64) (strip, rest area) {
	strip, rest = a, a
	strip.bottom = min(a.top+height, a.bottom)
	rest.top = strip.bottom
	return strip, rest
}

func xy(x, y float64) render.Point { return render.Point{X: x, Y: y} }

// sheet is a pen with the colours and the size of type that a picture is drawn in.
type sheet struct {
	pen render.Pen
	*render.Palette
	em float64 // the size of the text, and the unit of every length
}

func (s sheet) fill(c color.RGBA, a area) {
	render.RoundedBox(s.pen, c, a.at(0, 0), a.at(1, 1), 0.35*s.em)
}

// card is a box with a rim.
func (s sheet) card(fill, rim color.RGBA, a area) {
	s.fill(rim, a)
	s.fill(fill, a.inset(max(1, float64(int(s.em/10)))))
}

// edged is a card whose rim only sets it off from the ground.
func (s sheet) edged(fill color.RGBA, a area) { s.card(fill, render.Mix(fill, s.Wall, 0.16), a) }

// ink is the colour of text. On a dark ground that of the walls is too dim for a shaded cell.
func (s sheet) ink() color.RGBA {
	isDark := s.Floor.G < s.Wall.G
	if isDark {
		return render.Mix(s.Wall, render.Paper.Floor, 0.85)
	}
	return s.Wall
}

func (s sheet) faint() color.RGBA { return render.Mix(s.Floor, s.Label, 0.55) }

func (s sheet) branch() color.RGBA { return render.Mix(s.Floor, s.Path, 0.6) }

func (s sheet) shade(level uint8) color.RGBA { return s.Shade(render.RampProgress, level) }

// plain, strong and aside are the three kinds of text.
func (s sheet) plain(text string) render.Label {
	return render.Label{Text: text, Size: s.em, Colour: s.ink()}
}

func (s sheet) strong(text string) render.Label {
	return render.Label{Text: text, Size: s.em, Colour: s.ink(), IsBold: true}
}

func (s sheet) aside(text string) render.Label {
	return render.Label{Text: text, Size: 0.86 * s.em, Colour: s.Label}
}

// write puts a label half way down an area, made smaller if it is too wide. It is left out where the
// area is too low.
func (s sheet) write(label render.Label, align render.Align, a area) {
	if a.height() < label.Size || a.width() <= 0 {
		return
	}
	label.Align = align
	switch align {
	case render.AlignStart:
		label.At = a.at(0, 0.5)
	case render.AlignEnd:
		label.At = a.at(1, 0.5)
	default:
		label.At = a.middle()
	}
	s.pen.Text(label.Within(a.width()))
}

// wrapped breaks a label between words into lines of at most some width.
func wrapped(label render.Label, width float64) (lines []render.Label) {
	for word := range strings.FieldsSeq(label.Text) {
		if len(lines) > 0 {
			longer := lines[len(lines)-1]
			longer.Text += " " + word
			if longer.Width() <= width {
				lines[len(lines)-1] = longer
				continue
			}
		}
		label.Text = word
		lines = append(lines, label)
	}
	return lines
}
