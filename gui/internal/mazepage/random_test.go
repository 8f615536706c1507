package mazepage

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit/shapes"
	"maze/gui/internal/shell/shelltest"
	"maze/model"
)

func TestRandomUse(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.UseAtRandom(u.randomControls, u.expectNothingStale)
}

// expectNothingStale holds the path and the verdict on show against the maze on show.
func (u *user) expectNothingStale() {
	maze, path := u.session.Maze(), u.session.Route.Path()
	for i := 1; i < len(path); i++ {
		u.Expect(maze.Maze().AreJoined(path[i-1], path[i]), "the path goes through a wall")
	}
	for _, end := range []*model.Cell{u.session.Route.Entry(), u.session.Route.Exit()} {
		u.Expect(end == nil || maze.Base().Contains(*end), "an end is outside the maze")
	}
	if u.Env.Current().Name == "Maze" && u.findings.headline.Text == "Perfect maze" {
		diagnosis, err := model.Check(u.T.Context(), maze.Maze(), nil)
		u.Expect(err == nil && len(diagnosis.Findings) == 0, "a maze is called perfect, but has ", diagnosis.Findings)
	}
}

func (u *user) randomControls(r *rand.Rand) []func() {
	return []func(){
		func() { u.list.list.Select(r.IntN(u.list.list.Length() + 1)) },
		func() { u.path.ends[r.IntN(2)].SetText(fmt.Sprint(r.IntN(14)-1, ",", r.IntN(14))) },
		func() { u.path.solver.SetSelectedIndex(r.IntN(len(u.path.solver.Options))) },
		func() { u.Env.Show(u.described) },
		func() { u.list.onlyFailures.SetChecked(r.IntN(3) == 0) },
		func() {
			fields := u.form.shape
			fields.shape.Set(shelltest.OneOf(r, shapes.All()...))
			fields.grid.Set(shelltest.OneOf(r, model.Grids()...))
			fields.word.SetText(shelltest.OneOf(r, "A", "it", ""))
			fields.braid.SetText(shelltest.OneOf(r, "", "", "40", "x"))
			fields.weave.SetText(shelltest.OneOf(r, "", "80"))
			u.form.generate()
		},
		func() {
			u.form.rows.SetText(fmt.Sprint(r.IntN(25)))
			u.form.cols.SetText(fmt.Sprint(r.IntN(25)))
			u.form.algorithm.SetSelectedIndex(r.IntN(len(u.form.algorithm.Options)))
			u.form.generate()
		},
	}
}
