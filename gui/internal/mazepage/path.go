package mazepage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/session"
	"maze/model"
	"maze/persistence"
)

type pathPanel struct {
	session *session.Session
	view    *mazeview.View

	root                  fyne.CanvasObject
	ends                  [2]*endField
	solver                *kit.ChoiceSelect[model.Solver]
	outcome, description  *widget.Label
	detour, endsNote      *widget.Label
	swap, clear, farthest *kit.Button
	save                  *kit.Button
}

// endField is the entry or the exit as text.
type endField struct {
	*kit.Field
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

func newPathPanel(shown *session.Session, view *mazeview.View, guard *kit.RefreshGuard, save func()) *pathPanel {
	route := shown.Route
	p := &pathPanel{session: shown, view: view, outcome: kit.Heading("")}
	const width = 72
	rows := container.NewVBox(container.NewHBox(kit.Heading("Path"), layout.NewSpacer(), p.outcome))
	for which, name := range []string{session.Entry: "Entry", session.Exit: "Exit"} {
		f := &endField{Field: kit.NewField(""), problem: kit.ProblemLabel()}
		f.PlaceHolder = "x, y"
		f.OnChanged = kit.ByUser(guard, func(text string) { p.typed(session.End(which), text) })
		f.OnSubmitted = func(string) { p.submitted(f) }
		f.ActionItem = widget.NewIcon(markerIcons[which])
		p.ends[which] = f
		rows.Add(kit.Labelled(width, name, f.Field))
		rows.Add(f.problem)
	}
	p.endsNote = kit.Aside("")
	rows.Add(p.endsNote)
	p.solver = kit.NewChoiceSelect(model.Solvers(), kit.ByUser(guard, route.SetSolver))
	p.swap = kit.NewButton("Swap", route.Swap)
	p.clear = kit.NewButton("Clear", route.Clear)
	p.farthest = kit.NewButton("Farthest", route.UseFarthestEnds)
	p.save = kit.NewButtonWithIcon("Save path", theme.DocumentSaveIcon(), save)
	p.description, p.detour = kit.Aside(""), kit.Paragraph("")
	p.root = container.NewVBox(rows, kit.Labelled(width, "Solver", p.solver.Select), p.description, container.NewGridWithColumns(3, p.swap, p.clear, p.farthest), p.save, p.detour)
	return p
}

func cellText(c *model.Cell) string {
	if c == nil {
		return ""
	}
	return fmt.Sprintf("%d, %d", c.X, c.Y)
}

// parseCell reads a cell of a maze, which may be nil.
func parseCell(text string, maze *draft.Version) (*model.Cell, error) {
	cell, err := persistence.ParseCell(text)
	if err == nil && maze != nil {
		err = maze.Shape().CheckCell(cell)
	}
	if err != nil {
		return nil, err
	}
	return &cell, nil
}

func (p *pathPanel) typed(which session.End, text string) {
	f := p.ends[which]
	cell, err := parseCell(text, p.session.Maze())
	if strings.TrimSpace(text) == "" {
		err = nil
	}
	// One number is a cell still being typed, and not yet a mistake.
	_, errWithSecond := persistence.ParseCell(text + " 0")
	if errWithSecond == nil {
		kit.SetProblem(f.problem, nil)
		return
	}
	kit.SetProblem(f.problem, err)
	if err == nil {
		f.shown = cellText(cell)
		p.session.Route.SetEnd(which, cell)
	}
}

func (p *pathPanel) submitted(f *endField) {
	cell, err := parseCell(f.Text, p.session.Maze())
	kit.SetProblem(f.problem, err)
	if err == nil {
		p.view.Follow(*cell)
	}
}

func (p *pathPanel) refresh() {
	route := p.session.Route
	for which, cell := range []*model.Cell{session.Entry: route.Entry(), session.Exit: route.Exit()} {
		f := p.ends[which]
		text := cellText(cell)
		if text != f.shown {
			f.shown = text
			f.SetText(text)
			kit.SetProblem(f.problem, nil)
		}
	}
	kit.SetText(p.endsNote, p.session.EndsNote())
	kit.SetVisible(p.endsNote, p.endsNote.Text != "")
	p.solver.Offer(route.Solvers())
	p.solver.Set(route.Solver())
	kit.SetText(p.description, p.session.SolverNote())
	kit.SetText(p.outcome, p.session.Outcome())
	kit.SetText(p.detour, p.session.Detour())
	kit.SetVisible(p.detour, p.detour.Text != "")
	kit.SetEnabled(p.swap, route.Ends() != nil)
	kit.SetEnabled(p.clear, route.Entry() != nil || route.Exit() != nil)
	kit.SetEnabled(p.farthest, p.session.Maze() != nil)
	kit.SetEnabled(p.save, route.Path() != nil)
}
