// Package book lays puzzles out as a book, a booklet or a poster, and gives the pages as a PDF or as pictures.
// Lengths are in mm.
package book

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"

	"maze/internal/render"
	"maze/internal/render/pdf"
	"maze/internal/render/svg"
)

// page draws one page, in mm from its top left.
type page func(pen render.Pen)

// Book is pages of one size. It never changes, so any goroutine may draw it.
type Book struct {
	title    string
	paper    Paper
	pages    []page
	thinnest float64 // of its lines

	unnumbered int     // how many pages come before page 1
	places     []Place // of each puzzle; a poster may have none
	misfits    []int
	refusal    func() error // says why the misfits cannot be printed; nil if there is none
	wrapCover  *Book
}

// Place is where a puzzle stands.
type Place struct {
	Page int        // from 0
	Box  render.Box // around its caption and its maze
}

// PageCount counts the cover too.
func (b *Book) PageCount() int { return len(b.pages) }

// Places returns that of each puzzle, in order. It is for reading only.
func (b *Book) Places() []Place { return b.places }

// NumberOf returns the number of a page, as it is printed. It is below 1 for the cover and what follows that.
func (b *Book) NumberOf(page int) int { return page + 1 - b.unnumbered }

// Paper returns the size of the pages.
func (b *Book) Paper() Paper { return b.paper }

// Misfits lists the puzzles whose cells are too small to print, by their index. It is for reading only.
func (b *Book) Misfits() []int { return b.misfits }

// Err is nil for a book without misfits. Otherwise it is a puzzle.FieldError, with a setting that would fit all.
func (b *Book) Err() error {
	if b.refusal == nil {
		return nil
	}
	return b.refusal()
}

// WrapCover returns the back, the spine and the front as one page with its bleed, for a printer's binding.
// It is nil for a poster or a booklet.
func (b *Book) WrapCover() *Book { return b.wrapCover }

// Preview draws a page. The first is page 0, and one that the book lacks is blank.
func (b *Book) Preview(page, pixelsHigh int) image.Image {
	return render.PageImage(point{X: b.paper.Width, Y: b.paper.Height}, pixelsHigh, func(pen render.Pen) {
		if 0 <= page && page < len(b.pages) {
			b.pages[page](pen)
		}
	})
}

// WritePDF writes every page, unless the book has misfits.
func (b *Book) WritePDF(ctx context.Context, w io.Writer) error {
	if err := b.Err(); err != nil {
		return err
	}
	return pdf.Document{
		Title: b.title,
		Paper: point{X: b.paper.Width * pointsPerMM, Y: b.paper.Height * pointsPerMM},
		Pages: len(b.pages),
		Draw:  func(page int, pen render.Pen) { b.pages[page](render.Placed{Pen: pen, Scale: pointsPerMM}) },
	}.Write(ctx, w)
}

// PageWriter returns what writes one page, from 0. An SVG has the 96 units an inch that give it its true size.
// A PNG has 300 dots an inch or, if it is a large poster, fewer.
func (b *Book) PageWriter(page int, isSVG bool) func(context.Context, io.Writer) error {
	const dotsPerInch, mostPixels = 300, 40_000_000
	return func(_ context.Context, w io.Writer) error {
		if page < 0 || page >= len(b.pages) {
			return fmt.Errorf("there are pages 1 to %d, and no page %d", len(b.pages), page+1)
		}
		if isSVG {
			buffered := bufio.NewWriter(w)
			return cmp.Or(svg.Write(buffered, svgPage{b.paper, b.pages[page]}), buffered.Flush())
		}
		perMM := min(dotsPerInch/mmPerInch, math.Sqrt(mostPixels/(b.paper.Width*b.paper.Height)))
		return png.Encode(w, b.Preview(page, int(math.Round(perMM*b.paper.Height))))
	}
}

// svgPage is a page as a render.Picture.
type svgPage struct {
	paper Paper
	draw  page
}

const svgUnitsPerMM = 96 / mmPerInch

func (p svgPage) Size() (width, height int) {
	return int(math.Round(p.paper.Width * svgUnitsPerMM)), int(math.Round(p.paper.Height * svgUnitsPerMM))
}

func (p svgPage) Draw(pen render.Pen) { p.draw(render.Placed{Pen: pen, Scale: svgUnitsPerMM}) }
