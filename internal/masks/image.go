package masks

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"os"
	"path/filepath"

	"maze/model"

	// These register their formats with package image.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	// So does this.
	_ "golang.org/x/image/bmp"
)

const mostPixels = 64_000_000

// Image returns the dark part of a PNG, JPEG, GIF or BMP file. What is transparent counts as light.
func Image(path string) (*model.Mask, error) {
	picture, err := Open(path)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(path)
	page := whitePage(picture.Bounds())
	draw.Draw(page, page.Rect, picture, page.Rect.Min, draw.Over)
	mask, hasInk := maskOfInk(name, page)
	if !hasInk {
		return nil, fmt.Errorf("%s has nothing dark in it: the maze fills the dark part of an image", name)
	}
	return mask, nil
}

// Open reads a PNG, JPEG, GIF or BMP file.
func Open(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	picture, err := Decode(file)
	if errors.Is(err, image.ErrFormat) {
		return nil, fmt.Errorf("%s is no PNG, JPEG, GIF or BMP image", filepath.Base(path))
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", filepath.Base(path), err)
	}
	return picture, nil
}

// Decode looks at an image's size before it takes the memory for it.
func Decode(file io.ReadSeeker) (image.Image, error) {
	size, _, err := image.DecodeConfig(file)
	if err != nil {
		return nil, err
	}
	if size.Width > mostPixels/max(1, size.Height) {
		return nil, fmt.Errorf("%dx%d is %w: an image has at most 64,000,000 pixels", size.Width, size.Height, model.ErrTooLarge)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(file)
	return picture, err
}
