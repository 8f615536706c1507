package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a text entry that hands on some keys: at first, Escape and F1. It has two habits of the
// desktop that Fyne's lacks: Tab into it selects its text, and Ctrl+Shift+Z redoes.
type Field struct {
	widget.Entry
	HandedOn    []fyne.KeyName
	OnKey       func(fyne.KeyName)
	OnFocus     func() // may be nil
	textAtFocus string
}

// NewField returns a field with a text in it.
func NewField(text string) *Field {
	f := &Field{HandedOn: []fyne.KeyName{fyne.KeyEscape, fyne.KeyF1}, OnKey: HandOn}
	f.Text, f.Wrapping = text, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if slices.Contains(f.HandedOn, event.Name) {
		f.OnKey(event.Name)
		return
	}
	f.Entry.TypedKey(event)
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.textAtFocus = f.Text
	f.Entry.FocusGained()
	reveal(f)
	if f.OnFocus != nil {
		f.OnFocus()
	}
}

// AcceptsTab implements fyne.Tabbable. Tab leaves even a field of many lines, which would otherwise trap the keyboard.
func (f *Field) AcceptsTab() bool { return false }

// KeyUp is how a field learns that Tab has led to it, and no click: the key comes up after the focus has moved.
func (f *Field) KeyUp(event *fyne.KeyEvent) {
	f.Entry.KeyUp(event)
	if event.Name == fyne.KeyTab && f.Text == f.textAtFocus {
		f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if IsShiftedRedo(shortcut) {
		shortcut = &fyne.ShortcutRedo{}
	}
	f.Entry.TypedShortcut(shortcut)
}

// IsShiftedRedo reports whether a shortcut, which may be nil, is Ctrl+Shift+Z.
func IsShiftedRedo(shortcut fyne.Shortcut) bool {
	return shortcut != nil && shortcut.ShortcutName() == Shifted(fyne.KeyZ).ShortcutName()
}
