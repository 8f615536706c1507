package gui

import (
	"maze/gui/internal/mazeview"
	"maze/gui/internal/session"
	"maze/internal/replay"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// learnPage plays an algorithm on the maze on show, beside its data structure.
type learnPage struct {
	session *session.Session

	root          fyne.CanvasObject
	choices       []subjectChoice
	subjects      *container.Scroll
	view          *mazeview.View
	caption, hint *widget.Label
	timeline      *timeline
	structure     *structurePanel
}

// subjectChoice is an algorithm's button, with the description that shows while it is chosen.
type subjectChoice struct {
	subject     replay.Subject
	root        *fyne.Container
	button      *widget.Button
	description *widget.Label
}

// newLearnPage takes otherKey, for the keys that it has no use for, and showMazes, which turns to the Maze page.
func newLearnPage(shown *session.Session, guard *refreshGuard, otherKey func(fyne.KeyName), showMazes func()) *learnPage {
	p := &learnPage{session: shown, caption: captionLabel(), hint: hintLabel(), structure: newStructurePanel()}
	p.timeline = newTimeline(shown.Watch, guard, p.focus)
	p.view = mazeview.NewForLooking(func(key fyne.KeyName) {
		if !p.timeline.typedKey(key) {
			otherKey(key)
		}
	})

	subjects := tight(groupHeading("MAKE A MAZE"))
	for _, algorithm := range model.Algorithms() {
		subjects.Add(p.addChoice(replay.Subject{Algorithm: algorithm}, algorithm.Title(), algorithm.Description()))
	}
	subjects.Add(inset(widget.NewSeparator()))
	subjects.Add(groupHeading("FIND THE WAY"))
	for _, solver := range model.Solvers() {
		subjects.Add(p.addChoice(replay.Subject{Solver: solver}, solver.Title(), solver.Description()))
	}
	source := container.NewVBox(aside("The shape, the seed, the entry and the exit are those of the maze on show."), widget.NewButton("Change the maze", showMazes))
	p.subjects = container.NewVScroll(subjects)
	left := container.NewBorder(nil, source, nil, nil, p.subjects)

	toolbar := inset(container.NewBorder(nil, nil, nil, zoomButtons(p.view), p.caption))
	stage := onBackdrop(canvasColour, 0, container.NewBorder(toolbar, p.hint, nil, nil, p.view))
	p.root = columns(fixedWidth(leftWidth, inset(left)), framed(nil, stage, p.timeline.root), sidePanel(rightWidth, p.structure.root))
	return p
}

func (p *learnPage) addChoice(subject replay.Subject, title, description string) fyne.CanvasObject {
	choose := func() {
		p.session.Watch.SetSubject(subject)
		p.focus()
	}
	c := subjectChoice{subject: subject, button: quietButton(title, nil, choose), description: aside(description)}
	c.button.Alignment = widget.ButtonAlignLeading
	c.root = tight(c.button, c.description)
	p.choices = append(p.choices, c)
	return c.root
}

func (p *learnPage) content() fyne.CanvasObject { return p.root }
func (p *learnPage) mazeView() *mazeview.View   { return p.view }
func (p *learnPage) focus()                     { p.view.Focus() }

func (p *learnPage) refresh() {
	watch := p.session.Watch
	hasMoved := false
	for _, c := range p.choices {
		hasMoved = setVisible(c.root, watch.Offers(c.subject)) || hasMoved
		setChosen(c.button, c.subject == watch.Subject())
		hasMoved = setVisible(c.description, c.subject == watch.Subject()) || hasMoved
	}
	if hasMoved {
		p.subjects.Refresh()
	}
	p.view.SetScene(p.session.Scene())
	setText(p.caption, p.session.Caption())
	setText(p.hint, p.session.Hint())
	p.timeline.refresh()
	var structure replay.Structure
	if watch.Replay() != nil {
		structure = watch.Replay().Structure(nodesShown)
	}
	p.structure.show(structure)
}
