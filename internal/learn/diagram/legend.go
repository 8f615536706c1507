package diagram

import (
	"image/color"
	"math"
	"strconv"

	"maze/internal/learn/replay"
	"maze/internal/render"
)

// Legend explains the colours and marks on a run's maze, in as many rows as it needs.
type Legend view

// Lengths, as shares of the size of the text.
const (
	legendPitch = 1.5
	swatchSide  = 1.1
	swatchRoom  = 1.5
	legendGap   = 1.0
)

// Size implements render.Picture.
func (l Legend) Size() (width, height int) { return l.Width, l.Height }

// HeightNeeded returns the height of all its rows.
func (l Legend) HeightNeeded() int {
	places := l.places(l.TextSize)
	return int(math.Ceil(places[len(places)-1].Bottom))
}

// places lays the entries out like the words of a paragraph.
func (l Legend) places(em float64) (places []render.Box) {
	measure := sheet{Palette: &render.Paper, em: em}
	x, y := 0.0, 0.0
	for _, entry := range l.Run.Legend() {
		width := min(swatchRoom*em+measure.aside(entry.Name).Width(), float64(l.Width))
		if x > 0 && x+width > float64(l.Width) {
			x, y = 0, y+legendPitch*em
		}
		places = append(places, render.BoxAt(x, y, width, legendPitch*em))
		x += width + legendGap*em
	}
	return places
}

// Draw implements render.Picture.
func (l Legend) Draw(pen render.Pen) {
	em := l.TextSize * min(1, float64(l.Height)/float64(l.HeightNeeded()))
	if em <= 0 || float64(l.Width) < swatchRoom*em {
		return
	}
	s := sheet{pen, l.Palette, em}
	places := l.places(em)
	for i, entry := range l.Run.Legend() {
		place := places[i]
		side := math.Round(swatchSide * em)
		s.swatch(entry, render.BoxAt(math.Round(place.Left), math.Round(place.Middle().Y-side/2), side, side))
		place.Left += swatchRoom * em
		s.write(s.aside(entry.Name), render.AlignStart, place)
	}
}

func (s sheet) swatch(entry replay.LegendEntry, a render.Box) {
	switch entry.Swatch {
	case replay.SwatchShade:
		s.edged(s.Shade(entry.Ramp, entry.Level), a)
	case replay.SwatchWalker:
		s.pen.Disc(s.Path, a.Middle(), 0.38*a.Width())
	case replay.SwatchWall:
		s.card(s.Floor, s.Fault, render.NewBox(a.At(0.2, 0).X, a.Top, a.At(0.8, 0).X, a.Bottom))
		render.Line(s.pen, s.Wall, 0.12*s.em, a.At(0.5, 0.25), a.At(0.5, 0.75))
	case replay.SwatchLine:
		render.Line(s.pen, s.Path, 0.32*s.em, a.At(0.2, 0.5), a.At(0.8, 0.5))
	case replay.SwatchBranch:
		render.Line(s.pen, s.branch(), 0.12*s.em, a.At(0.1, 0.5), a.At(0.9, 0.5))
		render.Line(s.pen, s.branch(), 0.12*s.em, a.At(0.5, 0.5), a.At(0.5, 0.1))
	case replay.SwatchText:
		s.writtenSwatch(s.Floor, entry.Text, a)
	case replay.SwatchGround:
		s.writtenSwatch(s.Ground(entry.Cost), strconv.Itoa(entry.Cost), a)
	}
}

func (s sheet) writtenSwatch(fill color.RGBA, text string, a render.Box) {
	s.edged(fill, a)
	label := s.plain(text)
	label.Size *= 0.78
	s.write(label, render.AlignMiddle, a)
}
