package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// command is an item of a menu. The menus and the list of shortcuts are both made from these.
type command struct {
	label    string // "" for a separator
	shortcut fyne.KeyboardShortcut
	aliases  []fyne.KeyboardShortcut // habits that not every keyboard layout has the keys for
	run      func()
	enabled  func() bool // nil for always
	checked  func() bool // nil for never
	children []command
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }
func (c command) isChecked() bool { return c.checked != nil && c.checked() }

// primary is a key with Ctrl or, on macOS, with Command.
func primary(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func shifted(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func primaries(keys ...fyne.KeyName) (shortcuts []fyne.KeyboardShortcut) {
	for _, key := range keys {
		shortcuts = append(shortcuts, primary(key))
	}
	return shortcuts
}

// menuBar shows commands as a window's menus.
type menuBar struct {
	frame fyne.Window
	menus func() []command
	main  *fyne.MainMenu
	items map[*fyne.MenuItem]command
}

func newMenuBar(frame fyne.Window, menus func() []command) *menuBar {
	m := &menuBar{frame: frame, menus: menus}
	m.rebuild()
	return m
}

func (m *menuBar) rebuild() {
	m.items, m.main = map[*fyne.MenuItem]command{}, fyne.NewMainMenu()
	for _, menu := range m.menus() {
		m.main.Items = append(m.main.Items, m.build(menu))
	}
	m.update()
	m.frame.SetMainMenu(m.main)
}

func (m *menuBar) build(parent command) *fyne.Menu {
	menu := fyne.NewMenu(parent.label)
	for _, c := range parent.children {
		item := &fyne.MenuItem{Label: c.label, IsSeparator: c.label == "", IsQuit: c.label == quitLabel}
		if c.run != nil {
			item.Action = func() { m.perform(c) }
		}
		if c.shortcut != nil {
			item.Shortcut = c.shortcut
		}
		for _, alias := range c.aliases {
			m.frame.Canvas().AddShortcut(alias, func(fyne.Shortcut) { m.perform(c) })
		}
		if c.children != nil {
			item.ChildMenu = m.build(c)
		}
		m.items[item] = c
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// perform guards a command, as Fyne sends a menu its shortcuts even while a text field or a dialog
// has the keyboard, and even if the item is disabled.
func (m *menuBar) perform(c command) {
	canvas := m.frame.Canvas()
	textField, isTyping := canvas.Focused().(fyne.Shortcutable)
	if isTyping && editsText(c.shortcut) {
		textField.TypedShortcut(c.shortcut)
		return
	}
	isCovered := canvas.Overlays().Top() != nil && c.label != quitLabel
	if !isCovered && c.isEnabled() {
		c.run()
	}
}

func editsText(shortcut fyne.Shortcut) bool {
	switch shortcut.(type) {
	case *fyne.ShortcutPaste, *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		return true
	}
	return isShiftedRedo(shortcut)
}

func (m *menuBar) update() (changed bool) {
	for item, c := range m.items {
		disabled, checked := !c.isEnabled(), c.isChecked()
		if disabled != item.Disabled || checked != item.Checked {
			item.Disabled, item.Checked = disabled, checked
			changed = true
		}
	}
	return changed
}

func (m *menuBar) refresh() {
	if m.update() {
		m.main.Refresh()
	}
}
