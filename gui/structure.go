package gui

import (
	"fmt"

	"maze/internal/replay"
	"maze/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const nodesShown = 8

// structurePanel is the live data structure of an algorithm.
type structurePanel struct {
	root        fyne.CanvasObject
	title, more *widget.Label
	nodes       [nodesShown]node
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

func newStructurePanel() *structurePanel {
	p := &structurePanel{title: heading(""), more: aside("")}
	p.more.Alignment = fyne.TextAlignCenter
	nodes := container.New(layout.NewCustomPaddedVBoxLayout(1))
	for i := range p.nodes {
		p.nodes[i] = newNode()
		nodes.Add(p.nodes[i].root)
	}
	nodes.Add(p.more)
	p.root = container.NewVBox(p.title, nodes)
	return p
}

func (p *structurePanel) show(s replay.Structure) {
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
