package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Button also answers to Enter, and hands on other keys. Fyne's knows only the space bar.
type Button struct {
	widget.Button
	Meaning string // what it does, if it has no text
	OnKey   func(fyne.KeyName)
}

// NewButton returns a button that hands its keys to the dialog.
func (d *Dialogs) NewButton(text string, tapped func()) *Button {
	b := &Button{OnKey: d.TypedKey}
	b.Text, b.OnTapped = text, tapped
	b.ExtendBaseWidget(b)
	return b
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.Tapped(nil)
	default:
		b.OnKey(event.Name)
	}
}

// Check is a check box that hands on Escape and Enter.
type Check struct {
	widget.Check
	OnKey func(fyne.KeyName)
}

// NewCheck returns a check box that hands its keys to the dialog.
func (d *Dialogs) NewCheck(text string, isChecked bool, changed func()) *Check {
	c := &Check{OnKey: d.TypedKey}
	c.Text, c.Checked, c.OnChanged = text, isChecked, func(bool) { changed() }
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { c.OnKey(event.Name) }

// Select is a select that hands on Escape and Enter.
type Select struct {
	widget.Select
	OnKey  func(fyne.KeyName)
	OnOpen func() // shows the choices in place of the usual list; may be nil
}

// NewSelect returns an empty select that hands its keys to the dialog.
func (d *Dialogs) NewSelect() *Select {
	s := &Select{OnKey: d.TypedKey}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(event *fyne.PointEvent) {
	if s.OnOpen == nil {
		s.Select.Tapped(event)
	} else {
		s.OnOpen()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyUp, fyne.KeyDown:
		s.Tapped(&fyne.PointEvent{})
	case fyne.KeyLeft, fyne.KeyRight:
		s.Select.TypedKey(event)
	default:
		s.OnKey(event.Name)
	}
}
