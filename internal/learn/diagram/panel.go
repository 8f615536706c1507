package diagram

import (
	"slices"

	"maze/internal/learn/diagram/forest"
	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/model"
)

// Structure is the algorithm's data structure at the moment.
type Structure view

// Size implements render.Picture.
func (s Structure) Size() (width, height int) { return s.Width, s.Height }

// panel draws any structure but disjoint sets. It lays it out for the size that the structure has at
// its peak, so that nothing jumps about during the run.
type panel struct {
	sheet
	run        *replay.Replay
	size, peak int
	nameWidth  float64 // of the longest name of a cell
	step       model.Step
	hasStep    bool
}

// Draw implements render.Picture.
func (s Structure) Draw(pen render.Pen) {
	if s.Run.HasSets() {
		forest.Picture(s).Draw(pen)
		return
	}
	p := panel{sheet: sheet{pen, s.Palette, s.TextSize}, run: s.Run}
	content := s.Run.Structure()
	p.size = content.Size
	_, p.peak = s.Run.History()
	p.peak = max(p.peak, p.size) // in a run that was taken over, it can be passed
	p.step, p.hasStep = s.Run.LastStep()
	p.nameWidth = p.plain(model.Cell{X: s.Run.Maze().Cols() - 1, Y: s.Run.Maze().Rows() - 1}.String()).Width()

	heading, body := render.BoxAt(0, 0, float64(s.Width), float64(s.Height)).CutTop(1.9 * p.em)
	p.drawHeading(heading, content.Title)
	if body.Width() < p.chipWidth()+2*p.em {
		return
	}
	switch content.Kind {
	case model.LinkedStack:
		p.drawStack(p.aboveChart(body), content.Cells, p.peak)
	case model.PlainQueue:
		p.drawQueue(body, content.Cells)
	case model.PriorityQueue:
		p.drawPriorityQueue(body, content)
	case model.BinaryHeap:
		p.drawHeap(body, content.Cells)
	case model.BuiltWalls:
		p.drawRooms(body)
	case model.FrontierList, model.ActiveList:
		p.drawGrowingList(body, content, "oldest")
	case model.RandomWalk, model.RunOfCells, model.Trail:
		p.drawGrowingList(body, content, "start")
	case model.FilledCells:
		p.drawFilling(body, content.Cells)
	default:
		p.drawProgress(body)
	}
}

// isCurrent reports whether the last step led to a cell.
func (p panel) isCurrent(c model.Cell) bool { return p.hasStep && p.step.To == c }

// departures name the steps that take a cell out of a structure.
var departures = map[model.Action]string{
	model.Pop:     "popped ",
	model.Dequeue: "dequeued ",
	model.Retire:  "retired ",
	model.Carve:   "carved ",
}

// drawHeading also names a cell that has just left, as the picture no longer has it.
func (p panel) drawHeading(a render.Box, title string) {
	verb := departures[p.step.Action]
	if p.hasStep && verb != "" {
		note := p.pointer(verb + p.step.To.String())
		if p.strong(title).Width()+note.Width()+0.5*p.em <= a.Width() {
			p.write(note, render.AlignEnd, a)
		}
	}
	p.write(p.strong(title), render.AlignStart, a)
}

// aboveChart draws the chart at the foot of a box that has room to spare, and returns the rest.
func (p panel) aboveChart(a render.Box) render.Box {
	const chartHeight, leastHeight = 5, 24
	if a.Height() >= leastHeight*p.em {
		var chart render.Box
		a, chart = a.CutTop(a.Height() - chartHeight*p.em)
		p.drawChart(chart)
	}
	a.Bottom -= 0.6 * p.em
	return a
}

// drawGrowingList draws a list from its oldest cell, and gives what room is left to the counts and the chart.
func (p panel) drawGrowingList(a render.Box, content replay.Structure, oldest string) {
	slices.Reverse(content.Cells)
	upper := a
	if a.Height() >= 20*p.em {
		upper.Bottom -= min(0.4*a.Height(), 12*p.em)
	}
	_, rest := a.CutTop(p.drawList(upper, list{cells: content.Cells, first: oldest, last: content.First}))
	if rest.Height() >= 9*p.em {
		var counts render.Box
		counts, rest = rest.CutTop(4 * p.em)
		p.drawCounts(counts)
	}
	chart, _ := rest.CutTop(14 * p.em)
	p.drawChart(chart)
}

// drawFilling gives way to the stack, once that searches what the filling has left.
func (p panel) drawFilling(a render.Box, stack []model.Cell) {
	if len(stack) == 0 {
		p.drawProgress(a)
		return
	}
	a.Bottom -= 0.6 * p.em
	p.drawStack(a, stack, len(stack))
}

// drawProgress is for an algorithm that keeps no list of cells: what it has cost, and where it has just been.
func (p panel) drawProgress(a render.Box) {
	counts, rest := a.CutTop(4 * p.em)
	p.drawCounts(counts)
	chart, rest := rest.CutTop(max(6*p.em, 0.42*rest.Height()))
	p.drawChart(chart)
	_, rest = rest.CutTop(0.5 * p.em)
	p.drawRecent(rest, "Where it has just been, the latest first", p.run.Recent)
}
