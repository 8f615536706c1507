package gui

import (
	"bytes"
	"os"
	"path/filepath"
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
		for _, label := range []string{"Clear entry and exit", "Save…", "Play"} {
			u.choose(label)
			u.expect(u.menuItem(label).Disabled && !u.dialogs.isOpen(), label, " acts on ", name)
		}
		u.expect(u.menuItem("Export…").Disabled == (name != "Learn"), "Export on ", name)
		u.typedKey(fyne.KeyEscape)
		u.expect(u.session.Route.Ends() != nil, name, " lost the ends")
	}
}

func TestPrintPreviewsExplainsAndSaves(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.choose("Print")
	u.expect(u.print.preview.picture.Image != nil && strings.HasPrefix(u.print.note.Text, "5 mazes on 3 pages"), u.print.note.Text)
	u.print.title.SetText("迷路")
	u.settle()
	u.expect(u.print.saveButton.Disabled() && strings.Contains(u.print.problem.Text, "font lacks"), u.print.problem.Text)
	u.print.title.SetText("Labirent")
	u.settle()
	test.Tap(u.print.saveButton)
	u.press("Save")
	saved, err := os.ReadFile(filepath.Join(u.folder, "booklet.pdf"))
	u.expect(err == nil && bytes.HasPrefix(saved, []byte("%PDF")), err)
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
