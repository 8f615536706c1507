package gui

import (
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestCommandsLeaveAHiddenMazeAlone(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.click(model.Cell{})
	u.click(farCorner)
	for _, name := range []string{"Test", "Learn", "Print"} {
		u.choose(name)
		for _, label := range []string{"Clear entry and exit", "Save path", "Play"} {
			u.choose(label)
			u.expect(u.menuItem(label).Disabled && !u.dialogs.isOpen(), label, " acts on ", name)
		}
		u.expect(u.menuItem("Save…").Disabled || name == "Print", "Save on ", name)
		u.expect(u.menuItem("Export…").Disabled == (name != "Learn"), "Export on ", name)
		u.typedKey(fyne.KeyEscape)
		u.expect(u.session.Route.Ends() != nil, name, " lost the ends")
	}
}

func TestOnlyAnECS60PictureGetsNodeNumbers(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.expect(!u.session.Scene().NodeNumbers, "a generated maze has node numbers")
	var picture strings.Builder
	u.expect(persistence.Write(t.Context(), &picture, persistence.ASCII, u.session.Snapshot().Sheet(), persistence.Options{}) == nil)
	u.bench.Library.Paste(picture.String())
	u.settle()
	u.expect(u.session.Scene().NodeNumbers, "the picture has none")
}
