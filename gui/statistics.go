package gui

import (
	"fmt"
	"strings"

	"maze/internal/words"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// statisticsPanel is folded until it is asked for, and costs nothing until then.
type statisticsPanel struct {
	*window
	section       *section
	names, values *widget.Label
	distances     *widget.Check
	legend        *widget.Label
}

func newStatisticsPanel(w *window) *statisticsPanel {
	p := &statisticsPanel{window: w, names: widget.NewLabel(""), values: &widget.Label{Alignment: fyne.TextAlignTrailing}, legend: aside("")}
	p.distances = widget.NewCheck("Colour by distance from the entry", byUser(w, w.bench.SetShowDistances))
	p.section = newSection("Statistics", container.NewVBox(container.NewStack(p.names, p.values), p.distances, p.legend), w.bench.SetShowStatistics)
	return p
}

func (p *statisticsPanel) refresh() {
	bench := p.bench
	p.section.setOpen(bench.ShowStatistics)
	p.distances.SetChecked(bench.ShowDistances)
	setVisible(p.legend, bench.ShowDistances)
	setText(p.legend, fmt.Sprintf("From yellow at the entry to violet, %s away.", words.Count(bench.Farthest, "step")))

	s := bench.Statistics
	if s == nil || bench.Maze == nil {
		setText(p.values, "")
		return
	}
	var names, values []string
	add := func(name string, count int, isShare bool) {
		value := words.Number(count)
		if isShare {
			value += fmt.Sprintf(" (%.1f%%)", 100*float64(count)/float64(bench.Maze.Rows()*bench.Maze.Cols()))
		}
		names, values = append(names, name), append(values, value)
	}
	add("Dead ends", s.DeadEnds, true)
	add("Junctions", s.Junctions, true)
	if s.Length > 0 && bench.Game == nil {
		add("Shortest path", s.Length, true)
		add("Turns", s.Turns, false)
	}
	for _, solver := range model.Solvers() {
		if visited, solved := s.Visited[solver]; solved {
			add("Visited by "+string(solver), visited, true)
		}
	}
	setText(p.names, strings.Join(names, "\n"))
	setText(p.values, strings.Join(values, "\n"))
}
