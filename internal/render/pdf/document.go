// Package pdf draws figures and text on the pages of a PDF. Measures are in points, from the top left.
package pdf

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"time"

	"maze/internal/render"
	"maze/model/progress"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/sync/errgroup"
)

// Document is a number of pages of one size. The same document always gives the same bytes.
type Document struct {
	Title string
	Paper render.Point
	Pages int
	Draw  func(page int, pen render.Pen) // is called for each page in turn, from 0
}

// Write writes one page that is as large as the picture.
func Write(w io.Writer, picture render.Picture) error {
	width, height := picture.Size()
	return Document{
		Paper: render.Point{X: float64(width), Y: float64(height)},
		Pages: 1,
		Draw:  func(_ int, pen render.Pen) { picture.Draw(pen) },
	}.Write(context.Background(), w)
}

// Write writes each page while the next is drawn, so only two are ever in memory.
func (d Document) Write(ctx context.Context, w io.Writer) error {
	if d.Pages < 1 {
		return errors.New("a PDF needs at least one page")
	}
	blank := d.blank()
	pictures := images{blank, map[image.Image]string{}, map[int]bool{}}
	out := newFile(w)
	writing, ctx := errgroup.WithContext(ctx)
	writing.SetLimit(1) // which keeps the pages in order
	for page := range d.Pages {
		err := cmp.Or(progress.Report(ctx, page, d.Pages), blank.Error())
		if err != nil {
			return cmp.Or(writing.Wait(), err)
		}
		blank.AddPage()
		// A template shares the document's fonts, but hands its drawing over.
		drawing := blank.CreateTemplate(func(template *fpdf.Tpl) {
			d.Draw(page, pen{&template.Fpdf, d.Paper.Y, pictures})
			blank.SetError(template.Error())
		})
		writing.Go(func() error { return out.addPage(drawing.Bytes()) })
	}
	var frame bytes.Buffer
	err := cmp.Or(writing.Wait(), blank.Output(&frame))
	if err != nil {
		return err
	}
	return out.finish(frame.Bytes())
}

// blank returns the document that gathers the fonts. Its own pages stay empty.
func (d Document) blank() *fpdf.Fpdf {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: d.Paper.X, Ht: d.Paper.Y}})
	pdf.SetCompression(false)
	pdf.SetCreator("Maze Workbench", true)
	if d.Title != "" {
		pdf.SetTitle(d.Title, true)
	}
	// Neither the clock nor the order of a map may show in the file.
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetCatalogSort(true)
	return pdf
}
