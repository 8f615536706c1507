package imagefile

import (
	"image"
	"slices"

	"maze/persistence/internal/picture"
)

// trimmed returns the part of a view between its outermost long lines. That leaves out margins, letters
// and the ticks of axes.
func (v view) trimmed() view { return v.within(v.turned().longRows(), v.longRows()) }

func (v view) longRows() span {
	longest := make([]int, v.ys.length())
	for y, run := range v.runs() {
		longest[y-v.ys.from] = max(longest[y-v.ys.from], run.length())
	}
	rows := peaks(longest, 4)
	return span{v.ys.from + rows.from, v.ys.from + rows.to}
}

// peaks returns the span from the first to the last number that is at least 1/part of the largest.
func peaks(numbers []int, part int) (found span) {
	if len(numbers) == 0 {
		return found
	}
	largest := slices.Max(numbers)
	for i, number := range numbers {
		if number == 0 || number*part < largest {
			continue
		}
		if found.to == 0 {
			found.from = i
		}
		found.to = i + 1
	}
	return found
}

// blot is wall pixels that touch each other.
type blot struct {
	box     image.Rectangle
	outline int // its length in pixels
}

// busiestBox finds a maze that stands in a frame, a plot or a window. Its walls are the blot with the longest
// outline, and the blots that reach in among that one. There is none if the image has two such drawings.
func busiestBox(walls picture.Bitmap) (box image.Rectangle, found bool) {
	blots := findBlots(walls)
	if len(blots) == 0 {
		return box, false
	}
	slices.SortStableFunc(blots, func(a, b blot) int { return b.outline - a.outline })
	box = blots[0].box
	for _, other := range blots[1:] {
		surrounds := box.In(other.box.Inset(1))
		if other.box.Overlaps(box) && !surrounds {
			box = box.Union(other.box)
		}
	}
	isRival := func(other blot) bool { return !other.box.Overlaps(box) && 2*other.outline > blots[0].outline }
	return box, !slices.ContainsFunc(blots, isRival)
}

// findBlots returns nothing for an image of countless specks.
func findBlots(walls picture.Bitmap) (blots []blot) {
	const mostBlots = 10_000
	seen := picture.NewBitmap(walls.Width, walls.Height)
	for y := range walls.Height {
		for x := range walls.Width {
			if walls.At(x, y) && !seen.At(x, y) {
				blots = append(blots, floodBlot(walls, seen, image.Pt(x, y)))
			}
		}
		if len(blots) > mostBlots {
			return nil
		}
	}
	return blots
}

// floodBlot spreads from a pixel in waves, so that only the blot's front is held in memory.
func floodBlot(walls, seen picture.Bitmap, start image.Point) (b blot) {
	whole := image.Rect(0, 0, walls.Width, walls.Height)
	seen.Set(start.X, start.Y)
	queue := []image.Point{start}
	for len(queue) > 0 {
		pixel := queue[0]
		queue = queue[1:]
		b.box = b.box.Union(image.Rect(pixel.X, pixel.Y, pixel.X+1, pixel.Y+1))
		for _, step := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next := pixel.Add(step)
			switch {
			case !next.In(whole):
			case !walls.At(next.X, next.Y):
				b.outline++
			case !seen.At(next.X, next.Y):
				seen.Set(next.X, next.Y)
				queue = append(queue, next)
			}
		}
	}
	return b
}
