package forest

import (
	"image"
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"

	"maze/internal/render"
)

// reader is a Pen that reads a picture back as a student would, from its shapes and numbers alone.
type reader struct {
	nodes   []seenNode
	arrows  [][2]render.Point // tail and tip
	entries map[int]int       // of the array
	texts   []string
	reach   [2]render.Point // the corners of all that was drawn

	lastFill  seenNode
	tail      *render.Point // of an arrow that has no head yet
	lastIndex int
	isInBox   bool
}

type seenNode struct {
	number int
	centre render.Point
	radius float64
	fill   color.RGBA
}

func read(p Picture) *reader {
	r := &reader{entries: map[int]int{}}
	p.Draw(r)
	return r
}

func (r *reader) cover(at render.Point, across, up float64) {
	r.reach[0] = render.Point{X: min(r.reach[0].X, at.X-across), Y: min(r.reach[0].Y, at.Y-up)}
	r.reach[1] = render.Point{X: max(r.reach[1].X, at.X+across), Y: max(r.reach[1].Y, at.Y+up)}
}

func (r *reader) Area(color.RGBA, iter.Seq[render.Piece]) {}

func (r *reader) Image(image.Image, render.Box) {}

func (r *reader) Bars(color.RGBA, float64, iter.Seq[render.Piece]) { r.isInBox = true }

func (r *reader) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	for piece := range pieces {
		r.cover(piece.From, width/2, width/2)
		r.cover(piece.To, width/2, width/2)
		r.lastFill = seenNode{centre: piece.From.Between(piece.To, 0.5), radius: width / 2, fill: c}
		if piece.Bent {
			r.tail = &piece.From
		}
	}
}

func (r *reader) Disc(c color.RGBA, centre render.Point, radius float64) {
	r.cover(centre, radius, radius)
	r.lastFill, r.tail = seenNode{centre: centre, radius: radius, fill: c}, nil
}

func (r *reader) Polygon(_ color.RGBA, corners ...render.Point) {
	if r.tail != nil {
		r.arrows = append(r.arrows, [2]render.Point{*r.tail, corners[0]})
	}
	r.tail = nil
}

func (r *reader) Text(label render.Label) {
	r.cover(render.Point{X: label.Start().X + label.Width()/2, Y: label.At.Y}, label.Width()/2, label.Size/2)
	r.texts = append(r.texts, label.Text)
	number, err := strconv.Atoi(strings.Replace(label.Text, "−", "-", 1))
	switch {
	case err != nil:
	case r.isInBox:
		r.entries[r.lastIndex] = number
	case label.At.Distance(r.lastFill.centre) < 0.01:
		r.lastFill.number = number
		r.nodes = append(r.nodes, r.lastFill)
	default:
		r.lastIndex = number
	}
	r.isInBox = false
}

// parents says where each node's arrow points, or has -1 for a node without one.
func (r *reader) parents() map[int]int {
	parents := map[int]int{}
	for _, node := range r.nodes {
		parents[node.number] = -1
	}
	for _, arrow := range r.arrows {
		parents[r.nearest(arrow[0])] = r.nearest(arrow[1])
	}
	return parents
}

func (r *reader) nearest(at render.Point) (number int) {
	least := math.Inf(1)
	for _, node := range r.nodes {
		if at.Distance(node.centre) < least {
			number, least = node.number, at.Distance(node.centre)
		}
	}
	return number
}
