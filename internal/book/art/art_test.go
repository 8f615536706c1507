package art

import (
	"image"
	"image/color"
	"testing"

	"maze/internal/render"
)

func TestAPreparedImageIsSquareOnWhiteAndKeepsItsProportions(t *testing.T) {
	prepared := Prepare(image.NewGray(image.Rect(0, 0, 3000, 1000)))
	white, black := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}
	if prepared.Rect != image.Rect(0, 0, 900, 900) {
		t.Fatalf("it is %v", prepared.Rect)
	}
	for y, want := range map[int]color.RGBA{299: white, 300: black, 599: black, 600: white} {
		if prepared.RGBAAt(450, y) != want {
			t.Errorf("row %d is %v", y, prepared.RGBAAt(450, y))
		}
	}
	if Prepare(image.NewRGBA(image.Rect(0, 0, 2, 2))).RGBAAt(0, 0) != white {
		t.Error("what was transparent is not white")
	}
}

func TestEveryPictureStaysInItsBoxAndFillsMuchOfIt(t *testing.T) {
	box := image.Rect(50, 50, 150, 150)
	for _, pair := range Pairs()[1:] {
		for end, picture := range pair.Pictures(false) {
			draw := func(pen render.Pen) { picture(pen, render.NewBox(50, 50, 150, 150)) }
			pixels := render.PageImage(render.Point{X: 200, Y: 200}, 200, draw)
			var ink image.Rectangle
			for i := 0; i < len(pixels.Pix); i += 4 {
				if pixels.Pix[i+2] < 200 {
					x, y := i%pixels.Stride/4, i/pixels.Stride
					ink = ink.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			if !ink.In(box) || max(ink.Dx(), ink.Dy()) < 80 {
				t.Errorf("picture %d of %s has ink in %v", end, pair, ink)
			}
		}
	}
}
