package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// The controls here are Fyne's, with three habits more. They hand on the keys that they have no use for,
// scroll into sight when they get the keyboard, and show that they have it.

// Button also answers to Enter, where Fyne's knows only the space bar.
type Button struct {
	widget.Button
	Meaning string             // what it does, if it has no text
	OnKey   func(fyne.KeyName) // takes the keys that would be handed on; may be nil
	ring    *focusRing
	self    fyne.Widget // as its container knows it
}

// NewButton returns a button with a grey fill.
func NewButton(text string, tapped func()) *Button { return NewButtonWithIcon(text, nil, tapped) }

// NewButtonWithIcon is NewButton with a picture before the text.
func NewButtonWithIcon(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{}
	b.Text, b.Icon, b.OnTapped = text, icon, tapped
	b.extend(b)
	return b
}

func (b *Button) extend(self fyne.Widget) {
	b.ring, b.self = newFocusRing(), self
	b.ExtendBaseWidget(self)
}

// PrimaryButton is the one that most users want. Its icon may be nil.
func PrimaryButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := NewButtonWithIcon(text, icon, tapped)
	b.Importance = widget.HighImportance
	return b
}

// QuietButton has no fill.
func QuietButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := NewButtonWithIcon(text, icon, tapped)
	b.Importance = widget.LowImportance
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return b.ring.around(b.Button.CreateRenderer())
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.ring.isOn = true
	b.Button.FocusGained()
	reveal(b.self)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.ring.isOn = false
	b.Button.FocusLost()
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeySpace:
		b.Tapped(nil)
	case b.OnKey != nil:
		b.OnKey(event.Name)
	default:
		HandOn(event.Name)
	}
}

// Check is a check box.
type Check struct{ widget.Check }

// NewCheck returns one that is not ticked.
func NewCheck(text string, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = text, changed
	c.ExtendBaseWidget(c)
	return c
}

// NewOption is NewCheck for a form that reads all its controls after each change.
func NewOption(text string, isTicked bool, changed func()) *Check {
	c := NewCheck(text, func(bool) { changed() })
	c.Checked = isTicked
	return c
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	reveal(c)
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { HandOn(event.Name) }

// Select is the drop-down of every page. A click does not give it the keyboard, as the arrows of a
// lecturer's clicker would then change its choice.
type Select struct {
	widget.Select
	OnOpen func() // shows the choices in place of the usual menu; may be nil
}

// NewSelect returns an empty drop-down.
func NewSelect() *Select {
	s := &Select{}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(*fyne.PointEvent) {
	switch {
	case s.Disabled():
	case s.OnOpen != nil:
		s.OnOpen()
	default:
		var items []*fyne.MenuItem
		for _, option := range s.Options {
			items = append(items, &fyne.MenuItem{Label: option, Checked: option == s.Selected, Action: func() { s.SetSelected(option) }})
		}
		DropMenu(s, items...)
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	reveal(s)
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyUp, fyne.KeyDown:
		s.Tapped(nil)
	case fyne.KeyLeft, fyne.KeyRight:
		s.Select.TypedKey(event)
	default:
		HandOn(event.Name)
	}
}

// DropMenu opens a menu below a control, and at least as wide.
func DropMenu(below fyne.CanvasObject, items ...*fyne.MenuItem) {
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), windowCanvas())
	menu.ShowAtRelativePosition(fyne.NewPos(0, below.Size().Height), below)
	menu.Resize(menu.MinSize().Max(fyne.NewSize(below.Size().Width, 0)))
}

// List is rows, among which the arrows move and Space or Enter chooses.
type List struct{ widget.List }

// NewList returns a list with no lines between its rows.
func NewList(length func() int, newRow func() fyne.CanvasObject, fill func(int, fyne.CanvasObject)) *List {
	l := &List{}
	l.Length, l.CreateItem, l.UpdateItem, l.HideSeparators = length, newRow, fill, true
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeySpace:
		l.List.TypedKey(event)
	case fyne.KeyReturn, fyne.KeyEnter:
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	default:
		HandOn(event.Name)
	}
}
