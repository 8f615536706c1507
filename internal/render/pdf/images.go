package pdf

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"

	"maze/internal/render"

	"codeberg.org/go-pdf/fpdf"
)

// images holds those of a document, each of which is in its file only once.
type images struct {
	document *fpdf.Fpdf
	names    map[image.Image]string
	hasWidth map[int]bool
}

func (p pen) Image(picture image.Image, in render.Box) {
	options := fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	name, isKnown := p.images.names[picture]
	if !isKnown {
		name = strconv.Itoa(len(p.images.names))
		p.images.names[picture] = name
		file := p.images.encode(picture)
		// Later pages get it from the document, but this one has begun already.
		p.images.document.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
		p.pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
	}
	p.pdf.ImageOptions(name, in.Left, in.Top, in.Width(), in.Height(), false, options, 0, "")
}

// encode gives each image a width of its own, by a white column. fpdf orders them by width and else by
// chance, and the same document must give the same bytes.
func (i images) encode(picture image.Image) []byte {
	bounds := picture.Bounds()
	for i.hasWidth[bounds.Dx()] {
		bounds.Max.X++
	}
	i.hasWidth[bounds.Dx()] = true
	var widened draw.Image = image.NewRGBA(bounds)
	if picture.ColorModel() == color.GrayModel {
		widened = image.NewGray(bounds)
	}
	draw.Draw(widened, bounds, image.White, image.Point{}, draw.Src)
	draw.Draw(widened, picture.Bounds(), picture, bounds.Min, draw.Over)
	var file bytes.Buffer
	_ = png.Encode(&file, widened) // writing to memory cannot fail
	return file.Bytes()
}
