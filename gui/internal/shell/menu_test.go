package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
)

func TestRedoInAFieldRedoesItsText(t *testing.T) {
	word := kit.NewField("")
	menu := &menuBar{frame: test.NewTempApp(t).NewWindow("")}
	menu.frame.SetContent(word)
	menu.frame.Canvas().Focus(word)
	press := func(keys fyne.KeyboardShortcut, want string) {
		menu.perform(kit.Command{Shortcut: keys, Run: func() { t.Error("the page got ", keys.ShortcutName()) }})
		if word.Text != want {
			t.Errorf("%s leaves %q, want %q", keys.ShortcutName(), word.Text, want)
		}
	}
	for _, redo := range []fyne.KeyboardShortcut{&fyne.ShortcutRedo{}, kit.Shifted(fyne.KeyZ)} {
		word.SetText("")
		test.Type(word, "7")
		press(&fyne.ShortcutUndo{}, "")
		press(redo, "7")
	}
}
