package quiz

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"
	"strconv"

	"maze/internal/render"
)

// layout puts exercises on a page, from the top down.
type layout struct {
	pen                    render.Pen
	isKey                  bool
	lineHeight, figureSide float64
	tasks                  int // numbered so far
}

// draw returns how far down the exercises reach. With a nil pen it only measures that.
func (l layout) draw(pen render.Pen, in render.Box, exercises []exercise) (bottom float64) {
	l.pen = pen
	if pen == nil {
		l.pen = dryPen{}
	}
	for _, e := range exercises {
		in.Top = l.drawStatement(in, e) + 8
		for _, t := range e.tasks {
			in.Top = l.drawTask(in, t) + 0.4*l.lineHeight
		}
	}
	return in.Top
}

// drawStatement puts the maze at the left, and the heading and the rules beside it.
func (l *layout) drawStatement(in render.Box, e exercise) (bottom float64) {
	l.drawMaze(render.BoxAt(in.Left, in.Top, l.figureSide, l.figureSide), e)
	in.Left += l.figureSide + 14
	heading := render.Label{Text: e.heading, At: render.Point{X: in.Left, Y: in.Top + 8}, Size: 13, Colour: black, IsBold: true, Align: render.AlignStart}
	l.pen.Text(heading)

	y := in.Top + 20
	for _, rule := range e.rules {
		l.pen.Disc(accent, render.Point{X: in.Left + 2, Y: y + textPitch/2}, 1.6)
		y = l.write(text(rule, black), render.NewBox(in.Left+10, y, in.Right, y)) + 3
	}
	if l.isKey {
		again := fmt.Sprintf("To watch it on Learn: %d×%d, seed %d", e.spec.Rows, e.spec.Cols, e.spec.Seed)
		l.write(text(again, accent), render.NewBox(in.Left+10, y, in.Right, y))
	}
	return max(y+textPitch, in.Top+l.figureSide)
}

// write breaks a text into lines at the top of a box, and returns where they end.
func (l *layout) write(label render.Label, in render.Box) (bottom float64) {
	for _, line := range label.Lines(in.Width()) {
		line.At = render.Point{X: in.Left, Y: in.Top + textPitch/2}
		l.pen.Text(line)
		in.Top += textPitch
	}
	return in.Top
}

// drawMaze draws a maze on faint squares, with the numbers of its columns and rows.
func (l *layout) drawMaze(in render.Box, e exercise) {
	const cell, axisRoom = 100, 13
	palette := render.Paper
	figure := render.Figure{Scene: e.maze, Cell: cell, Wall: 6, Palette: &palette}
	switch {
	case l.isKey:
		figure.Scene = e.solved
	case e.isBlank:
		palette.Wall, figure.Wall = render.Mix(faint, grey, 0.5), 2
	}
	hasAxes := !e.maze.NodeNumbers
	if hasAxes {
		in.Left += axisRoom
		in.Bottom -= axisRoom
	}
	side := e.maze.Maze.Cols()
	for i := range side {
		share, middle := float64(i)/float64(side), (float64(i)+0.5)/float64(side)
		render.Line(l.pen, faint, 0.3, in.At(share, 0), in.At(share, 1))
		render.Line(l.pen, faint, 0.3, in.At(0, share), in.At(1, share))
		if hasAxes {
			number := render.Label{Text: strconv.Itoa(i), Size: textSize, Colour: grey}
			l.pen.Text(number.In(render.BoxAround(render.Point{X: in.At(middle, 0).X, Y: in.Bottom + 0.65*axisRoom}, cell, cell)))
			l.pen.Text(number.In(render.BoxAround(render.Point{X: in.Left - 0.65*axisRoom, Y: in.At(0, 1-middle).Y}, cell, cell)))
		}
	}
	// The figure's margin of one cell is blank, and lies outside the box.
	figure.IsClosed = true
	scale := in.Width() / float64(side*cell)
	blank := (cell + float64(figure.Wall)/2) * scale
	figure.Draw(render.Placed{Pen: l.pen, Corner: render.Point{X: in.Left - blank, Y: in.Top - blank}, Scale: scale})
}

func (l *layout) drawTask(in render.Box, t task) (bottom float64) {
	l.tasks++
	number := text(strconv.Itoa(l.tasks), accent)
	number.IsBold = true
	l.write(number, in)
	asked := text(t.text, black)
	asked.IsBold = true
	y := l.write(asked, render.NewBox(in.Left+14, in.Top, in.Right, in.Top))

	perRow := mostColumns
	if t.columns <= mostNarrowColumns {
		perRow = max(perRow, t.columns)
	}
	width := (in.Width() - nameWidth) / float64(perRow)
	for first := 0; first < t.columns; first += perRow {
		for i, name := range t.lines {
			place := render.BoxAt(in.Left, y+headHeight+float64(i)*l.lineHeight, nameWidth-5, l.lineHeight)
			l.pen.Text(render.Label{Text: name, Size: 8.5, Colour: grey, Align: render.AlignEnd}.In(place))
		}
		for column := first; column < min(first+perRow, t.columns); column++ {
			l.drawColumn(render.BoxAt(in.Left+nameWidth+float64(column-first)*width, y, width, headHeight), t, column)
		}
		y += headHeight + float64(len(t.lines))*l.lineHeight + 1
	}
	return y
}

// drawColumn is given the place of the column's head.
func (l *layout) drawColumn(head render.Box, t task, column int) {
	label := render.Label{Text: strconv.Itoa(column + 1), Size: 7, Colour: grey}
	if t.heads != nil {
		label = render.Label{Text: t.heads[column], Size: 8.5, Colour: black, IsBold: true}
	}
	l.pen.Text(label.In(head))
	for i := range t.lines {
		box := render.BoxAt(head.Left, head.Bottom+float64(i)*l.lineHeight, head.Width(), l.lineHeight)
		l.pen.Curve(faint, 0.75, slices.Values(render.Around(box.Corners()...)))
		if l.isKey && column < len(t.answers) {
			l.pen.Text(render.Label{Text: t.answers[column][i], Size: 10, Colour: accent, IsBold: true}.In(box.Inset(2)))
		}
	}
}

// dryPen draws nothing.
type dryPen struct{}

func (dryPen) Bars(color.RGBA, float64, iter.Seq[render.Piece])  {}
func (dryPen) Curve(color.RGBA, float64, iter.Seq[render.Piece]) {}
func (dryPen) Area(color.RGBA, iter.Seq[render.Piece])           {}
func (dryPen) Disc(color.RGBA, render.Point, float64)            {}
func (dryPen) Polygon(color.RGBA, ...render.Point)               {}
func (dryPen) Image(image.Image, render.Box)                     {}
func (dryPen) Text(render.Label)                                 {}
