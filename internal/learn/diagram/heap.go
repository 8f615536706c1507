package diagram

import (
	"slices"
	"strconv"

	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// Lengths, as shares of the size of the text.
const (
	heapNodeRadius = 0.95
	heapLevelPitch = 4.2
	leastHeapPitch = 2.3
	arrayRowPitch  = 4.3
)

// drawHeap draws a binary heap twice: as the tree that one thinks of, and as the array that it is.
func (p panel) drawHeap(a render.Box, cells []model.Cell) {
	grid := p.gridOf(a, p.chipWidth()-0.4*p.em)
	rows := (max(1, p.peak) + grid.columns - 1) / grid.columns
	rows = max(1, min(rows, int(0.45*a.Height()/(arrayRowPitch*p.em))))
	tree, _ := a.CutTop(a.Height() - (1.7+float64(rows)*arrayRowPitch)*p.em)
	_, rest := a.CutTop(p.drawHeapTree(tree, cells))

	caption, rest := rest.CutTop(1.7 * p.em)
	p.write(p.aside("The array: place i is above 2i+1 and 2i+2"), render.AlignStart, caption)
	grid.Box = rest
	if rest.Height() >= (float64(rows)*arrayRowPitch-0.1)*p.em {
		p.drawHeapArray(grid, rows, cells)
	}
}

// isSifted reports whether the last step's cell rose or sank through a place.
func (p panel) isSifted(place int) bool {
	upper, lower := p.run.Sifted()
	for lower > place {
		lower = (lower - 1) / 2
	}
	return lower == place && place >= upper
}

// drawHeapTree draws as many levels as fit, and returns the height that they take.
func (p panel) drawHeapTree(a render.Box, cells []model.Cell) (height float64) {
	levels := replay.LevelInHeap(max(1, p.peak)-1) + 1
	for levels > 0 && (float64(levels)*leastHeapPitch*p.em > a.Height() || float64(int(1)<<(levels-1))*2.1*heapNodeRadius*p.em > a.Width()) {
		levels--
	}
	if levels == 0 {
		return 0
	}
	pitch := min(heapLevelPitch*p.em, a.Height()/float64(levels))
	widthAt := func(place int) float64 { return a.Width() / float64(int(1)<<replay.LevelInHeap(place)) }
	centreOf := func(place int) render.Point {
		level := replay.LevelInHeap(place)
		inLevel := place + 1 - 1<<level
		return xy(a.Left+(float64(inLevel)+0.5)*widthAt(place), a.Top+float64(level)*pitch+1.15*heapNodeRadius*p.em)
	}
	shown := min(len(cells), 1<<levels-1)
	for place := 1; place < shown; place++ {
		parent := (place - 1) / 2
		colour, width := p.Faint(), p.lineWidth()
		if p.isSifted(place) && p.isSifted(parent) {
			colour, width = p.Path, 2.5*width
		}
		render.Line(p.pen, colour, width, centreOf(parent), centreOf(place))
	}
	for place, c := range cells[:shown] {
		centre := centreOf(place)
		p.drawHeapNode(c, centre, p.isSifted(place))
		if pitch >= 3.3*p.em && widthAt(place) >= 0.86*p.nameWidth {
			name := render.BoxAround(xy(centre.X, centre.Y+1.7*p.em), 0.86*p.nameWidth, 1.1*p.em)
			p.fill(p.Floor, name) // over the branches
			p.write(p.aside(c.String()), render.AlignMiddle, name)
		}
	}
	if len(cells) > shown {
		corner, _ := a.CutTop(1.4 * p.em)
		p.write(p.aside(words.Number(len(cells)-shown)+" more below"), render.AlignEnd, corner)
	}
	return float64(levels) * pitch
}

func (p panel) drawHeapNode(c model.Cell, centre render.Point, isSifted bool) {
	radius, fill := heapNodeRadius*p.em, p.shade(render.Waiting)
	if isSifted {
		p.pen.Disc(p.Path, centre, radius+0.12*p.em)
	}
	p.pen.Disc(fill, centre, radius-0.03*p.em)
	p.write(p.strong(strconv.Itoa(p.run.Costs(c).G)), render.AlignMiddle, render.BoxAround(centre, 1.6*radius, 2*radius))
}

// drawHeapArray writes in each place its number, its cell's g, and the cell.
func (p panel) drawHeapArray(grid chipGrid, rows int, cells []model.Cell) {
	if len(cells) == 0 {
		p.write(p.aside("empty"), render.AlignStart, grid.nth(0))
	}
	for i, slot := range excerpt(len(cells), rows*grid.columns, slices.IndexFunc(cells, p.isCurrent)) {
		place := grid.place(i%grid.columns, 0)
		place = render.BoxAt(place.Left, place.Top+float64(i/grid.columns)*arrayRowPitch*p.em, place.Width(), (arrayRowPitch-0.3)*p.em)
		number, box := place.CutTop(1.1 * p.em)
		if slot.skipped > 0 {
			p.write(p.aside(slot.String()), render.AlignMiddle, box)
			continue
		}
		c := cells[slot.index]
		p.write(p.aside(strconv.Itoa(slot.index)), render.AlignMiddle, number)
		p.edged(p.shade(render.Waiting), box)
		if p.isSifted(slot.index) {
			p.card(p.shade(render.Waiting), p.Path, box)
		}
		g, name := box.Inset(2).CutTop(1.4 * p.em)
		p.write(p.strong(strconv.Itoa(p.run.Costs(c).G)), render.AlignMiddle, g)
		label := p.plain(c.String())
		label.Size *= 0.86
		p.write(label, render.AlignMiddle, name)
	}
}
