package mazepage

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit/shapes"
	"maze/model"
)

func TestTheBatchComesBackWithItsMazeAndEnds(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	u.form.count.SetText("3")
	u.GenerateShape(shapes.Word.Title, model.Hex)
	u.Keys(fyne.KeyPageDown)
	u.Choose("Farthest entry and exit")
	u.form.count.SetText("9")
	u.Choose("Quit")

	next := newUser(t, app)
	next.Expect(next.library.Len() == 3 && next.form.count.Text == "3" && next.library.Row(1).Name == "MAZE 2", next.library.Row(1).Name)
	next.Expect(next.session.Maze().Maze().Equal(u.session.Maze().Maze()), "another maze is on show")
	next.Expect(slices.Equal(next.session.Route.Path(), u.session.Route.Path()), next.session.Route.Ends())
}

func TestAHugeBatchIsListedAndWaitsForAClick(t *testing.T) {
	app := test.NewTempApp(t)
	app.Preferences().SetString(keyRows, "9000")
	app.Preferences().SetString(keyCols, "9000")
	u := newUser(t, app)
	u.Expect(u.library.Len() == 5 && u.session.Maze() == nil, "it was made at the start")
}

func TestAFolderOpensOnItsFailureAndComesBackOnTheFileThatWasChosen(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	for name, text := range map[string]string{"maze_1.txt": oneCellFile, "maze_2.txt": ringMaze, "maze_3.txt": oneCellFile} {
		u.Put(name, text)
	}
	u.openAndSettle(u.Folder)
	u.Expect(u.session.ID().Name() == "maze_2.txt", u.session.ID().Name())
	u.Keys(fyne.KeyPageDown)
	u.Choose("Quit")

	next := newUser(t, app)
	next.Expect(next.library.Len() == 3 && next.session.ID().Name() == "maze_3.txt", next.session.ID().Name())
	next.Expect(os.RemoveAll(u.Folder) == nil)
	next = newUser(t, app)
	next.Expect(next.session.ID().IsGenerated(), "without the folder, there is no maze")
}

func TestRecoveredEditsKeepTheirEnds(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	u.click(model.Cell{X: 3, Y: 4})
	u.click(farCorner)
	u.editAWall()
	u.Expect(u.Shell.Close() == nil)

	next := newUser(t, app)
	next.Press("Restore")
	ends := next.session.Route.Ends()
	next.Expect(next.session.Editor.IsUnsaved() && ends != nil && *ends == model.Ends{Entry: model.Cell{X: 3, Y: 4}, Exit: farCorner}, ends)
}

func TestAnEditedMazeOfAnEarlierBatchHasANameOfItsOwn(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.editAWall()
	u.Choose("New mazes")
	u.Expect(u.library.Row(0).Name == "earlier maze_1" && u.library.Row(1).Name == "maze_1", u.library.Row(0).Name)
}

func TestSavePathOffersToSaveItsMaze(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.click(model.Cell{})
	u.click(farCorner)
	u.Choose("Save path")
	u.Press("Save both")
	u.Press("Save")
	u.Until("the path's file", func() bool { return len(u.Files()) == 2 && !u.Env.Writer.Busy() })
	u.Expect(slices.Equal(u.Files(), []string{"maze_1.txt", "maze_1_path_0_0_31_19.txt"}), u.Files())
	u.Expect(os.Remove(filepath.Join(u.Folder, u.Files()[1])) == nil)
	u.Choose("Save path")
	u.Press("Save")
	u.Expect(len(u.Files()) == 2, "it asks again for a maze that is saved")
}
