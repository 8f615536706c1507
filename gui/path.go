package gui

import (
	"fmt"
	"strings"

	"maze/gui/internal/state"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

type pathPanel struct {
	*window
	root                  fyne.CanvasObject
	ends                  [2]*endField
	solver                *widget.Select
	outcome, description  *widget.Label
	swap, clear, farthest *widget.Button
	save                  *widget.Button
}

// endField is the entry or the exit as text.
type endField struct {
	*field
	problem *widget.Label
	shown   string // the state's value when the field was last set from it, or typed into
}

// The markers' shapes, as on the canvas.
var markerIcons = [2]fyne.Resource{
	theme.NewColoredResource(svgIcon("entry", `<path fill-rule="evenodd" d="M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18zM9 7.500L17 12l-8 4.500z"/>`), theme.ColorNameSuccess),
	theme.NewColoredResource(svgIcon("exit", `<path fill-rule="evenodd" d="M4 4h16v16H4zM8.750 8.750v6.500h6.500v-6.500z"/>`), theme.ColorNameWarning),
}

func svgIcon(name, shape string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`+shape+`</svg>`))
}

func newPathPanel(w *window) *pathPanel {
	bench := w.bench
	p := &pathPanel{window: w, outcome: heading("")}
	const width = 72
	rows := container.NewVBox(container.NewHBox(heading("Path"), layout.NewSpacer(), p.outcome))
	for which, name := range []string{state.Entry: "Entry", state.Exit: "Exit"} {
		f := &endField{field: w.newField(""), problem: problemLabel()}
		f.PlaceHolder = "x, y"
		f.OnChanged = byUser(w, func(text string) { p.typed(state.End(which), text) })
		f.OnSubmitted = func(string) { p.submitted(f) }
		f.ActionItem = widget.NewIcon(markerIcons[which])
		p.ends[which] = f
		rows.Add(labelled(width, name, f.field))
		rows.Add(f.problem)
	}
	p.solver = widget.NewSelect(names(model.Solvers()), byUser(w, func(name string) { bench.SetSolver(model.Solver(name)) }))
	p.swap = widget.NewButton("Swap", func() { bench.SetEnds(bench.Exit(), bench.Entry()) })
	p.clear = widget.NewButton("Clear", func() { bench.SetEnds(nil, nil) })
	p.farthest = widget.NewButton("Farthest", bench.UseFarthestEnds)
	p.save = widget.NewButtonWithIcon("Save path", theme.DocumentSaveIcon(), w.savePath)
	p.description = aside("")
	p.root = container.NewVBox(rows, labelled(width, "Solver", p.solver), p.description, container.NewGridWithColumns(3, p.swap, p.clear, p.farthest), p.save)
	return p
}

func cellText(c *model.Cell) string {
	if c == nil {
		return ""
	}
	return fmt.Sprintf("%d, %d", c.X, c.Y)
}

// parseCell reads a cell of the maze on show.
func (w *window) parseCell(text string) (*model.Cell, error) {
	cell, err := persistence.ParseCell(text)
	if err == nil && w.bench.Maze != nil {
		err = w.bench.Maze.CheckCell(cell)
	}
	if err != nil {
		return nil, err
	}
	return &cell, nil
}

func (p *pathPanel) typed(which state.End, text string) {
	f := p.ends[which]
	cell, err := p.parseCell(text)
	if strings.TrimSpace(text) == "" {
		err = nil
	}
	// One number is a cell still being typed, and not yet a mistake.
	if _, incomplete := persistence.ParseCell(text + " 0"); incomplete == nil {
		setProblem(f.problem, nil)
		return
	}
	if setProblem(f.problem, err); err == nil {
		f.shown = cellText(cell)
		p.bench.SetEnd(which, cell)
	}
}

func (p *pathPanel) submitted(f *endField) {
	cell, err := p.parseCell(f.Text)
	if setProblem(f.problem, err); err == nil {
		p.stage.view.Follow(*cell)
	}
}

func (p *pathPanel) refresh() {
	bench := p.bench
	for which, cell := range []*model.Cell{state.Entry: bench.Entry(), state.Exit: bench.Exit()} {
		f := p.ends[which]
		if text := cellText(cell); text != f.shown {
			f.shown = text
			f.SetText(text)
			setProblem(f.problem, nil)
		}
	}
	setSelected(p.solver, string(bench.Solver))
	setText(p.description, bench.Solver.Description())
	setText(p.outcome, bench.Outcome())
	setEnabled(p.swap, bench.Ends() != nil)
	setEnabled(p.clear, bench.Entry() != nil || bench.Exit() != nil)
	setEnabled(p.farthest, bench.Maze != nil)
	setEnabled(p.save, bench.Path() != nil)
}
