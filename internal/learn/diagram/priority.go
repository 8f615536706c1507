package diagram

import (
	"slices"
	"strconv"

	"maze/internal/learn/replay"
	"maze/internal/render"
)

// drawPriorityQueue draws the queue as a table, in the order in which it will be taken, and below it the
// cells that have left it.
func (p panel) drawPriorityQueue(a render.Box, content replay.Structure) {
	cells := content.Cells
	const narrowest, roomForTaken = 14, 4.5
	table := a
	if a.Height() > 18*p.em {
		table.Bottom -= roomForTaken * p.em
	}
	header, body := table.CutTop(captionHeight * p.em)
	grid := p.gridOf(body, narrowest*p.em)
	if p.peak <= grid.rows() {
		grid.columns = 1
	}
	rows := grid.rowsFor(max(1, p.peak))
	if rows == 0 {
		return
	}
	headings := []render.Label{p.aside(""), p.aside("cell"), p.aside("g")}
	if content.HasEstimate {
		headings = append(headings, p.aside("+ h"), p.aside("= f"))
	}
	for column := range grid.columns {
		place := grid.place(column, 0)
		place.Top, place.Bottom = header.Top, header.Bottom
		p.writeRow(place, headings...)
	}
	if len(cells) == 0 {
		p.write(p.aside("empty"), render.AlignMiddle, grid.nth(0))
	}
	for i, slot := range excerpt(len(cells), rows*grid.columns, slices.IndexFunc(cells, p.isCurrent)) {
		place := grid.place(i/rows, i%rows)
		if slot.skipped > 0 {
			p.write(p.aside(slot.String()), render.AlignMiddle, place)
			continue
		}
		p.drawCandidate(place, content, slot.index)
	}
	_, rest := a.CutTop((captionHeight + float64(rows)*chipPitch + 0.3) * p.em)
	p.drawRecent(rest, "Dequeued, the latest first", p.run.Taken)
}

func (p panel) drawCandidate(a render.Box, content replay.Structure, index int) {
	c := content.Cells[index]
	turn := p.plain(strconv.Itoa(index + 1))
	turn.Size *= 0.8
	if index == 0 {
		turn = p.strong("next")
		turn.Size *= 0.86
	}
	if p.run.IsTakenOver() {
		turn.Text = ""
	}
	costs := p.run.Costs(c)
	p.chip(c, a)
	if !content.HasEstimate {
		p.writeRow(a, turn, p.plain(c.String()), p.strong(strconv.Itoa(costs.G)))
		return
	}
	p.writeRow(a, turn, p.plain(c.String()), p.plain(strconv.Itoa(costs.G)), p.plain(strconv.Itoa(costs.H)), p.strong(strconv.Itoa(costs.F)))
}

// writeRow writes a row of the table, each label at the end of its column.
func (p panel) writeRow(a render.Box, labels ...render.Label) {
	edges := []float64{0.02, 0.17, 0.47, 0.63, 0.79, 0.95}
	for i, label := range labels {
		p.write(label, render.AlignEnd, render.NewBox(a.At(edges[i], 0).X+2, a.Top, a.At(edges[i+1], 0).X, a.Bottom))
	}
}
