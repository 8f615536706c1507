package gui

import (
	"fmt"
	"math"

	"maze/gui/internal/session"
	"maze/internal/replay"
	"maze/internal/words"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const nodesShown = 8

// watchPanel is the live data structure beside the maze, and the controls below it.
type watchPanel struct {
	watch *session.Watch

	root, transport    fyne.CanvasObject
	subject            choiceSelect[replay.Subject]
	description, title *widget.Label
	nodes              [nodesShown]node
	more               *widget.Label
	play               *widget.Button
	timeline, speed    *widget.Slider
	position, rate     *widget.Label
}

// node is one box of the structure, with the link that leads on from it.
type node struct {
	root       fyne.CanvasObject
	role, text *widget.Label
	link       *widget.Icon
}

func newNode() node {
	n := node{role: aside(""), text: &widget.Label{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Monospace: true}}, link: widget.NewIcon(theme.NewPrimaryThemedResource(theme.MoveDownIcon()))}
	n.role.Wrapping, n.role.Alignment = fyne.TextWrapOff, fyne.TextAlignTrailing
	box := onBackdrop(themed(theme.ColorNameSelection), 6, n.text)
	margin := func(content fyne.CanvasObject) fyne.CanvasObject { return fixedWidth(52, container.NewCenter(content)) }
	n.root = container.New(layout.NewCustomPaddedVBoxLayout(-1), container.NewBorder(nil, nil, margin(n.role), margin(layout.NewSpacer()), box), n.link)
	return n
}

func newWatchPanel(watch *session.Watch, guard *refreshGuard, focusMaze func()) *watchPanel {
	p := &watchPanel{watch: watch, description: aside(""), title: heading(""), more: aside(""), position: aside(""), rate: aside("")}
	var subjects []replay.Subject
	for _, algorithm := range model.Algorithms() {
		subjects = append(subjects, replay.Subject{Algorithm: algorithm})
	}
	for _, solver := range model.Solvers() {
		subjects = append(subjects, replay.Subject{Solver: solver})
	}
	p.subject = newChoiceSelect(subjects, byUser(guard, func(subject replay.Subject) {
		watch.SetSubject(subject)
		focusMaze()
	}))
	p.more.Alignment = fyne.TextAlignCenter
	structure := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for i := range p.nodes {
		p.nodes[i] = newNode()
		structure.Add(p.nodes[i].root)
	}
	structure.Add(p.more)
	p.root = container.NewVBox(heading("Watch"), p.subject.Select, p.description, widget.NewSeparator(), p.title, structure)

	p.play = &widget.Button{Icon: theme.MediaPlayIcon(), Importance: widget.HighImportance, OnTapped: func() { p.typedKey(fyne.KeySpace) }}
	p.timeline = &widget.Slider{Max: 1, Step: 1, OnChanged: byUser(guard, func(position float64) { watch.Seek(int(position)) })}
	// The speed runs from 1 to 100,000 steps a second, by powers of ten.
	p.speed = &widget.Slider{Max: 5, Step: 0.1, Value: math.Log10(watch.Speed()), OnChanged: func(power float64) { watch.SetSpeed(math.Round(math.Pow(10, power))) }}
	p.position.Wrapping, p.rate.Wrapping = fyne.TextWrapOff, fyne.TextWrapOff
	buttons := container.NewHBox(
		quietButton("", theme.MediaSkipPreviousIcon(), func() { watch.StepBy(-1) }), p.play,
		quietButton("", theme.MediaSkipNextIcon(), func() { watch.StepBy(1) }))
	pace := container.NewHBox(fixedWidth(120, p.speed), fixedWidth(96, container.NewVBox(layout.NewSpacer(), p.rate, layout.NewSpacer())))
	p.transport = inset(container.New(layout.NewCustomPaddedVBoxLayout(0), p.timeline,
		container.NewHBox(buttons, container.NewCenter(p.position), layout.NewSpacer(), pace)))
	return p
}

func (p *watchPanel) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeySpace:
		p.watch.SetPlaying(!p.watch.IsPlaying())
	case fyne.KeyLeft:
		p.watch.StepBy(-1)
	case fyne.KeyRight:
		p.watch.StepBy(1)
	case fyne.KeyHome:
		p.watch.Seek(0)
	case fyne.KeyEnd:
		p.watch.Seek(math.MaxInt)
	case fyne.KeyUp:
		p.speed.SetValue(p.speed.Value + 0.3)
	case fyne.KeyDown:
		p.speed.SetValue(p.speed.Value - 0.3)
	}
}

func (p *watchPanel) refresh(isActive bool) {
	setVisible(p.root, isActive)
	setVisible(p.transport, isActive)
	if !isActive {
		return
	}
	watch, subject := p.watch, p.watch.Subject()
	p.subject.set(subject)
	setText(p.description, subject.Algorithm.Description()+subject.Solver.Description())
	setText(p.rate, words.Count(int(watch.Speed()), "step")+"/s")
	icon := theme.MediaPlayIcon()
	if watch.IsPlaying() {
		icon = theme.MediaPauseIcon()
	}
	if p.play.Icon.Name() != icon.Name() {
		p.play.SetIcon(icon)
	}
	var structure replay.Structure
	position, length := 0, 0
	r := watch.Replay()
	if r != nil {
		structure, position, length = r.Structure(nodesShown), r.Position(), r.Len()
	}
	setEnabled(p.play, length > 0)
	if p.timeline.Value != float64(position) || p.timeline.Max != float64(max(1, length)) {
		p.timeline.Value, p.timeline.Max = float64(position), float64(max(1, length))
		p.timeline.Refresh()
	}
	setText(p.position, fmt.Sprintf("Step %s of %s", words.Number(position), words.Number(length)))
	p.showStructure(structure)
}

func (p *watchPanel) showStructure(s replay.Structure) {
	setText(p.title, s.Title)
	for i, n := range p.nodes {
		role, text := "", ""
		switch {
		case i < len(s.Roots):
			role, text = "◆ root", fmt.Sprintf("%v\nsize %d", s.Roots[i].Cell, s.Roots[i].Size)
		case i == 0 && len(s.Cells) > 0:
			role, text = s.First, s.Cells[0].String()
		case i < len(s.Cells):
			text = s.Cells[i].String()
		}
		setVisible(n.root, text != "")
		setVisible(n.link, s.Linked)
		setText(n.role, role)
		setText(n.text, text)
	}
	switch {
	case s.More > 0:
		setText(p.more, words.Number(s.More)+" more")
	case s.Linked:
		setText(p.more, "nil")
	case len(s.Roots) > 0 && s.Roots[0] == s.Roots[1]:
		setText(p.more, "The roots are the same, so removing the wall would make a loop.")
	case len(s.Roots) > 0:
		setText(p.more, "The roots differ, so the smaller set goes under the root of the larger.")
	default:
		setText(p.more, "")
	}
}
