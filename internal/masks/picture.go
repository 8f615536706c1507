// Package masks makes a model.Mask of words or of an image, and says what size of maze suits a mask.
package masks

import (
	"image"
	"image/draw"

	"maze/model"
)

func whitePage(bounds image.Rectangle) *image.Gray {
	page := image.NewGray(bounds)
	draw.Draw(page, bounds, image.White, image.Point{}, draw.Src)
	return page
}

func isDark(page *image.Gray, x, y int) bool { return page.GrayAt(x, y).Y < 128 }

// inkBounds returns the smallest rectangle around the dark pixels.
func inkBounds(page *image.Gray) (ink image.Rectangle) {
	for y := page.Rect.Min.Y; y < page.Rect.Max.Y; y++ {
		for x := page.Rect.Min.X; x < page.Rect.Max.X; x++ {
			if isDark(page, x, y) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// maskOfInk returns the dark part of a page without its margins, or false if nothing is dark.
func maskOfInk(name string, page *image.Gray) (*model.Mask, bool) {
	ink := inkBounds(page)
	if ink.Empty() {
		return nil, false
	}
	width, height := float64(ink.Dx()), float64(ink.Dy())
	covers := func(x, y float64) bool {
		// An image counts its rows from the top, and a mask from the bottom.
		return isDark(page, ink.Min.X+int(x*width), ink.Max.Y-1-int(y*height))
	}
	return model.NewMask(name, width/height, covers), true
}
