package persistence

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"strings"
	"unicode"

	"maze/internal/render"
	"maze/model"
	"maze/model/progress"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/unicode/norm"
)

// Paper names a size of paper.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Measures in points.
const (
	pageMargin    = 36
	headingHeight = 34
	captionHeight = 22
	slotGap       = 12
	millimetre    = 72 / 25.4 // the smallest cell that can be read in print
)

const (
	mostBookletMazes = 1000
	mostBookletCells = 10_000_000 // a PDF is put together in memory
)

var (
	papers = map[Paper]render.Point{A4: {X: 595.28, Y: 841.89}, Letter: {X: 612, Y: 792}}
	grids  = map[int]size{1: {1, 1}, 2: {2, 1}, 4: {2, 2}, 6: {3, 2}}
)

// Booklet describes a PDF of puzzles with an answer key at the end.
type Booklet struct {
	Title   string
	Paper   Paper
	PerPage int // 1, 2, 4 or 6
}

// Validate returns an error if no booklet can be made so.
func (b Booklet) Validate() error {
	if _, ok := papers[b.Paper]; !ok {
		return fmt.Errorf("unknown paper %q: choose a4 or letter", b.Paper)
	}
	if _, ok := grids[b.PerPage]; !ok {
		return fmt.Errorf("a page takes 1, 2, 4 or 6 mazes, not %d", b.PerPage)
	}
	if _, lacking := printable(b.Title); lacking != 0 {
		return fmt.Errorf("the title has %q, which the booklet's font lacks; it has the Latin, Greek and Cyrillic alphabets", lacking)
	}
	return nil
}

// printable puts "?" for each character that the font lacks, and returns one of them.
func printable(text string) (printed string, lacking rune) {
	font := render.Font()
	printed = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		if glyph, err := font.GlyphIndex(nil, r); err != nil || glyph == 0 || unicode.IsControl(r) {
			lacking = r
			return '?'
		}
		return r
	}, norm.NFC.String(text))
	return printed, lacking
}

// slot returns the room for one maze and its caption.
func (b Booklet) slot() render.Point {
	page, grid := papers[b.Paper], grids[b.PerPage]
	return render.Point{X: (page.X - 2*pageMargin) / float64(grid.cols), Y: (page.Y - 2*pageMargin - headingHeight) / float64(grid.rows)}
}

// scale returns the points for each unit of a maze's figure.
func (b Booklet) scale(rows, cols int) float64 {
	width, height := render.FigureSize(rows, cols, usualCell, Options{}.wall(usualCell))
	slot := b.slot()
	return min((slot.X-slotGap)/float64(width), (slot.Y-slotGap-captionHeight)/float64(height), 20*millimetre/usualCell)
}

// Fits returns an error, naming a size that would work, unless count mazes of one size make a readable booklet.
func (b Booklet) Fits(count, rows, cols int) error {
	if err := b.Validate(); err != nil {
		return err
	}
	readable := func(rows, cols int) bool { return b.scale(rows, cols)*usualCell >= millimetre }
	if !readable(rows, cols) {
		return fmt.Errorf("%dx%d is %w to read at %d a page, where cells would be under 1 mm: up to %s would work",
			rows, cols, model.ErrTooLarge, b.PerPage, largestSquare(func(side int) bool { return readable(side, side) }))
	}
	if most := min(mostBookletMazes, mostBookletCells/(rows*cols)); count > most {
		return fmt.Errorf("a booklet of %d mazes is %w: at %dx%d, up to %d would work", count, model.ErrTooLarge, rows, cols, most)
	}
	return nil
}

// A Loader gives the maze with a number, from 1.
type Loader func(ctx context.Context, number int) (Sheet, error)

// Write writes count mazes. A sheet without an entry and an exit runs from top left to bottom right.
func (b Booklet) Write(ctx context.Context, w io.Writer, count int, load Loader) error {
	answers, err := b.answers(progress.Part(ctx, 0, 0.2), count, count, load)
	if err != nil {
		return err
	}
	pdf := pdfPage{newPDF(papers[b.Paper])}
	pdf.AddUTF8FontFromBytes("text", "", goregular.TTF)
	pdf.SetTitle(b.Title, true)
	for part, isKey := range []bool{false, true} {
		for first := 0; first < count; first += b.PerPage {
			if err := progress.Report(progress.Part(ctx, 0.2, 1), part*count+first, 2*count); err != nil {
				return err
			}
			pdf.AddPage()
			b.drawPage(pdf, pdf.PageNo(), isKey, first, answers[first:min(first+b.PerPage, count)])
		}
	}
	return pdf.Output(w)
}

// FirstPage returns a picture of the booklet's first page.
func (b Booklet) FirstPage(ctx context.Context, count int, load Loader) (image.Image, error) {
	answers, err := b.answers(ctx, count, min(count, b.PerPage), load)
	if err != nil {
		return nil, err
	}
	page := newImagePage(papers[b.Paper])
	b.drawPage(page, 1, false, 0, answers)
	return page.RGBA, nil
}

// answers loads and solves the first few of count mazes.
func (b Booklet) answers(ctx context.Context, count, few int, load Loader) ([]Sheet, error) {
	if err := b.Fits(count, 1, 1); err != nil {
		return nil, err
	}
	answers := make([]Sheet, few)
	return answers, progress.Each(ctx, few, 1, func(ctx context.Context, i int) error {
		sheet, err := load(progress.Silent(ctx), i+1)
		if err != nil {
			return err
		}
		if answers[i], err = b.answer(ctx, sheet, count); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(sheet.Caption, fmt.Sprint("maze ", i+1)), err)
		}
		return nil
	})
}

// answer gives a sheet its ends and its shortest path.
func (b Booklet) answer(ctx context.Context, sheet Sheet, count int) (Sheet, error) {
	m := sheet.Maze
	if err := b.Fits(count, m.Rows(), m.Cols()); err != nil {
		return sheet, err
	}
	corners := ECS60Ends(m)
	ends := cmp.Or(sheet.ends(), &corners)
	solution, err := model.Solve(ctx, m, model.Queue, ends.Entry, ends.Exit, nil)
	return Sheet{Maze: m, Ends: ends, Path: solution.Path, Caption: sheet.Caption}, err
}

// drawPage lays out some mazes, of which the first is at an index in the booklet.
func (b Booklet) drawPage(page page, number int, isKey bool, first int, sheets []Sheet) {
	paper, slot, across := papers[b.Paper], b.slot(), grids[b.PerPage].cols
	// write centres a line of text, smaller if it would be too wide.
	write := func(text string, points float64, at render.Point, room float64) {
		text, _ = printable(text)
		points *= min(1, room/page.textWidth(text, points))
		page.text(text, points, render.Point{X: at.X - page.textWidth(text, points)/2, Y: at.Y})
	}
	heading := b.Title
	if isKey {
		heading = strings.TrimPrefix(heading+" · Answers", " · ")
	}
	write(heading, 20, render.Point{X: paper.X / 2, Y: pageMargin + 18}, paper.X-2*pageMargin)
	write(fmt.Sprint(number), 9, render.Point{X: paper.X / 2, Y: paper.Y - pageMargin + 10}, paper.X)

	for i, sheet := range sheets {
		if !isKey {
			sheet = sheet.WithoutPath()
		}
		m := sheet.Maze
		figure, scale := sheet.figure(usualCell, Options{}.wall(usualCell)), b.scale(m.Rows(), m.Cols())
		width, height := figure.Size()
		middle := pageMargin + (float64(i%across)+0.5)*slot.X
		top := pageMargin + headingHeight + float64(i/across)*slot.Y + (slot.Y-captionHeight-float64(height)*scale)/2
		page.figure(figure, render.Point{X: middle - float64(width)*scale/2, Y: top}, scale)

		caption := strings.TrimSuffix(fmt.Sprintf("%d.  %d×%d · %s", first+i+1, m.Rows(), m.Cols(), sheet.Caption), " · ")
		write(caption, 9, render.Point{X: middle, Y: top + float64(height)*scale + 8}, slot.X-slotGap)
	}
}
