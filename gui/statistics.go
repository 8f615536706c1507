package gui

import (
	"fmt"
	"strings"

	"maze/internal/grade"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// statisticsPanel is folded until it is asked for, and costs nothing until then.
type statisticsPanel struct {
	*window
	root, body    fyne.CanvasObject
	fold          *widget.Button
	names, values *widget.Label
	distances     *widget.Check
	legend        *widget.Label
}

func newStatisticsPanel(w *window) *statisticsPanel {
	p := &statisticsPanel{window: w, names: widget.NewLabel(""), values: &widget.Label{Alignment: fyne.TextAlignTrailing}, legend: aside("")}
	p.fold = quietButton("Statistics", theme.MenuExpandIcon(), func() { w.bench.SetShowStatistics(!w.bench.ShowStatistics) })
	p.fold.Alignment, p.fold.IconPlacement = widget.ButtonAlignLeading, widget.ButtonIconTrailingText
	p.distances = widget.NewCheck("Colour by distance from the entry", byUser(w, w.bench.SetShowDistances))
	p.body = container.NewVBox(container.NewStack(p.names, p.values), p.distances, p.legend)
	p.root = container.NewVBox(p.fold, p.body)
	return p
}

func (p *statisticsPanel) refresh() {
	bench := p.bench
	if p.body.Visible() != bench.ShowStatistics {
		setVisible(p.body, bench.ShowStatistics)
		if bench.ShowStatistics {
			p.fold.SetIcon(theme.MenuDropDownIcon())
		} else {
			p.fold.SetIcon(theme.MenuExpandIcon())
		}
	}
	p.distances.SetChecked(bench.ShowDistances)
	setVisible(p.legend, bench.ShowDistances)
	setText(p.legend, fmt.Sprintf("From yellow at the entry to violet, %s away.", grade.Count(bench.Farthest, "step")))

	s := bench.Statistics
	if s == nil || bench.Maze == nil {
		setText(p.values, "")
		return
	}
	var names, values []string
	add := func(name string, count int, isShare bool) {
		value := grade.Number(count)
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
