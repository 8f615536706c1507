package render

import (
	"iter"
	"math"
	"slices"

	"maze/model"
)

// isWeave reports whether a maze has a crossing.
func isWeave(m *model.Maze) bool {
	if m.Grid() != model.Square {
		return false
	}
	for y := range m.Rows() {
		if slices.ContainsFunc(m.Row(y), model.Walls.IsCrossing) {
			return true
		}
	}
	return false
}

// inset is how far a weave's corridor keeps from the sides of its cell. It is whole, for crisp lines.
func (d *drawing) inset() float64 { return math.Round(0.16 * d.scale) }

// drawWeave draws each wall as a bank with a line around it, which leaves the corridors narrower than
// their cells. A bridge is a corridor whose two lines run on across the one below, and shade it.
func (d *drawing) drawWeave(pen Pen, walls iter.Seq[Piece], cells iter.Seq[model.Cell]) {
	var rails, shadows, posts []Piece
	for c := range cells {
		for side := range d.view.Tunnel(c).Sides() {
			edge := d.edge(c, side)
			shifted := func(by float64) Piece {
				return Piece{From: edge.From.toward(side, by), To: edge.To.toward(side, by)}
			}
			rails = append(rails, shifted(-d.inset()))
			shadows = append(shadows, shifted(-d.inset()/2))
			posts = append(posts, Piece{From: edge.From, To: edge.From}, Piece{From: edge.To, To: edge.To})
		}
	}
	pen.Curve(d.palette.shadow(), d.inset()+d.wall, slices.Values(shadows))
	pen.Curve(d.palette.Wall, d.wall, slices.Values(rails))
	banks := slices.Values(slices.AppendSeq(posts, walls))
	pen.Curve(d.palette.Wall, 2*d.inset()+d.wall, banks)
	if 2*d.inset() > d.wall {
		pen.Curve(d.palette.bank(), 2*d.inset()-d.wall, banks)
	}
}
