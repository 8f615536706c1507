package gui

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func (u *user) contentOf(path string) string {
	content, err := os.ReadFile(path)
	u.expect(err == nil, err)
	return string(content)
}

// watchDesktop keeps what is handed to the desktop's programs, in place of starting them.
func (u *user) watchDesktop() *[]string {
	var opened []string
	u.openPath = func(path string) error {
		opened = append(opened, path)
		return nil
	}
	return &opened
}

func TestATypedExtensionChoosesTheFormat(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.showExport().to.name.SetText("slide.SVG")
	u.press("Export")
	u.expect(strings.HasPrefix(u.contentOf(filepath.Join(u.folder, "slide.SVG")), "<svg"), "it is no SVG")

	d := u.showExport()
	d.to.name.SetText("slide.jpg")
	u.press("Export")
	u.expect(len(u.files()) == 1 && strings.Contains(d.to.problem.Text, "end in .svg"), u.files(), d.to.problem.Text)
}

func TestExportKeepsItsSettingsAndStaysOpenIfReplacingIsDeclined(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	d := u.showExport()
	d.format.SetSelected(formatOption(persistence.PDF))
	d.cell.SetText("31")
	d.axes.SetChecked(true)
	u.press("Export")

	d = u.showExport()
	u.expect(d.to.name.Text == "maze_1.pdf" && d.cell.Text == "31" && d.axes.Checked, d.to.name.Text, d.cell.Text)
	u.press("Export")
	u.press("Cancel")
	u.press("Export")
	u.press("Replace")
	u.expect(!u.dialogs.isOpen(), "the dialog stays after the export")
}

func TestEscapeClosesExportFromEveryControl(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for tabs := range 14 {
		u.showExport()
		for range tabs {
			u.Canvas().FocusNext()
		}
		focused := u.Canvas().Focused()
		u.keys(fyne.KeyEscape)
		u.expect(!u.dialogs.isOpen(), "Escape does nothing in ", focused)
	}
}

func TestAnAutomaticPNGIsLargeAndSaysItsSize(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.generate(persistence.Batch{Spec: model.Spec{Algorithm: model.Prim, Rows: 6, Cols: 6}, Count: 1})
	u.settle()
	note := u.showExport().note.Text
	u.press("Export")
	size, err := png.DecodeConfig(strings.NewReader(u.contentOf(filepath.Join(u.folder, "maze_1.png"))))
	u.expect(err == nil && size.Width == 1215 && note == "1,215 × 1,215 pixels.", size.Width, note, err)
}

func TestASavedFileAndItsFolderCanBeOpened(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	opened := u.watchDesktop()
	u.expect(!u.status.openFile.Visible() && !u.status.openFolder.Visible(), "there is nothing to open yet")
	u.showExport()
	u.press("Export")
	u.expect(u.status.openFile.Visible() && u.status.openFolder.Visible(), u.status.notice.Text)
	test.Tap(u.status.openFile)
	test.Tap(u.status.openFolder)
	u.expect(slices.Equal(*opened, []string{filepath.Join(u.folder, "maze_1.png"), u.folder}), *opened)

	u.choose("Save all…")
	u.press("Save")
	u.expect(!u.status.openFile.Visible() && u.status.openFolder.Visible(), "a batch is no one file")
}

func TestPrintHandsAPDFToTheViewer(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	opened := u.watchDesktop()
	u.choose("Print…")
	u.expect(len(*opened) == 1 && strings.Contains(u.contentOf((*opened)[0]), "/Count 1\n"), *opened)
	u.show(u.print)
	u.settle()
	u.choose("Print…")
	u.expect(len(*opened) == 2 && filepath.Base((*opened)[1]) == "book.pdf", *opened)
	u.expect(!strings.Contains(u.contentOf((*opened)[1]), "/Count 1\n"), "the book has one page")
	u.expect(u.files() == nil, "printing saved ", u.files())
}
