package book

import "maze/internal/render"

// A book measures both in mm.
type (
	point = render.Point
	box   = render.Box
)

// along returns the point that some steps lead to.
func along(from, step point, steps float64) point {
	return point{X: from.X + step.X*steps, Y: from.Y + step.Y*steps}
}

// timesTooLarge returns how many times too large a box is for some room: 1 or less if it fits.
func timesTooLarge(b, room box) float64 {
	return max(b.Width()/room.Width(), b.Height()/room.Height())
}

// split returns count equal boxes, row by row and a gap apart, that are as near to squares as can be.
func split(b box, count int, gap float64) []box {
	var cols int
	var width, height float64
	for tried := 1; tried <= count; tried++ {
		rows := (count + tried - 1) / tried
		w := (b.Width()+gap)/float64(tried) - gap
		h := (b.Height()+gap)/float64(rows) - gap
		if tried == 1 || min(w, h) > min(width, height) {
			cols, width, height = tried, w, h
		}
	}
	parts := make([]box, count)
	for i := range parts {
		left := b.Left + float64(i%cols)*(width+gap)
		top := b.Top + float64(i/cols)*(height+gap)
		parts[i] = render.NewBox(left, top, left+width, top+height)
	}
	return parts
}

// between returns the strip of a box from one share of its height to another.
func between(b box, from, to float64) box {
	return render.NewBox(b.Left, b.At(0, from).Y, b.Right, b.At(0, to).Y)
}
