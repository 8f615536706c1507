package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// textEntry is Fyne's entry with two habits of the desktop: Tab into it selects its text, and Ctrl+Shift+Z redoes.
type textEntry struct {
	widget.Entry
	textAtFocus string
}

func (e *textEntry) FocusGained() {
	e.textAtFocus = e.Text
	e.Entry.FocusGained()
}

// KeyUp is how a field learns that Tab has led to it, and no click: the key comes up after the focus has moved.
func (e *textEntry) KeyUp(event *fyne.KeyEvent) {
	e.Entry.KeyUp(event)
	if event.Name == fyne.KeyTab && e.Text == e.textAtFocus {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func (e *textEntry) TypedShortcut(shortcut fyne.Shortcut) {
	if isShiftedRedo(shortcut) {
		shortcut = &fyne.ShortcutRedo{}
	}
	e.Entry.TypedShortcut(shortcut)
}

func isShiftedRedo(shortcut fyne.Shortcut) bool {
	return shortcut != nil && shortcut.ShortcutName() == shifted(fyne.KeyZ).ShortcutName()
}
