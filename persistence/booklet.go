package persistence

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"maze/internal/render"
	"maze/model"
	"maze/model/progress"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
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
	font, _ := sfnt.Parse(goregular.TTF) // compiled in, so it cannot fail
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

// Write writes the mazes that load gives for the numbers 1 to count. A sheet without an entry and an
// exit runs from top left to bottom right.
func (b Booklet) Write(ctx context.Context, w io.Writer, count int, load func(ctx context.Context, number int) (Sheet, error)) error {
	if err := b.Fits(count, 1, 1); err != nil {
		return err
	}
	answers := make([]Sheet, count)
	err := progress.Each(progress.Part(ctx, 0, 0.2), count, 1, func(ctx context.Context, i int) error {
		sheet, err := load(progress.Silent(ctx), i+1)
		if err != nil {
			return err
		}
		if answers[i], err = b.answer(ctx, sheet, count); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(sheet.Caption, fmt.Sprint("maze ", i+1)), err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	title, _ := printable(b.Title)
	pdf := newPDF(papers[b.Paper])
	pdf.AddUTF8FontFromBytes("text", "", goregular.TTF)
	pdf.SetTitle(title, true)
	for part, heading := range []string{title, strings.TrimPrefix(title+" · Answers", " · ")} {
		for i, sheet := range answers {
			if err := progress.Report(progress.Part(ctx, 0.2, 1), part*count+i, 2*count); err != nil {
				return err
			}
			if i%b.PerPage == 0 {
				b.beginPage(pdf, heading)
			}
			if part == 0 {
				sheet = sheet.WithoutPath()
			}
			b.drawSlot(pdf, i, sheet)
		}
	}
	return pdf.Output(w)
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

// centre writes a line of text, smaller if it would be too wide.
func centre(pdf *fpdf.Fpdf, text string, points, x, baseline, room float64) {
	pdf.SetFont("text", "", points)
	if width := pdf.GetStringWidth(text); width > room {
		pdf.SetFontSize(points * room / width)
	}
	pdf.Text(x-pdf.GetStringWidth(text)/2, baseline, text)
}

func (b Booklet) beginPage(pdf *fpdf.Fpdf, heading string) {
	page := papers[b.Paper]
	pdf.AddPage()
	pdf.SetTextColor(0, 0, 0)
	centre(pdf, heading, 20, page.X/2, pageMargin+18, page.X-2*pageMargin)
	pdf.SetTextColor(90, 90, 90)
	centre(pdf, fmt.Sprint(pdf.PageNo()), 9, page.X/2, page.Y-pageMargin+10, page.X)
}

func (b Booklet) drawSlot(pdf *fpdf.Fpdf, i int, sheet Sheet) {
	m, slot, across := sheet.Maze, b.slot(), grids[b.PerPage].cols
	figure, scale := sheet.figure(usualCell, Options{}.wall(usualCell)), b.scale(m.Rows(), m.Cols())
	width, height := figure.Size()
	middle := pageMargin + (float64(i%b.PerPage%across)+0.5)*slot.X
	top := pageMargin + headingHeight + float64(i%b.PerPage/across)*slot.Y + (slot.Y-captionHeight-float64(height)*scale)/2
	figure.Draw(pdfPen{pdf, render.Point{X: middle - float64(width)*scale/2, Y: top}, scale})

	caption, _ := printable(strings.TrimSuffix(fmt.Sprintf("%d.  %d×%d · %s", i+1, m.Rows(), m.Cols(), sheet.Caption), " · "))
	centre(pdf, caption, 9, middle, top+float64(height)*scale+8, slot.X-slotGap)
}
