package imagefile

import (
	"iter"

	"maze/persistence/internal/picture"
)

// span is the pixels from one up to, but without, another.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// view is a box of an image's wall pixels. What is written for its x serves for y when the view is turned.
type view struct {
	walls, turnedWalls picture.Bitmap
	xs, ys             span
	isTurned           bool
}

// viewOf returns the view of a whole image.
func viewOf(walls picture.Bitmap) view {
	v := view{walls: walls, xs: span{0, walls.Width}, ys: span{0, walls.Height}}
	v.turnedWalls = turnFast(walls)
	return v
}

func (v view) turned() view { return view{v.turnedWalls, v.walls, v.ys, v.xs, !v.isTurned} }

func (v view) within(xs, ys span) view {
	v.xs = span{max(xs.from, v.xs.from), min(xs.to, v.xs.to)}
	v.ys = span{max(ys.from, v.ys.from), min(ys.to, v.ys.to)}
	return v
}

func (v view) at(x, y int) bool { return v.walls.At(x, y) }

// runs yields each stretch of wall pixels in each row, with the row's y.
func (v view) runs() iter.Seq2[int, span] {
	return func(yield func(int, span) bool) {
		for y := v.ys.from; y < v.ys.to; y++ {
			from := v.nextFast(wallByte, v.xs.from, y)
			for from < v.xs.to {
				to := v.nextFast(floorByte, from, y)
				if !yield(y, span{from, to}) {
					return
				}
				from = v.nextFast(wallByte, to, y)
			}
		}
	}
}

// rowsWithWall returns the share of the rows that have a wall pixel.
func (v view) rowsWithWall() float64 {
	count := 0
	for y := v.ys.from; y < v.ys.to; y++ {
		if v.nextFast(wallByte, v.xs.from, y) < v.xs.to {
			count++
		}
	}
	return float64(count) / float64(max(1, v.ys.length()))
}

// cover returns the share of the pixels that are wall.
func (v view) cover() float64 {
	count := 0
	for _, run := range v.runs() {
		count += run.length()
	}
	return float64(count) / float64(max(1, v.xs.length()*v.ys.length()))
}
