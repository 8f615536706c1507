package gui

import (
	"fmt"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// statusBar shows the cell under the pointer, the last notice, and slow work.
type statusBar struct {
	*window
	root, work          fyne.CanvasObject
	cell, notice, label *widget.Label
	progress            *widget.ProgressBar
	pointed             *model.Cell
}

func newStatusBar(w *window) *statusBar {
	s := &statusBar{window: w, cell: &widget.Label{TextStyle: fyne.TextStyle{Monospace: true}}, notice: oneLine(), label: widget.NewLabel(""), progress: widget.NewProgressBar()}
	s.progress.TextFormatter = func() string { return "" }
	s.notice.Alignment = fyne.TextAlignTrailing
	s.work = container.NewHBox(s.label, fixedWidth(160, container.New(layout.NewCustomPaddedLayout(11, 11, 0, 0), container.New(thin{}, s.progress))), quietButton("Cancel", nil, w.bench.Cancel))
	s.root = container.New(layout.NewCustomPaddedVBoxLayout(0), widget.NewSeparator(),
		container.New(layout.NewCustomPaddedLayout(0, 0, 8, 8), container.NewBorder(nil, nil, fixedWidth(280, s.cell), s.work, s.notice)))
	return s
}

func (s *statusBar) point(c *model.Cell) {
	s.pointed = c
	s.refresh()
}

func (s *statusBar) refresh() {
	line := ""
	if m, c := s.bench.Maze, s.pointed; m != nil && c != nil && m.Contains(*c) && s.bench.Watch.Replay == nil {
		if line = persistence.CellLine(*c, m.At(*c)); m.At(*c) == model.Missing {
			line = fmt.Sprintf("x=%d y=%d has no line", c.X, c.Y)
		}
	}
	setText(s.cell, line)
	setText(s.notice, s.bench.Notice)
	label, fraction := s.bench.Progress()
	setVisible(s.work, label != "")
	if setText(s.label, label); s.progress.Value != fraction {
		s.progress.SetValue(fraction)
	}
}
