package art

import (
	"image"

	"maze/internal/render"

	"golang.org/x/image/draw"
)

// imageSide gives 300 dots an inch to a picture of 3 inches, which is as large as a cover has it.
const imageSide = 900

// Prepare makes a user's image ready for print: square, no larger than is needed, and on white, as a print
// shop takes nothing transparent.
func Prepare(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	longer := max(size.X, size.Y, 1)
	length := min(longer, imageSide)
	square := image.NewRGBA(image.Rect(0, 0, length, length))
	draw.Draw(square, square.Rect, image.White, image.Point{}, draw.Src)
	if size == square.Rect.Size() { // as one is that was prepared before
		draw.Draw(square, square.Rect, picture, picture.Bounds().Min, draw.Over)
		return square
	}
	size = size.Mul(length).Div(longer)
	corner := square.Rect.Max.Sub(size).Div(2)
	draw.CatmullRom.Scale(square, image.Rectangle{corner, corner.Add(size)}, picture, picture.Bounds(), draw.Over, nil)
	return square
}

// OfImage returns the picture of an image that Prepare has made. In black ink, it is grey.
func OfImage(prepared *image.RGBA, isBlackOnly bool) Picture {
	var pixels image.Image = prepared
	if isBlackOnly {
		grey := image.NewGray(prepared.Rect)
		draw.Draw(grey, grey.Rect, prepared, prepared.Rect.Min, draw.Src)
		pixels = grey
	}
	return func(pen render.Pen, in render.Box) { pen.Image(pixels, in) }
}
