package render

import (
	"image/color"
	"iter"
	"math"
	"slices"
)

// Curve implements Pen.
func (r Raster) Curve(c color.RGBA, width float64, pieces iter.Seq[Piece]) {
	var points []Point
	for piece := range pieces {
		points = piece.appendPoints(append(points[:0], piece.From))
		for i := range len(points) - 1 {
			r.chord(pack(c), width/2, points, i)
		}
	}
}

// chord draws the line from one of some points to the next. It looks only at the pixels near that line:
// in each row it shades inward from both ends until the ink is solid, and fills what lies between.
func (r Raster) chord(ink pixel, radius float64, points []Point, i int) {
	top, bottom := points[i], points[i+1]
	if top.Y > bottom.Y {
		top, bottom = bottom, top
	}
	dx, dy := bottom.X-top.X, bottom.Y-top.Y
	reach := radius + 0.5
	solid := (radius - 0.5) * math.Abs(radius-0.5) // the squared distance up to which a pixel is covered
	perLength, perHeight := 1/(dx*dx+dy*dy+1e-9), 1/(dy+1e-9)
	squaredDistance := func(x int, down float64) float64 {
		across := float64(x) + 0.5 - top.X
		along := toShare((across*dx + down*dy) * perLength)
		offX, offY := across-along*dx, down-along*dy
		return offX*offX + offY*offY
	}
	shade := func(x, y int, squared float64) {
		if len(points) == 2 || isNearestChord(points, i, Point{float64(x) + 0.5, float64(y) + 0.5}, squared) {
			blend(r.row(x, y), ink, uint32((reach-math.Sqrt(squared))*256))
		}
	}
	endY := min(firstPixel(bottom.Y+reach), r.Rect.Max.Y)
	for y := max(firstPixel(top.Y-reach), r.Rect.Min.Y); y < endY; y++ {
		down := float64(y) + 0.5 - top.Y
		left := top.X + dx*toShare((down-reach)*perHeight)
		right := top.X + dx*toShare((down+reach)*perHeight)
		if dx < 0 {
			left, right = right, left
		}
		first := max(firstPixel(left-reach), r.Rect.Min.X)
		last := min(firstPixel(right+reach), r.Rect.Max.X) - 1
		for ; first <= last; first++ {
			squared := squaredDistance(first, down)
			if squared <= solid {
				break
			}
			if squared < reach*reach {
				shade(first, y, squared)
			}
		}
		for ; last > first; last-- {
			squared := squaredDistance(last, down)
			if squared <= solid {
				break
			}
			if squared < reach*reach {
				shade(last, y, squared)
			}
		}
		if first <= last {
			repeat(r.row(first, y), ink, last-first+1)
		}
	}
}

// isNearestChord gives a pixel at the edge of a curve to one chord, as two coats would make it darker.
func isNearestChord(points []Point, i int, p Point, squared float64) bool {
	if i > 0 && squaredDistanceToLine(p, points[i-1], points[i]) < squared+hair {
		return false
	}
	return i+2 == len(points) || squared < squaredDistanceToLine(p, points[i+1], points[i+2])+hair
}

// firstPixel returns the first pixel whose middle is not before a position.
func firstPixel(position float64) int { return int(math.Ceil(position - 0.5)) }

// toShare keeps a number from 0 to 1.
func toShare(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	default:
		return x
	}
}

// Area implements Pen. Its edges are hard, so that no seam shows between two areas.
func (r Raster) Area(c color.RGBA, outlines iter.Seq[Piece]) {
	var corners []Point
	for piece := range outlines {
		if len(corners) == 0 {
			corners = append(corners, piece.From)
		}
		corners = piece.appendPoints(corners)
		if piece.To.meets(corners[0]) {
			corners[len(corners)-1] = corners[0]
			r.fillOutline(pack(c), corners)
			corners = corners[:0]
		}
	}
}

// fillOutline fills each row of pixels between the places where a closed line crosses it.
func (r Raster) fillOutline(ink pixel, corners []Point) {
	top, bottom := corners[0].Y, corners[0].Y
	for _, corner := range corners {
		top, bottom = min(top, corner.Y), max(bottom, corner.Y)
	}
	crossings := make([]int, 0, 8)
	for y := max(firstPixel(top-hair), r.Rect.Min.Y); y < min(firstPixel(bottom-hair), r.Rect.Max.Y); y++ {
		level := float64(y) + 0.5 + hair // off the corners, which often lie on the middle of a pixel
		crossings = crossings[:0]
		for i, b := range corners[1:] {
			a := corners[i]
			if (a.Y < level) != (b.Y < level) {
				x := firstPixel(a.X + (b.X-a.X)*(level-a.Y)/(b.Y-a.Y) - hair)
				crossings = append(crossings, min(max(x, r.Rect.Min.X), r.Rect.Max.X))
			}
		}
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			repeat(r.row(crossings[i], y), ink, crossings[i+1]-crossings[i])
		}
	}
}
