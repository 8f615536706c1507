package imagefile

import (
	"image"
	"iter"

	"maze/persistence/internal/picture"
)

// span is the pixels from one up to, but without, another.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// view is a box of an image's wall pixels. What is written for its x serves for y when the view is turned.
type view struct {
	walls    picture.Bitmap
	xs, ys   span
	isTurned bool
}

func viewOf(walls picture.Bitmap, box image.Rectangle) view {
	return view{walls: walls, xs: span{box.Min.X, box.Max.X}, ys: span{box.Min.Y, box.Max.Y}}
}

func (v view) turned() view { return view{v.walls, v.ys, v.xs, !v.isTurned} }

func (v view) within(xs, ys span) view {
	v.xs = span{max(xs.from, v.xs.from), min(xs.to, v.xs.to)}
	v.ys = span{max(ys.from, v.ys.from), min(ys.to, v.ys.to)}
	return v
}

func (v view) at(x, y int) bool {
	if v.isTurned {
		x, y = y, x
	}
	return v.walls.At(x, y)
}

// runs yields each stretch of wall pixels in each row, with the row's y.
func (v view) runs() iter.Seq2[int, span] {
	return func(yield func(int, span) bool) {
		for y := v.ys.from; y < v.ys.to; y++ {
			for x := v.xs.from; x < v.xs.to; x++ {
				from := x
				for x < v.xs.to && v.at(x, y) {
					x++
				}
				if x > from && !yield(y, span{from, x}) {
					return
				}
			}
		}
	}
}

// rowsWithWall returns the share of the rows that have a wall pixel.
func (v view) rowsWithWall() float64 {
	count := 0
	for y := v.ys.from; y < v.ys.to; y++ {
		for x := v.xs.from; x < v.xs.to; x++ {
			if v.at(x, y) {
				count++
				break
			}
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
