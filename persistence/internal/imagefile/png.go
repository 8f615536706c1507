package imagefile

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"

	"maze/internal/render"
	"maze/model"
	"maze/persistence/internal/parsed"
	"maze/persistence/internal/picture"
)

// MostPixels is the size of the largest PNG, written or read.
const MostPixels = 64_000_000

// IsPNG reports whether a file's first bytes are a PNG's. The very first is left to the decoder, so that
// a PNG that was passed on as text is called damaged.
func IsPNG(head []byte) bool {
	return len(head) > 0 && bytes.HasPrefix(head[1:], []byte("PNG\r\n\x1a"))
}

// ReadPNG reads an image of black walls, evenly spaced and equally thick, on a light floor.
func ReadPNG(result *parsed.Result, in *bufio.Reader, _ int) error {
	var head bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(in, &head))
	if err != nil {
		return fmt.Errorf("the image is damaged: %w", err)
	}
	if config.Width > MostPixels/config.Height {
		return fmt.Errorf("%d by %d pixels is %w: up to 8000 by 8000, or as many pixels, would work; pbm takes any maze",
			config.Width, config.Height, model.ErrTooLarge)
	}
	decoded, err := png.Decode(io.MultiReader(&head, in))
	if err != nil {
		return fmt.Errorf("the image is damaged: %w", err)
	}
	grid, err := findGrid(blackPixels(decoded))
	if err != nil {
		return err
	}
	return picture.ReadGrid(result, grid, nil)
}

// blackPixels finds the walls. Paths and marks are in colour, and so count as floor.
func blackPixels(decoded image.Image) picture.Bitmap {
	const darkestFloor = 0x70
	bounds := decoded.Bounds()
	black := picture.NewBitmap(bounds.Dx(), bounds.Dy())
	line := render.Raster{RGBA: image.NewRGBA(image.Rect(0, 0, black.Width, 1))}
	for y := range black.Height {
		line.Fill(line.Rect, render.Paper.Floor)
		draw.Draw(line.RGBA, line.Rect, decoded, bounds.Min.Add(image.Pt(0, y)), draw.Over)
		for x := range black.Width {
			pixel := line.Pix[4*x:]
			if max(pixel[0], pixel[1], pixel[2]) < darkestFloor {
				black.Set(x, y)
			}
		}
	}
	return black
}
