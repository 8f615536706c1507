package render

import (
	"image"
	"iter"

	"maze/model"
)

// Figure is the geometry of a whole maze on white paper. PNG, SVG and PDF all draw it, each with
// its own Pen. Where the entry or the exit lies on the border, the outer wall is open.
type Figure struct {
	Scene
	Cell, Wall int // the distance from one wall to the next, and a wall's thickness
}

// UsualCell is a figure's distance from one wall to the next, where nothing speaks for another.
const UsualCell = 24

// UsualWall returns the thickness of wall that suits a size of cell: a tenth.
func UsualWall(cell int) int { return max(1, (cell+5)/10) }

// margin leaves room for the arrows at the openings, which must show however many cells there are.
func margin(rows, cols, cell int) int { return cell * max(1, min(max(rows, cols)/40, rows, cols)) }

func (f *Figure) margin() int { return margin(f.Maze.Rows(), f.Maze.Cols(), f.Cell) }

// FigureSize returns the width and height of a maze's picture.
func FigureSize(rows, cols, cell, wall int) (width, height int) {
	frame := 2*margin(rows, cols, cell) + wall
	return cols*cell + frame, rows*cell + frame
}

// Size returns the width and height of the picture.
func (f *Figure) Size() (width, height int) {
	return FigureSize(f.Maze.Rows(), f.Maze.Cols(), f.Cell, f.Wall)
}

// post returns the middle of the post at the bottom left of a cell.
func (f *Figure) post(c model.Cell) Point {
	inset := float64(f.margin()) + float64(f.Wall)/2
	return Point{inset + float64(c.X*f.Cell), inset + float64((f.Maze.Rows()-c.Y)*f.Cell)}
}

func (f *Figure) centre(c model.Cell) Point {
	return f.post(c).plus(float64(f.Cell)/2, -float64(f.Cell)/2)
}

// Opening returns the side of a cell on which the outer wall is opened for an entry or exit, if any.
func Opening(m *model.Maze, c model.Cell) model.Walls {
	for side := range m.Border(c).Sides() {
		return side
	}
	return 0
}

// Draw draws the figure. Walls come last, so that nothing covers them and the picture can be read back.
func (f *Figure) Draw(pen Pen) {
	p, cell := &Paper, float64(f.Cell)
	floor := cell - float64(f.Wall)
	pen.Bars(p.cutOff(), cell, f.floors(floorCutOff))
	pen.Bars(p.missing(), cell, f.floors(floorMissing))

	width, height := f.Size()
	for _, stroke := range f.Strokes {
		colour, share := p.stroke(stroke.Style)
		for _, path := range stroke.Trail.paths {
			pen.Curve(colour, max(share*floor, 1), f.pieces(path))
		}
		for _, jump := range stroke.Trail.jumps {
			drawJump(pen, p, f.centre(jump[0]), f.centre(jump[1]), Point{float64(width), float64(height)}, cell/3)
		}
	}
	opened := map[model.Cell]model.Walls{}
	for _, mark := range f.Marks {
		drawMark(pen, p, mark, f.centre(mark.Cell), cell, floor)
		side := Opening(f.Maze, mark.Cell)
		if side == 0 || mark.Symbol != SymbolEntry && mark.Symbol != SymbolExit {
			continue
		}
		opened[mark.Cell] = side
		colour, heading, margin := p.Exit, side, float64(f.margin())
		if mark.Symbol == SymbolEntry {
			colour, heading = p.Entry, side.Opposite()
		}
		arrowhead(pen, colour, f.centre(mark.Cell).toward(side, (cell+float64(f.Wall)+margin)/2), heading, 0.35*margin)
	}
	for _, look := range []look{lookGap, lookDisputed, lookWall} {
		pen.Bars(p.walls()[look], float64(f.Wall), f.walls(look, opened))
	}
}

// runs yields the first and the past-the-last of each stretch of 0 to n-1 for which holds is true.
func runs(n int, holds func(int) bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for end := 0; end < n; end++ {
			start := end
			for end < n && holds(end) {
				end++
			}
			if end > start && !yield(start, end) {
				return
			}
		}
	}
}

func (f *Figure) floors(kind int) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for y := range f.Maze.Rows() {
			row, half := f.Maze.Row(y), -float64(f.Cell)/2
			for from, to := range runs(len(row), func(x int) bool { return f.floorOf(row[x], y*len(row)+x) == kind }) {
				if !yield(Piece{From: f.post(model.Cell{X: from, Y: y}).plus(0, half), To: f.post(model.Cell{X: to, Y: y}).plus(0, half)}) {
					return
				}
			}
		}
	}
}

// walls yields the walls with one look, merged into the longest lines.
func (f *Figure) walls(wanted look, opened map[model.Cell]model.Walls) iter.Seq[Piece] {
	m, half := f.Maze, float64(f.Wall)/2
	claimAt := func(c model.Cell, side model.Walls) claim {
		if !m.Contains(c) {
			return claimsOutside
		}
		return claimOf(m.At(c), side)
	}
	// has looks at the left or lower wall of a cell, which may lie just beyond the maze.
	has := func(c model.Cell, side model.Walls) bool {
		next, back := c.Next(side), side.Opposite()
		if looks[claimAt(c, side)][claimAt(next, back)] != wanted {
			return false
		}
		return m.Contains(c) && m.Contains(next) || opened[c] != side && opened[next] != back
	}
	return func(yield func(Piece) bool) {
		for y := range m.Rows() + 1 {
			for from, to := range runs(m.Cols(), func(x int) bool { return has(model.Cell{X: x, Y: y}, model.Down) }) {
				if !yield(Piece{From: f.post(model.Cell{X: from, Y: y}).plus(-half, 0), To: f.post(model.Cell{X: to, Y: y}).plus(half, 0)}) {
					return
				}
			}
		}
		for x := range m.Cols() + 1 {
			for from, to := range runs(m.Rows(), func(y int) bool { return has(model.Cell{X: x, Y: y}, model.Left) }) {
				if !yield(Piece{From: f.post(model.Cell{X: x, Y: from}).plus(0, half), To: f.post(model.Cell{X: x, Y: to}).plus(0, -half)}) {
					return
				}
			}
			for y := 0; wanted == lookWall && y <= m.Rows(); y++ {
				c := model.Cell{X: x, Y: y}
				touched := has(c, model.Left) || has(c, model.Down) || has(c.Next(model.Down), model.Left) || has(c.Next(model.Left), model.Down)
				if !touched && !yield(Piece{From: f.post(c).plus(-half, 0), To: f.post(c).plus(half, 0)}) {
					return
				}
			}
		}
	}
}

// pieces yields a path as long straight lines with a bend at each turn. It is broken at jumps.
func (f *Figure) pieces(path model.Path) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		link := func(from, to int) model.Walls {
			if to < 0 || to == len(path) || !f.Maze.Contains(path[to]) {
				return 0
			}
			return path[from].SideTo(path[to])
		}
		var from Point
		for i, cell := range path {
			in, out, centre := link(i, i-1), link(i, i+1), f.centre(cell)
			switch {
			case !f.Maze.Contains(cell) || in != 0 && in == out.Opposite():
			case in == 0:
				from = centre
			case out == 0 || in == out:
				if !yield(Piece{From: from, To: centre}) {
					return
				}
				from = centre
			default:
				turn := bend(centre, in, out, float64(f.Cell)/2)
				if from != turn.From && !yield(Piece{From: from, To: turn.From}) || !yield(turn) {
					return
				}
				from = turn.To
			}
		}
	}
}

// Image draws the figure with a pixel for each of its units.
func (f *Figure) Image() *image.RGBA {
	width, height := f.Size()
	pen := Raster{image.NewRGBA(image.Rect(0, 0, width, height))}
	pen.Fill(pen.Rect, Paper.Background)
	f.Draw(pen)
	return pen.RGBA
}
