package gui

import (
	"maze/gui/internal/mazeview"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// mazePage is the form and the list, the canvas, and the path and findings of the maze on it.
type mazePage struct {
	root     fyne.CanvasObject
	view     *mazeview.View
	form     *generateForm
	list     *listPanel
	stage    *stage
	path     *pathPanel
	findings *findingsPanel
	insight  *statisticsPanel
}

// mazeActions are what the Maze page asks of the window.
type mazeActions struct {
	generate   func(persistence.Batch)
	openFolder func()
	pointed    func(*model.Cell)
	typedKey   func(fyne.KeyName)
}

func newMazePage(saving *saveDialogs, guard *refreshGuard, actions mazeActions) *mazePage {
	shown, inspector := saving.session, container.NewVBox()
	p := &mazePage{view: mazeview.New()}
	p.view.OnKey = actions.typedKey
	p.form = newGenerateForm(saving.prefs, saving.dialogs, actions.generate)
	p.list = newListPanel(saving.library, guard, listActions{actions.openFolder, saving.saveReport, p.focus})
	p.stage = newStage(shown, p.view, actions.pointed)
	p.path = newPathPanel(shown, p.view, saving.dialogs, guard, saving.savePath)
	p.findings = newFindingsPanel(shown.Findings, p.view, shown.Retry, inspector.Refresh)
	p.insight = newStatisticsPanel(shown.Insight, shown.Game, guard)

	inspector.Objects = []fyne.CanvasObject{p.path.root, widget.NewSeparator(), p.findings.root, widget.NewSeparator(), p.insight.section.root}
	left := container.NewBorder(container.NewVBox(p.form.section.root, widget.NewSeparator()), nil, nil, nil, p.list.root)
	p.root = columns(fixedWidth(leftWidth, inset(left)), p.stage.root, sidePanel(rightWidth, inspector))
	return p
}

func (p *mazePage) content() fyne.CanvasObject { return p.root }
func (p *mazePage) mazeView() *mazeview.View   { return p.view }
func (p *mazePage) focus()                     { p.view.Focus() }

func (p *mazePage) refresh() {
	p.list.refresh()
	p.stage.refresh()
	p.path.refresh()
	p.findings.refresh()
	p.insight.refresh()
}
