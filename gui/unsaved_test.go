package gui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func (u *user) editAWall() {
	u.session.Editor.Toggle(model.Cell{}, model.Up, false)
	u.settle()
}

func TestClosingSavesEachEditedMaze(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.editAWall()
	first := u.session.Maze().Maze()
	u.keys(fyne.KeyPageDown)
	u.editAWall()
	u.confirmClose()
	question, _ := u.inDialog()
	u.expect(strings.Contains(question, "maze_1 and maze_2"), question)
	u.keys(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape)
	u.expect(!u.closed && len(u.session.Editor.Unsaved()) == 1, "a cancelled save closes the window")
	saved, err := persistence.ReadFile(t.Context(), filepath.Join(u.folder, "maze_1.txt"))
	u.expect(err == nil && saved.Maze.Equal(first), err)

	u.confirmClose()
	u.keys(fyne.KeyReturn, fyne.KeyReturn)
	u.expect(u.closed && slices.Equal(u.files(), []string{"maze_1.txt", "maze_2.txt"}), u.files())
}

func TestAFailedSaveKeepsTheWindowOpen(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	desktop := u.useFakeDesktop()
	u.editAWall()
	u.confirmClose()
	u.press("Save")
	desktop.answer(filepath.Join(u.writeFile("no folder", ""), "maze.txt"))
	u.expect(!u.closed && u.session.Editor.IsUnsaved() && u.bench.Notices.Failure() != "", u.bench.Notices.Failure())
}

func TestAMazeThatIsNotOnShowIsSavedWithItsEnds(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openText("yard.txt", courtyard)
	ends := *u.session.Route.Ends()
	u.choose("Edit")
	u.click(model.Cell{X: 4, Y: 2})
	u.choose("New mazes")
	u.confirmClose()
	u.press("Save")
	u.press("Save")
	saved, err := persistence.ReadFile(t.Context(), filepath.Join(u.folder, "yard_edited.txt"))
	u.expect(u.closed && err == nil && saved.Sheet().Ends != nil && *saved.Sheet().Ends == ends, err, u.files())
}

func TestRevertOffersToSave(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	original := u.session.Maze().Maze()
	u.editAWall()
	u.choose("Revert")
	u.press("Cancel")
	u.expect(u.session.Editor.IsUnsaved(), "Cancel drops the edits")
	u.choose("Revert")
	u.press("Save")
	u.press("Save")
	u.expect(len(u.files()) == 1 && u.session.Maze().Maze().Equal(original), u.files())
}

func TestAnotherReadingOffersToSave(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openText("small.txt", smallLattice)
	u.editAWall()
	d := showReading(u.saver)
	d.layout.SetSelected(asTiles)
	u.Canvas().Focus(d.layout)
	u.keys(fyne.KeyReturn)
	u.press("Save")
	u.press("Save")
	u.expect(slices.Contains(u.files(), "small_edited.txt"), u.files())
	u.expect(u.session.ID().Name() == "small.txt" && u.session.Maze().Base().IsTiles(), u.session.ID(), u.reading.words.Text)
}
