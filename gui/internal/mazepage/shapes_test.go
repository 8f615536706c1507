package mazepage

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit/shapes"
	"maze/gui/internal/mazepage/session"
	"maze/internal/course/check"
	"maze/model"
	"maze/persistence"
)

// someWall returns a standing wall between two cells, away from any crossing.
func someWall(m *model.Maze) (model.Cell, model.Walls) {
	for c := range m.Cells() {
		for side := range (m.At(c) &^ m.Border(c)).SidesAndSlants() {
			if !m.At(c).IsCrossing() && !m.At(m.Beside(c, side)).IsCrossing() {
				return c, side
			}
		}
	}
	panic("the maze has no inner wall")
}

func TestEveryKindIsClickedEditedAndSaved(t *testing.T) {
	forEachKind(t, func(u *user, m *model.Maze) {
		ends := m.UsualEnds()
		u.click(ends.Entry)
		u.click(ends.Exit)
		u.Expect(u.session.Route.Path() != nil && *u.session.Route.Ends() == ends, u.session.Route.Ends())

		c, side := someWall(m)
		u.Choose("Edit")
		u.view.Reveal(c)
		here, there := u.view.PositionOf(c), u.view.PositionOf(m.Beside(c, side))
		test.TapAt(u.view, fyne.NewPos((here.X+there.X)/2, (here.Y+there.Y)/2))
		u.view.Fit()
		u.Settle()
		edited := u.session.Maze().Maze()
		u.Expect(edited.CanStep(c, side) && u.session.Findings.HasLoops != m.AllowsLoops(), u.session.Maze().Edits())

		u.saver.saveMaze()
		u.Press("Save")
		if u.Env.Dialogs.IsOpen() {
			u.Press("Replace")
		}
		saved, err := persistence.ReadFile(u.T.Context(), filepath.Join(u.Folder, "maze_1.json"))
		u.Expect(err == nil && saved.Maze.Equal(edited) && *saved.Sheet().Ends == ends, err, u.Env.Notices.Failure)
		u.Choose("Undo")
		u.Expect(u.session.Maze().Maze().Equal(m), "undo leaves ", u.session.Maze().Edits())
		u.Choose("Revert")
		u.Press("Don't save")
	})
}

func TestEveryKindIsPlayedByClicks(t *testing.T) {
	forEachKind(t, func(u *user, _ *model.Maze) {
		u.path.solver.Set(model.Queue)
		u.Choose("Play")
		path, game := u.session.Route.Path(), u.session.Game
		for i, c := range path[:len(path)-1] {
			if game.At() == c {
				u.click(path[i+1])
			}
		}
		u.Expect(strings.HasSuffix(u.stage.hint.Text, "the shortest way!"), u.stage.hint.Text)
	})
}

func TestEveryKindIsMeasuredAndExported(t *testing.T) {
	forEachKind(t, func(u *user, m *model.Maze) {
		insight := u.session.Insight
		insight.SetShowStatistics(true)
		insight.SetShowDistances(true)
		u.Settle()
		farthest, _ := insight.Farthest()
		u.Choose("Farthest entry and exit")
		u.Expect(farthest > 0 && insight.Statistics().Cells == m.CellCount() && insight.Statistics().Length > 1, insight.Statistics())

		d := u.showExport()
		u.Settle()
		offersCells := slices.ContainsFunc(d.format.Options, func(option string) bool { return strings.HasPrefix(option, "cells ") })
		u.Expect(offersCells == m.IsRectangle() && d.preview.Picture.Image != nil, d.format.Options, d.preview.Message.Text)
		u.Env.Dialogs.Escape()

	})
}

func TestNothingLandsOnAMaskedPlace(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.form.rows.SetText("20")
	u.form.cols.SetText("32 ")
	u.click(model.Cell{})
	u.click(model.Cell{X: 16, Y: 10})
	u.GenerateShape("Heart", model.Square)
	route, m := u.session.Route, u.session.Maze().Base()
	u.Expect(m.Cols() == 32 && route.Entry() == nil, "the entry is ", route.Entry())

	u.click(model.Cell{})
	u.path.ends[session.Entry].SetText("0, 0")
	u.Expect(route.Entry() == nil && strings.Contains(u.path.ends[session.Entry].problem.Text, "shape"), route.Entry())
	u.view.Focus()
	for range 40 {
		u.Keys(fyne.KeyLeft, fyne.KeyUp)
		u.Expect(m.Contains(*u.pointed), "the cursor is on ", u.pointed)
	}
}

func TestTheFormShowsWhatAppliesAndRemembersIt(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	form, fields := u.form, u.form.shape
	u.Expect(!fields.gridRow.Visible() && !fields.sharesRow.Visible() && !form.outline.picture.Visible(), "the first screen is crowded")
	form.algorithm.Set(model.Eller)
	u.GenerateShape("Rings", model.Square)
	u.Expect(form.rowsLabel.Text == "Rings" && !form.colsRow.Visible() && !fields.weavePart.Visible(), "a round maze has the fields of squares")
	u.Expect(!slices.Contains(form.algorithm.Values, model.Eller) && strings.Contains(u.stage.caption.Text, " rings"), u.stage.caption.Text)

	fields.word.SetText("HELLO")
	u.GenerateShape("A word", model.Square)
	fields.braid.SetText("101")
	u.Expect(fields.braid.Problem.Visible() && form.button.Disabled() && !form.rows.Problem.Visible(), "101% is taken")
	fields.braid.SetText("30")
	u.Expect(form.outline.picture.Image.Bounds().Dx() > 3*form.outline.picture.Image.Bounds().Dy(), "the preview is not the word's")
	u.Expect(u.Content().MinSize().Height <= u.Canvas().Size().Height && u.list.list.Size().Height > 60, "the list has no room: ", u.list.list.Size())
	form.generate()

	before := u.library.Batch.Spec
	next, _ := newUser(t, app).form.read()
	u.Expect(next.Spec.Mask.Name() == "HELLO" && next.Spec.Cols > 3*next.Spec.Rows, next)
	next.Spec.Mask = before.Mask
	u.Expect(next.Spec == before && before.Braid == 30, next, before)
}

func TestAnImageIsAMask(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	picture := image.NewGray(image.Rect(0, 0, 40, 40))
	draw.Draw(picture, image.Rect(20, 0, 40, 20), image.NewUniform(color.White), image.Point{}, draw.Src)
	var file bytes.Buffer
	u.Expect(png.Encode(&file, picture) == nil)

	u.form.shape.shape.Set(shapes.Image)
	u.form.shape.image.SetText("absent.png")
	u.Settle()
	u.Expect(u.form.button.Disabled() && u.form.shape.problem.Visible(), "an absent image is taken")
	u.form.shape.image.SetText(u.Put("corner.png", file.String()))
	u.GenerateShape("An image", model.Square)
	m := u.session.Maze().Base()
	u.Expect(m.Contains(model.Cell{}) && !m.Contains(model.Cell{X: m.Cols() - 1, Y: m.Rows() - 1}), "the light corner is maze")
}

func TestGenerateGivesNewMazesUnlessTheSeedWasTyped(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	generatesNew := func() bool {
		before := u.library.Batch.Spec.Seed
		test.Tap(u.form.button)
		return u.library.Batch.Spec.Seed != before
	}
	u.Expect(generatesNew(), "the mazes stay")
	u.Expect(generatesNew(), "the mazes stay the second time")
	u.form.seed.SetText("-5")
	u.Expect(generatesNew() && !generatesNew() && u.form.seed.Text == "-5", "the typed seed is lost")
	u.Choose("New mazes")
	u.Expect(generatesNew(), "the seed still counts as typed")
}

func TestLoopsCanBeFine(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Expect(!u.findings.loopsAreFine.Visible(), "a perfect maze has the box")
	u.open(u.Put("maze_1.txt", "+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+\n"))
	u.Settle()
	for _, areFine := range []bool{false, true, false} {
		u.findings.loopsAreFine.SetChecked(areFine)
		u.Settle()
		u.Expect(u.findings.loopsAreFine.Visible() && u.MenuItem("Loops are fine").Checked == areFine, areFine)
		u.Expect(u.session.Findings.List.OK() == areFine && (u.library.Row(0).Verdict != check.Failed) == areFine, u.session.Findings.List)
		u.Expect(u.path.solver.Value() == model.Shortest && u.findings.headline.Text != "Perfect maze", u.path.solver.Selected)
	}
}

func TestTheWallFollowerSaysThatItGaveUp(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.library.Paste("+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+\n")
	u.Settle()
	u.path.solver.Set(model.WallFollower)
	u.session.Insight.SetShowStatistics(true)
	u.session.Route.SetEnds(&model.Cell{}, &model.Cell{X: 1, Y: 1})
	u.Settle()
	u.Expect(strings.Contains(u.path.description.Text, "gave up") && u.Env.Notices.Failure == "", u.path.description.Text, u.Env.Notices.Failure)
}
