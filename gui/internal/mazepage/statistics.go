package mazepage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/mazepage/session"
	"maze/internal/words"
	"maze/model"
)

// statisticsPanel is folded until it is asked for, and costs nothing until then.
type statisticsPanel struct {
	insight *session.Insight
	game    *session.Game

	section       *kit.Section
	names, values *widget.Label
	distances     *kit.Check
	legend        *widget.Label
}

func newStatisticsPanel(insight *session.Insight, game *session.Game, guard *kit.RefreshGuard) *statisticsPanel {
	p := &statisticsPanel{insight: insight, game: game, names: widget.NewLabel(""), values: &widget.Label{Alignment: fyne.TextAlignTrailing}, legend: kit.Aside("")}
	p.distances = kit.NewCheck("Colour by distance from the entry", kit.ByUser(guard, insight.SetShowDistances))
	p.section = kit.NewSection("Statistics", container.NewVBox(container.NewStack(p.names, p.values), p.distances, p.legend), insight.SetShowStatistics)
	return p
}

func (p *statisticsPanel) refresh() {
	p.section.SetOpen(p.insight.ShowsStatistics)
	p.distances.SetChecked(p.insight.ShowsDistances)
	farthest, isMeasured := p.insight.Farthest()
	kit.SetVisible(p.legend, isMeasured)
	kit.SetText(p.legend, fmt.Sprintf("From yellow at the entry to violet, %s away.", words.Count(farthest, "step")))

	s := p.insight.Statistics()
	if s == nil {
		kit.SetText(p.values, "")
		return
	}
	var names, values []string
	add := func(name string, count int, isShare bool) {
		value := words.Number(count)
		if isShare {
			value += fmt.Sprintf(" (%.1f%%)", 100*float64(count)/float64(s.Cells))
		}
		names, values = append(names, name), append(values, value)
	}
	add("Dead ends", s.DeadEnds, true)
	add("Junctions", s.Junctions, true)
	if s.Length > 0 && !p.game.IsOn() {
		add("Shortest path", s.Length, true)
		add("Turns", s.Turns, false)
	}
	for _, solver := range model.Solvers() {
		visited, isSolved := s.Visited[solver]
		if isSolved {
			add(string(solver)+" visits", visited, true)
		}
	}
	kit.SetText(p.names, strings.Join(names, "\n"))
	kit.SetText(p.values, strings.Join(values, "\n"))
}
