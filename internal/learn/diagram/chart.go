package diagram

import (
	"image/color"
	"slices"

	"maze/internal/render"
	"maze/internal/words"
)

// drawChart plots the number in the heading over the whole run. What is still to come is faint.
func (p panel) drawChart(a render.Box) {
	sizes, _ := p.run.History()
	caption, plot := a.CutTop(1.7 * p.em)
	plot = plot.Inset(0.3 * p.em)
	if len(sizes) < 2 || plot.Height() < p.em || plot.Width() < p.em {
		return
	}
	middle := caption.Middle().X
	p.write(p.aside("Over the whole run"), render.AlignStart, render.NewBox(caption.Left, caption.Top, middle, caption.Bottom))
	p.write(p.aside("at most "+words.Number(p.peak)), render.AlignEnd, render.NewBox(middle, caption.Top, caption.Right, caption.Bottom))

	pointOf := func(time float64, size int) render.Point {
		return plot.At(time, 1-float64(size)/float64(max(1, p.peak)))
	}
	now := pointOf(float64(p.run.Position())/float64(p.run.Len()), p.size)
	var whole, past []render.Point
	for i, size := range sizes {
		point := pointOf(float64(i)/float64(len(sizes)-1), size)
		whole = append(whole, point)
		if point.X < now.X {
			past = append(past, point)
		}
	}
	past = append(past, now)

	p.fillBelow(render.Mix(p.Floor, p.Label, 0.16), whole, plot.Bottom)
	p.fillBelow(render.Mix(p.Floor, p.Path, 0.2), past, plot.Bottom)
	render.Line(p.pen, p.Faint(), 1, plot.At(0, 1), plot.At(1, 1))
	p.pen.Curve(p.Path, p.lineWidth(), slices.Values(render.Through(past...)))
	p.pen.Disc(p.Path, now, 0.25*p.em)
}

func (s sheet) fillBelow(c color.RGBA, points []render.Point, bottom float64) {
	first, last := points[0], points[len(points)-1]
	outline := slices.Concat(points, []render.Point{xy(last.X, bottom), xy(first.X, bottom)})
	s.pen.Area(c, slices.Values(render.Around(outline...)))
}

// drawCounts writes the run's numbers side by side, each above its name.
func (p panel) drawCounts(a render.Box) {
	counts := p.run.Counts()
	width := a.Width() / float64(len(counts))
	for i, count := range counts {
		number, name := render.BoxAt(a.Left+float64(i)*width, a.Top, width-chipGap*p.em, a.Height()).CutTop(2 * p.em)
		value := p.strong(count.Text())
		value.Size *= 1.5
		p.write(value, render.AlignStart, number)
		name, _ = name.CutTop(1.2 * p.em)
		p.write(p.aside(count.Name), render.AlignStart, name)
	}
}
