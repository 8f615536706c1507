package book

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"maze/internal/render"
)

// dealer is a Pen that deals a poster's drawing out to the tiles on which it shows. So the poster is
// gone through once, however many tiles it has, and no sheet carries the whole of it.
type dealer struct {
	tiling tiling
	tiles  [][]func(render.Pen) // for each tile, what to draw in turn
}

// deal returns what each tile has to draw, measured from the poster's top left.
func deal(poster page, t tiling) [][]func(render.Pen) {
	d := dealer{t, make([][]func(render.Pen), t.count())}
	poster(d)
	return d.tiles
}

func (d dealer) give(tiles []int, draw func(render.Pen)) {
	for _, tile := range tiles {
		d.tiles[tile] = append(d.tiles[tile], draw)
	}
}

// givePieces gives each tile its own pieces, to be drawn with one of a Pen's methods.
func (d dealer) givePieces(byTile map[int][]render.Piece, draw func(render.Pen, iter.Seq[render.Piece])) {
	for tile, pieces := range byTile {
		d.give([]int{tile}, func(pen render.Pen) { draw(pen, slices.Values(pieces)) })
	}
}

// hull returns points that a piece stays between.
func hull(piece render.Piece) []point {
	if piece.Bent || piece.Radius != 0 {
		first, second := piece.Cubic()
		return []point{piece.From, first, second, piece.To}
	}
	return []point{piece.From, piece.To}
}

func (d dealer) linesByTile(width float64, pieces iter.Seq[render.Piece]) map[int][]render.Piece {
	byTile := map[int][]render.Piece{}
	for piece := range pieces {
		for _, tile := range d.tiling.tilesNear(width/2, hull(piece)...) {
			byTile[tile] = append(byTile[tile], piece)
		}
	}
	return byTile
}

func (d dealer) Bars(c color.RGBA, width float64, bars iter.Seq[render.Piece]) {
	d.givePieces(d.linesByTile(width, bars), func(pen render.Pen, own iter.Seq[render.Piece]) { pen.Bars(c, width, own) })
}

func (d dealer) Curve(c color.RGBA, width float64, pieces iter.Seq[render.Piece]) {
	d.givePieces(d.linesByTile(width, pieces), func(pen render.Pen, own iter.Seq[render.Piece]) { pen.Curve(c, width, own) })
}

// Area keeps each outline whole, as a part of one could not be filled.
func (d dealer) Area(c color.RGBA, outlines iter.Seq[render.Piece]) {
	const rounding = 1e-3
	byTile := map[int][]render.Piece{}
	var outline []render.Piece
	var points []point
	for piece := range outlines {
		outline = append(outline, piece)
		points = append(points, hull(piece)...)
		gap := math.Hypot(piece.To.X-points[0].X, piece.To.Y-points[0].Y)
		if gap > rounding {
			continue
		}
		for _, tile := range d.tiling.tilesNear(0, points...) {
			byTile[tile] = append(byTile[tile], outline...)
		}
		outline, points = nil, nil
	}
	d.givePieces(byTile, func(pen render.Pen, own iter.Seq[render.Piece]) { pen.Area(c, own) })
}

func (d dealer) Disc(c color.RGBA, centre point, radius float64) {
	d.give(d.tiling.tilesNear(radius, centre), func(pen render.Pen) { pen.Disc(c, centre, radius) })
}

func (d dealer) Polygon(c color.RGBA, corners ...point) {
	d.give(d.tiling.tilesNear(0, corners...), func(pen render.Pen) { pen.Polygon(c, corners...) })
}

func (d dealer) Text(label render.Label) {
	start := point{X: label.Start().X, Y: label.At.Y}
	end := point{X: start.X + label.Width(), Y: start.Y}
	d.give(d.tiling.tilesNear(label.Size, start, end), func(pen render.Pen) { pen.Text(label) })
}

func (d dealer) Image(picture image.Image, in box) {
	d.give(d.tiling.tilesNear(0, in.Corners()...), func(pen render.Pen) { pen.Image(picture, in) })
}
