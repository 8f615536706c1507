package persistence

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"

	"maze/internal/render"
	"maze/model"
)

func writePNG(out *output, sheet Sheet, options Options) error {
	figure, err := options.figure(PNG, sheet)
	if err != nil {
		return err
	}
	picture := figure.Image()
	if err := out.ctx.Err(); err != nil {
		return err
	}
	return png.Encode(out, picture)
}

func decodePNG(d *Document, r io.Reader) error {
	var head bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(r, &head))
	if err != nil {
		return fmt.Errorf("the image is damaged: %w", err)
	}
	if config.Width > mostPixels/config.Height {
		return fmt.Errorf("%d by %d pixels is %w: up to 8000 by 8000, or as many pixels, would work; pbm takes any maze",
			config.Width, config.Height, model.ErrTooLarge)
	}
	picture, err := png.Decode(io.MultiReader(&head, r))
	if err != nil {
		return fmt.Errorf("the image is damaged: %w", err)
	}
	grid, err := oddGrid(blackPixels(picture))
	if err != nil {
		return err
	}
	return d.fillFromBitmap(grid, func(int) int { return 0 })
}

// blackPixels finds the walls. Paths and marks are in colour, and so count as floor.
func blackPixels(picture image.Image) bitmap {
	bounds := picture.Bounds()
	b := newBitmap(bounds.Dx(), bounds.Dy())
	line := render.Raster{RGBA: image.NewRGBA(image.Rect(0, 0, b.width, 1))}
	for y := range b.height {
		line.Fill(line.Rect, render.Paper.Floor)
		draw.Draw(line.RGBA, line.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Over)
		for x := range b.width {
			if pixel := line.Pix[4*x:]; max(pixel[0], pixel[1], pixel[2]) < 0x70 {
				b.set(x, y)
			}
		}
	}
	return b
}

// edges marks, along one axis, where black begins and where it ends.
type edges struct{ begins, ends []bool }

func findEdges(b bitmap) (across, down edges) {
	across, down = edges{make([]bool, b.width+1), make([]bool, b.width+1)}, edges{make([]bool, b.height+1), make([]bool, b.height+1)}
	black := func(x, y int) bool { return uint(x) < uint(b.width) && uint(y) < uint(b.height) && b.at(x, y) }
	for y := range b.height {
		for x := range b.width {
			if b.at(x, y) {
				across.begins[x] = across.begins[x] || !black(x-1, y)
				across.ends[x+1] = across.ends[x+1] || !black(x+1, y)
				down.begins[y] = down.begins[y] || !black(x, y-1)
				down.ends[y+1] = down.ends[y+1] || !black(x, y+1)
			}
		}
	}
	return across, down
}

// spacing returns the first and last marked place, and the largest step that leads to all between.
func spacing(marked []bool) (first, last, step int) {
	first = -1
	for place, isMarked := range marked {
		if !isMarked {
			continue
		}
		if first < 0 {
			first = place
		}
		last, step = place, gcd(step, place-first)
	}
	return first, last, step
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// oddGrid reduces a picture of evenly spaced walls to one pixel for each post, wall and cell. In such
// a picture black begins only at whole pitches from the corner, and ends only a wall's thickness later.
func oddGrid(b bitmap) (bitmap, error) {
	across, down := findEdges(b)
	var corner, end [2]int
	pitch, wall := 0, max(b.width, b.height)
	for axis, e := range [2]edges{across, down} {
		begin, _, beginStep := spacing(e.begins)
		firstEnd, lastEnd, endStep := spacing(e.ends)
		corner[axis], end[axis] = begin, lastEnd
		pitch, wall = gcd(pitch, gcd(beginStep, endStep)), min(wall, firstEnd-begin)
	}
	for axis := range 2 {
		pitch = gcd(pitch, end[axis]-corner[axis]-wall)
	}
	if wall < 1 || pitch <= wall {
		return bitmap{}, errors.New("not a grid maze: the image does not show black walls, evenly spaced and equally thick, on a light floor")
	}
	measure := func(axis int) int { return 2*((end[axis]-corner[axis]-wall)/pitch) + 1 }
	if err := checkOddGrid(measure(0), measure(1)); err != nil {
		return bitmap{}, err
	}
	grid := newBitmap(measure(0), measure(1))
	for y := range grid.height {
		for x := range grid.width {
			if b.at(corner[0]+x/2*pitch+x%2*wall, corner[1]+y/2*pitch+y%2*wall) {
				grid.set(x, y)
			}
		}
	}
	return grid, nil
}
