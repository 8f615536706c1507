package mazepage

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/mazepage/session"
	"maze/model"
	"maze/persistence"
)

const marsh = "S999E\n.....\n##.##\n"

func TestThePathIsTheCheapestUntilASolverIsChosen(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openText("marsh.txt", marsh)
	u.Expect(u.path.outcome.Text == "7 cells, cost 6" && u.path.solver.Value() == model.Dijkstra, u.path.outcome.Text)
	u.path.solver.Set(model.Queue)
	u.Settle()
	u.ExpectOnPage("5 cells, cost 28", "The cheapest path costs only 6. Dijkstra finds it.")

	u.Choose("Play")
	u.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.Expect(u.stage.hint.Text == "Out in 4 steps at a cost of 28. The cheapest way costs 6", u.stage.hint.Text)
}

func TestMudAndWaterArePaintedUndoneAndSaved(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Canvas().Capture()
	costAt := func(x, y int) int { return u.session.Scene().Maze.CostAt(model.Cell{X: x, Y: y}) }
	u.Choose("Edit")
	u.stage.brush.Set(session.BrushMud)
	u.Settle()
	u.drag(u.view.PositionOf(model.Cell{X: 1, Y: 2}), u.view.PositionOf(model.Cell{X: 4, Y: 2}))
	u.click(model.Cell{X: 2, Y: 2})
	u.Expect(costAt(1, 2) == 3 && costAt(2, 2) == 1 && costAt(4, 2) == 3, "a second click takes the mud away")
	u.Choose("Undo")

	u.stage.brush.Set(session.BrushWater)
	u.Settle()
	u.view.GoTo(model.Cell{X: 4, Y: 2})
	u.Keys(fyne.KeySpace)
	u.Expect(costAt(2, 2) == 3 && costAt(4, 2) == 5 && strings.HasPrefix(u.stage.hint.Text, "Water costs 5"), u.stage.hint.Text)

	painted := u.session.Maze().Maze()
	u.saver.saveMaze()
	u.Press("Save")
	saved, err := persistence.ReadFile(t.Context(), filepath.Join(u.Folder, "maze_1.json"))
	u.Expect(err == nil && saved.Maze.Equal(painted) && !u.session.Editor.IsUnsaved(), err, u.Files())
}

func TestATileThatBecomesAWallLosesItsCost(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openText("marsh.txt", "S.9.E\n.....\n##.##\n")
	u.Choose("Edit")
	u.click(model.Cell{X: 2, Y: 2})
	u.Expect(u.path.outcome.Text == "7 cells", u.path.outcome.Text)
	u.click(model.Cell{X: 2, Y: 2})
	u.Expect(u.path.outcome.Text == "5 cells", u.path.outcome.Text)
	u.Choose("Undo")
	u.Choose("Undo")
	u.Expect(u.path.outcome.Text == "7 cells, cost 6", u.path.outcome.Text)
}
