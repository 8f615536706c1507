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

// dialogCheck is a check box that hands on Escape.
type dialogCheck struct {
	widget.Check
	onEscape func()
}

func (d *dialogs) newCheck(text string, isChecked bool, changed func()) *dialogCheck {
	c := &dialogCheck{onEscape: d.escape}
	c.Text, c.Checked, c.OnChanged = text, isChecked, func(bool) { changed() }
	c.ExtendBaseWidget(c)
	return c
}

func (c *dialogCheck) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		c.onEscape()
	}
}

// dialogSelect is a select that hands on Escape.
type dialogSelect struct {
	widget.Select
	onEscape func()
}

func (d *dialogs) newSelect() *dialogSelect {
	s := &dialogSelect{onEscape: d.escape}
	s.ExtendBaseWidget(s)
	return s
}

func (s *dialogSelect) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		s.onEscape()
		return
	}
	s.Select.TypedKey(event)
}
