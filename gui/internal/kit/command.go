package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Command is an item of a menu. The menus and the list of shortcuts are both made from these.
type Command struct {
	Label    string // "" for a separator
	Shortcut fyne.KeyboardShortcut
	Aliases  []fyne.KeyboardShortcut // habits that not every keyboard layout has the keys for
	Run      func()
	Enabled  func() bool // nil for always
	Checked  func() bool // nil for never
	Children []Command
}

// IsEnabled reports whether the command can be given now.
func (c Command) IsEnabled() bool { return c.Enabled == nil || c.Enabled() }

// Primary is a key with Ctrl or, on macOS, with Command.
func Primary(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// Shifted is Primary with Shift.
func Shifted(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// Separator is a line in a menu.
var Separator = Command{}

// RedoShortcut is the one that is usual on this system.
func RedoShortcut() fyne.KeyboardShortcut {
	if runtime.GOOS == "darwin" {
		return Shifted(fyne.KeyZ)
	}
	return &fyne.ShortcutRedo{}
}

// ShortcutText is a shortcut as the user reads it.
func ShortcutText(shortcut fyne.KeyboardShortcut) string {
	if shortcut.Mod() == 0 {
		return string(shortcut.Key())
	}
	if shortcut.Mod() == fyne.KeyModifierAlt {
		return "Alt+" + string(shortcut.Key())
	}
	text := "Ctrl+"
	if runtime.GOOS == "darwin" {
		text = "Cmd+"
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		text += "Shift+"
	}
	return text + string(shortcut.Key())
}
