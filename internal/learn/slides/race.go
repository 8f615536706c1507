package slides

import (
	"maze/internal/learn/replay"
	"maze/internal/render"
)

// drawRace gives each solver a column: its name, its maze, its legend and its counts.
func (s Slide) drawRace(pen render.Pen, in box) {
	columns := in.columns(len(s.Runs), s.scaled(16))
	legendHeight := 0 // the same for all, so that the mazes are the same size
	for i, run := range s.Runs {
		legendHeight = max(legendHeight, s.legend(run, s.insideCard(columns[i])).HeightNeeded())
	}
	for i, run := range s.Runs {
		name, rest := s.card(pen, columns[i]).cutTop(s.scaled(40))
		rest, counts := rest.cutBottom(s.scaled(72))
		maze, legend := rest.cutBottom(float64(legendHeight))
		s.drawMaze(pen, run, maze)
		s.drawRacer(pen, run, name)
		legend.draw(pen, s.legend(run, legend))
		s.drawCounts(pen, run.Counts(), counts)
	}
}

func (s Slide) drawRacer(pen render.Pen, run *replay.Replay, in box) {
	left, right := in.cutLeft(0.75 * in.width)
	name := s.label(run.Solver.Title(), 26, left, render.AlignStart)
	name.IsBold = true
	pen.Text(name.Within(left.width))
	if run.Position() == run.Len() {
		finished := s.label("finished", 20, right, render.AlignEnd)
		finished.Colour = s.Palette.Entry
		pen.Text(finished)
	}
}

func (s Slide) drawCounts(pen render.Pen, counts []replay.Count, in box) {
	for i, column := range in.columns(len(counts), s.scaled(8)) {
		above, below := column.cutBottom(s.scaled(26))
		value := s.label(counts[i].Text(), 30, above, render.AlignMiddle)
		value.IsBold = true
		pen.Text(value.Within(above.width))
		name := s.label(counts[i].Name, 18, below, render.AlignMiddle)
		name.Colour = s.Palette.Label
		pen.Text(name)
	}
}
