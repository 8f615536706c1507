package book

import "maze/internal/render"

type point = render.Point

// along returns the point that some steps lead to.
func along(from, step point, steps float64) point {
	return point{X: from.X + step.X*steps, Y: from.Y + step.Y*steps}
}

// box is an upright rectangle.
type box struct{ left, top, right, bottom float64 }

func boxAround(middle point, width, height float64) box {
	return box{middle.X - width/2, middle.Y - height/2, middle.X + width/2, middle.Y + height/2}
}

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() point   { return point{X: (b.left + b.right) / 2, Y: (b.top + b.bottom) / 2} }

func (b box) grown(by float64) box { return box{b.left - by, b.top - by, b.right + by, b.bottom + by} }

func (b box) union(other box) box {
	return box{min(b.left, other.left), min(b.top, other.top), max(b.right, other.right), max(b.bottom, other.bottom)}
}

func (b box) overlaps(other box) bool {
	return b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom
}

// excess returns how many times too large a box is for some room: 1 or less if it fits.
func (b box) excess(room box) float64 { return max(b.width()/room.width(), b.height()/room.height()) }

// split returns count equal boxes, row by row and a gap apart, that are as near to squares as can be.
func (b box) split(count int, gap float64) []box {
	var cols int
	var width, height float64
	for tried := 1; tried <= count; tried++ {
		rows := (count + tried - 1) / tried
		w := (b.width()+gap)/float64(tried) - gap
		h := (b.height()+gap)/float64(rows) - gap
		if tried == 1 || min(w, h) > min(width, height) {
			cols, width, height = tried, w, h
		}
	}
	parts := make([]box, count)
	for i := range parts {
		left := b.left + float64(i%cols)*(width+gap)
		top := b.top + float64(i/cols)*(height+gap)
		parts[i] = box{left, top, left + width, top + height}
	}
	return parts
}
