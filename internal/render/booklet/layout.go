// Package booklet lays puzzles and their answers out on pages, for a PDF and for its preview.
// Measures are in points, from the top left.
package booklet

import (
	"context"
	"fmt"
	"image"
	"io"
	"strings"

	"maze/internal/render"
	"maze/internal/render/pdf"
	"maze/model"
	"maze/model/grid"
)

const (
	millimetre   = 72 / 25.4
	smallestCell = 1 * millimetre // that can be read in print
	largestCell  = 20 * millimetre

	pageMargin    = 36
	headingHeight = 34
	captionHeight = 22
	slotGap       = 12

	headingSize = 20
	captionSize = 9

	pixelsPerPoint = 1.5 // in the preview
)

// Layout is a page with a heading, and below it a grid of equal slots, each for a maze and its caption.
type Layout struct {
	Title        string
	Paper        render.Point
	Down, Across int // the number of slots each way
}

// Item is what stands in a slot. Its figure has the usual cell and wall.
type Item struct {
	Figure  *render.Figure
	Caption string
}

// A Source gives the puzzle at an index, or its answer. Figures are large, so they are made when needed.
type Source func(index int, isAnswer bool) Item

// WritePDF writes count puzzles, and then their answers from a new page on.
func (l Layout) WritePDF(ctx context.Context, w io.Writer, count int, source Source) error {
	return pdf.Document{
		Title: l.Title,
		Paper: l.Paper,
		Pages: 2 * l.pagesFor(count),
		Draw:  func(page int, pen render.Pen) { l.drawPage(pen, page, count, source) },
	}.Write(ctx, w)
}

// FirstPage returns a picture of the first page of a booklet with count puzzles.
func (l Layout) FirstPage(count int, source Source) image.Image {
	return render.PageImage(l.Paper, int(l.Paper.Y*pixelsPerPoint), func(pen render.Pen) { l.drawPage(pen, 0, count, source) })
}

func (l Layout) pagesFor(count int) int { return (count + l.perPage() - 1) / l.perPage() }

// drawPage draws a page, from 0, of a booklet with count puzzles.
func (l Layout) drawPage(pen render.Pen, page, count int, source Source) {
	isAnswer := page >= l.pagesFor(count)
	first := page % l.pagesFor(count) * l.perPage()
	l.drawFrame(pen, page+1, isAnswer)
	for index := first; index < min(first+l.perPage(), count); index++ {
		l.drawItem(pen, index, source(index, isAnswer))
	}
}

// IsReadable reports whether the cells of a maze with a box of this size would be large enough to read in print.
func (l Layout) IsReadable(size grid.Point) bool {
	return l.scale(size)*render.UsualCell >= smallestCell
}

func (l Layout) perPage() int { return l.Down * l.Across }

func (l Layout) slotSize() render.Point {
	return render.Point{
		X: (l.Paper.X - 2*pageMargin) / float64(l.Across),
		Y: (l.Paper.Y - 2*pageMargin - headingHeight) / float64(l.Down),
	}
}

// scale returns the points for each unit of a maze's figure.
func (l Layout) scale(size grid.Point) float64 {
	width, height := render.FigureSize(size, render.UsualCell, render.UsualWall(render.UsualCell))
	slot := l.slotSize()
	toFitWidth := (slot.X - slotGap) / float64(width)
	toFitHeight := (slot.Y - slotGap - captionHeight) / float64(height)
	return min(toFitWidth, toFitHeight, largestCell/render.UsualCell)
}

// drawFrame writes a page's heading and number.
func (l Layout) drawFrame(pen render.Pen, number int, isAnswer bool) {
	heading := l.Title
	if isAnswer {
		heading = strings.TrimPrefix(heading+" · Answers", " · ")
	}
	middle := l.Paper.X / 2
	writeCentred(pen, heading, headingSize, render.Point{X: middle, Y: pageMargin + 18}, l.Paper.X-2*pageMargin)
	writeCentred(pen, fmt.Sprint(number), captionSize, render.Point{X: middle, Y: l.Paper.Y - pageMargin + 10}, l.Paper.X)
}

// drawItem draws the item with an index in the booklet in the middle of its slot.
func (l Layout) drawItem(pen render.Pen, index int, item Item) {
	m := item.Figure.Maze
	scale := l.scale(render.BoxOf(m).Size())
	unitsWide, unitsHigh := item.Figure.Size()
	width := float64(unitsWide) * scale
	height := float64(unitsHigh) * scale

	slot := l.slotSize()
	column := index % l.Across
	row := index % l.perPage() / l.Across
	middle := pageMargin + (float64(column)+0.5)*slot.X
	top := pageMargin + headingHeight + float64(row)*slot.Y + (slot.Y-captionHeight-height)/2
	item.Figure.Draw(render.Placed{Pen: pen, Corner: render.Point{X: middle - width/2, Y: top}, Scale: scale})

	caption := fmt.Sprintf("%d.  %d×%d", index+1, m.Rows(), m.Cols())
	if m.Grid() == model.Round {
		caption = fmt.Sprintf("%d.  %d rings", index+1, m.Rows())
	}
	if item.Caption != "" {
		caption += " · " + item.Caption
	}
	writeCentred(pen, caption, captionSize, render.Point{X: middle, Y: top + height + 8}, slot.X-slotGap)
}
