package mazepage

import (
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/shell/shelltest"
	"maze/model"
	"maze/persistence"
)

func TestATypedExtensionChoosesTheFormat(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.showExport().to.Name.SetText("slide.SVG")
	u.Press("Export")
	u.Expect(strings.HasPrefix(u.ContentOf(filepath.Join(u.Folder, "slide.SVG")), "<svg"), "it is no SVG")

	d := u.showExport()
	d.to.Name.SetText("slide.jpg")
	u.Press("Export")
	u.Expect(len(u.Files()) == 1 && strings.Contains(d.to.Problem.Text, "end in .svg"), u.Files(), d.to.Problem.Text)
}

func TestExportKeepsItsSettingsAndStaysOpenIfReplacingIsDeclined(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	d := u.showExport()
	d.format.SetSelected(formatOption(persistence.PDF))
	d.cell.SetText("31")
	d.axes.SetChecked(true)
	u.Press("Export")

	d = u.showExport()
	u.Expect(d.to.Name.Text == "maze_1.pdf" && d.cell.Text == "31" && d.axes.Checked, d.to.Name.Text, d.cell.Text)
	u.Press("Export")
	u.Press("Cancel")
	u.Press("Export")
	u.Press("Replace")
	u.Expect(!u.Env.Dialogs.IsOpen(), "the dialog stays after the export")
}

func TestEscapeClosesExportFromEveryControl(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for tabs := range 14 {
		u.showExport()
		for range tabs {
			u.Canvas().FocusNext()
		}
		focused := u.Canvas().Focused()
		u.Keys(fyne.KeyEscape)
		u.Expect(!u.Env.Dialogs.IsOpen(), "Escape does nothing in ", focused)
	}
}

func TestAnAutomaticPNGIsLargeAndSaysItsSize(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.generate(persistence.Batch{Spec: model.Spec{Algorithm: model.Prim, Rows: 6, Cols: 6}, Count: 1})
	u.Settle()
	note := u.showExport().note.Text
	u.Press("Export")
	size, err := png.DecodeConfig(strings.NewReader(u.ContentOf(filepath.Join(u.Folder, "maze_1.png"))))
	u.Expect(err == nil && size.Width == 1215 && note == "1,215 × 1,215 pixels.", size.Width, note, err)
}

func TestASavedFileAndItsFolderCanBeOpened(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	button := func(text string) *kit.Button { return shelltest.ButtonIn(u.AroundPage(), text) }
	u.Expect(button("Open") == nil && button("Show folder") == nil, "there is nothing to open yet")
	u.showExport()
	u.Press("Export")
	u.Expect(button("Open") != nil && button("Show folder") != nil, u.Status())
	test.Tap(button("Open"))
	test.Tap(button("Show folder"))
	u.Expect(slices.Equal(u.Opened, []string{filepath.Join(u.Folder, "maze_1.png"), u.Folder}), u.Opened)

	u.Choose("Save all…")
	u.Press("Save")
	u.Expect(button("Open") == nil && button("Show folder") != nil, "a batch is no one file")
}

func TestPrintHandsAPDFToTheViewer(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("Print…")
	u.Expect(len(u.Opened) == 1 && strings.Contains(u.ContentOf(u.Opened[0]), "/Count 1\n"), u.Opened)
	u.TurnTo("Print")
	u.Settle()
	u.Choose("Print…")
	u.Expect(len(u.Opened) == 2 && filepath.Base(u.Opened[1]) == "book.pdf", u.Opened)
	u.Expect(!strings.Contains(u.ContentOf(u.Opened[1]), "/Count 1\n"), "the book has one page")
	u.Expect(u.Files() == nil, "printing saved ", u.Files())
}
