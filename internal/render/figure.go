package render

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"maze/model"
	"maze/model/grid"
)

// Figure is the geometry of a whole maze on white paper. PNG, SVG and PDF all draw it, each with
// its own Pen. Where the entry or the exit lies on the border, the outer wall is open.
type Figure struct {
	Scene
	Cell, Wall int      // the distance from one wall to the next, and a wall's thickness
	Palette    *Palette // nil for Paper
	HasAxes    bool     // x and y are numbered in the margin, on a grid of squares
	IsClosed   bool     // a rectangle's outer wall stays whole at the entry and the exit
}

// UsualCell is a figure's distance from one wall to the next, where nothing speaks for another.
const UsualCell = 24

// UsualWall returns the thickness of wall that suits a size of cell: a tenth.
func UsualWall(cell int) int { return max(1, (cell+5)/10) }

// margin leaves room for the arrows at the openings, which must show however many cells there are.
func margin(size grid.Point, cell int) int {
	return cell * int(max(1, min(max(size.X, size.Y)/40, size.X, size.Y)))
}

func (f *Figure) palette() *Palette { return cmp.Or(f.Palette, &Paper) }

func (f *Figure) margin() int { return margin(BoxOf(f.Maze).Size(), f.Cell) }

// FigureSize returns the width and height of a maze's picture, from the size of its box.
func FigureSize(size grid.Point, cell, wall int) (width, height int) {
	frame := 2*margin(size, cell) + wall
	pixels := func(length float64) int { return int(math.Round(length*float64(cell))) + frame }
	return pixels(size.X), pixels(size.Y)
}

// Size returns the width and height of the picture.
func (f *Figure) Size() (width, height int) {
	return FigureSize(BoxOf(f.Maze).Size(), f.Cell, f.Wall)
}

// drawing returns the figure's geometry.
func (f *Figure) drawing() *drawing {
	box := BoxOf(f.Maze)
	inset := float64(margin(box.Size(), f.Cell)) + float64(f.Wall)/2
	d := newDrawing(&f.Scene, f.palette(), planeAt(box, Point{inset, inset}, float64(f.Cell)), float64(f.Wall))
	d.isWeave = !f.Maze.IsRectangle() && isWeave(f.Maze)
	return d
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
	d := f.drawing()
	if !f.Maze.IsRectangle() {
		f.drawShaped(pen, d)
		return
	}
	d.drawFloorBars(pen)
	d.notes().drawBeneath(pen, f.Maze.Cells())
	f.drawStrokes(pen, d, d.straightPath)
	d.opened = map[model.Cell]model.Walls{}
	for _, mark := range f.Marks {
		drawMark(pen, d.palette, mark, d.centre(mark.Cell), d.scale, d.corridor())
		side := Opening(f.Maze, mark.Cell)
		isEnd := mark.Symbol == SymbolEntry || mark.Symbol == SymbolExit
		if isEnd && side != 0 && !f.IsClosed {
			d.opened[mark.Cell] = side
			f.drawArrow(pen, d, mark, side)
		}
	}
	f.drawText(pen, d)
	for _, look := range []look{lookGap, lookDisputed, lookWall} {
		pen.Bars(d.palette.walls()[look], d.wall, wallLines{d, look, d.wall / 2}.all)
	}
}

// drawStrokes draws the trails. line gives the pieces of one path.
func (f *Figure) drawStrokes(pen Pen, d *drawing, line func(model.Path, float64) iter.Seq[Piece]) {
	width, height := f.Size()
	for _, stroke := range f.Strokes {
		colour, share := f.palette().stroke(stroke.Style)
		thickness := max(share*d.corridor(), 1)
		for _, path := range stroke.Trail.paths {
			pen.Curve(colour, thickness, line(path, thickness))
		}
		for _, jump := range stroke.Trail.jumps {
			drawJump(pen, f.palette(), d.centre(jump[0]), d.centre(jump[1]), Point{float64(width), float64(height)}, float64(f.Cell)/3)
		}
	}
}

// drawArrow draws, in the margin beside an opening, the way in or out.
func (f *Figure) drawArrow(pen Pen, d *drawing, end Mark, side model.Walls) {
	if f.showsAxes() {
		return
	}
	colour, heading := f.palette().Exit, side
	if end.Symbol == SymbolEntry {
		colour, heading = f.palette().Entry, side.Opposite()
	}
	middleOfMargin := d.centre(end.Cell).toward(side, float64(f.Cell+f.Wall+f.margin())/2)
	arrowhead(pen, colour, middleOfMargin, Point{}.toward(heading, 0.35*float64(f.margin())))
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

// drawFloorBars paints a rectangle's floor, with one bar for each stretch of a row that has one colour.
func (d *drawing) drawFloorBars(pen Pen) {
	colours := d.floorColours(d.palette)
	var bars [floorKinds][]Piece
	for y := range d.Maze.Rows() {
		row := d.Maze.Row(y)
		kindAt := func(x int) int { return d.floorOf(row[x], y*len(row)+x) }
		for end := 0; end < len(row); {
			first, kind := end, kindAt(end)
			for end < len(row) && kindAt(end) == kind {
				end++
			}
			if colours[kind] != pack(d.palette.Background) {
				bars[kind] = append(bars[kind], d.bar(model.Cell{X: first, Y: y}, model.Right, end-first))
			}
		}
	}
	for kind, pieces := range bars {
		pen.Bars(colours[kind].colour(), d.scale, slices.Values(pieces))
	}
}

// straightPath yields a path in a rectangle as long straight lines with a bend at each turn. It is broken at jumps.
func (d *drawing) straightPath(path model.Path, _ float64) iter.Seq[Piece] {
	// link returns the side by which one step of the path touches another, or 0.
	link := func(from, to int) model.Walls {
		if to < 0 || to == len(path) || !d.Maze.Contains(path[to]) {
			return 0
		}
		return path[from].SideTo(path[to])
	}
	return func(yield func(Piece) bool) {
		var from Point
		for i, cell := range path {
			in, out := link(i, i-1), link(i, i+1)
			goesStraight := in != 0 && in == out.Opposite()
			if goesStraight || !d.Maze.Contains(cell) {
				continue
			}
			centre := d.centre(cell)
			switch {
			case in == 0:
				from = centre
			case out == 0 || in == out: // it ends here, or turns back
				if !yield(Piece{From: from, To: centre}) {
					return
				}
				from = centre
			default:
				turn := bend(centre, in, out, d.scale/2)
				if from != turn.From && !yield(Piece{From: from, To: turn.From}) {
					return
				}
				if !yield(turn) {
					return
				}
				from = turn.To
			}
		}
	}
}

// Image draws the figure with a pixel for each of its units.
func (f *Figure) Image() *image.RGBA { return ImageOf(f) }
