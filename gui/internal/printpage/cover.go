package printpage

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
	"maze/internal/book"
)

// coverPreview shows the wrap-around cover, which is none of the inside's pages. A click enlarges it.
type coverPreview struct {
	root    *fyne.Container
	picture *canvas.Image
	drawn   *jobs.Result[*book.Book, image.Image]
}

func newCoverPreview(env *kit.Env) *coverPreview {
	const pixelsHigh = 600
	draw := func(_ context.Context, cover *book.Book) (image.Image, error) {
		return cover.Preview(0, pixelsHigh), nil
	}
	c := &coverPreview{picture: &canvas.Image{FillMode: canvas.ImageFillContain}, drawn: jobs.NewResult(env.Jobs, "", draw)}
	c.picture.SetMinSize(fyne.NewSize(0, 140))
	enlarge := func() {
		large := &canvas.Image{Image: c.picture.Image, FillMode: canvas.ImageFillContain}
		window := env.Window.Canvas().Size()
		large.SetMinSize(fyne.NewSize(0.7*window.Width, 0.6*window.Height))
		env.Dialogs.Inform("The cover", large)
	}
	c.root = kit.Tight(kit.Aside("The cover, a PDF of its own"), kit.Card(container.NewPadded(c.picture), false, enlarge))
	return c
}

// refresh takes nil while there is no book, and then keeps the last picture.
func (c *coverPreview) refresh(of *book.Book, isWanted bool) (hasMoved bool) {
	if of != nil {
		c.drawn.WantIf(isWanted, of.WrapCover(), jobs.Brief)
	}
	_, picture := c.drawn.Last()
	if c.picture.Image != picture {
		c.picture.Image = picture
		c.picture.Refresh()
	}
	return kit.SetVisible(c.root, isWanted && picture != nil)
}
