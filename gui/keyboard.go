package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// field is a text entry that hands on Escape and F1.
type field struct {
	textEntry
	onHelp   func()
	onEscape func()
}

func (d *dialogs) newField(text string) *field {
	f := &field{onHelp: d.help, onEscape: d.escape}
	f.Text, f.Wrapping = text, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

func (f *field) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyF1 {
		f.onHelp()
		return
	}
	if event.Name == fyne.KeyEscape {
		f.onEscape()
		return
	}
	f.Entry.TypedKey(event)
}

// dialogButton also answers to Enter and Escape, where Fyne's button knows only the space bar.
type dialogButton struct {
	widget.Button
	onEscape func()
}

func (d *dialogs) newButton(text string, tapped func()) *dialogButton {
	b := &dialogButton{onEscape: d.escape}
	b.Text, b.OnTapped = text, tapped
	b.ExtendBaseWidget(b)
	return b
}

func (b *dialogButton) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyEscape:
		b.onEscape()
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.Tapped(nil)
	}
}

// dialogCheck is a check box that hands on Escape and Enter.
type dialogCheck struct {
	widget.Check
	onKey func(fyne.KeyName)
}

func (d *dialogs) newCheck(text string, isChecked bool, changed func()) *dialogCheck {
	c := &dialogCheck{onKey: d.typedKey}
	c.Text, c.Checked, c.OnChanged = text, isChecked, func(bool) { changed() }
	c.ExtendBaseWidget(c)
	return c
}

func (c *dialogCheck) TypedKey(event *fyne.KeyEvent) { c.onKey(event.Name) }

// dialogSelect is a select that hands on Escape and Enter.
type dialogSelect struct {
	widget.Select
	onKey func(fyne.KeyName)
}

func (d *dialogs) newSelect() *dialogSelect {
	s := &dialogSelect{onKey: d.typedKey}
	s.ExtendBaseWidget(s)
	return s
}

func (s *dialogSelect) TypedKey(event *fyne.KeyEvent) {
	s.Select.TypedKey(event)
	s.onKey(event.Name)
}
