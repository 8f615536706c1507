package shelltest

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/model"
)

// Courtyard is a tile map with an entry and an exit.
const Courtyard = `########
#A     #
# #### #
#   #  #
### # B#
########
`

// GenerateShape fills in the Maze page's form, and presses Generate.
func (u *User) GenerateShape(title string, grid model.Grid) {
	u.T.Helper()
	Beside[*kit.Select](u, "Shape").SetSelected(title)
	cells := Beside[*kit.Select](u, "Cells")
	if cells.Selected != grid.Title() {
		cells.SetSelected(grid.Title())
	}
	Beside[*kit.Field](u, "Seed").SetText("12")
	u.Settle()
	generate := ButtonIn(u.OnPage()[u.afterHeading():], "Generate")
	u.Expect(!generate.Disabled(), title, " cannot be generated")
	u.Tap(generate)
	u.Canvas().Capture()
}

// afterHeading is the place on the page after the form's heading, which is a button called Generate too.
func (u *User) afterHeading() int {
	return slices.Index(u.OnPage(), fyne.CanvasObject(ButtonIn(u.OnPage(), "Generate"))) + 1
}

// ForEachKind runs a test on a maze of each kind, in one window. Each begins on the Maze page.
func (u *User) ForEachKind(t *testing.T, try func(m *model.Maze)) {
	for _, kind := range []struct {
		shape string
		grid  model.Grid
	}{
		{"Hexagons", model.Hex}, {"Triangles", model.Triangle}, {"Rings", model.Round}, {"Weave", model.Square},
		{"Loops", model.Square}, {"Heart", model.Square}, {"Star", model.Round}, {"A word", model.Hex},
	} {
		t.Run(kind.shape, func(t *testing.T) {
			u.T = t
			u.Choose("Maze")
			u.Choose("Pick")
			u.GenerateShape(kind.shape, kind.grid)
			u.Choose("Clear entry and exit")
			m := u.Env.Mazes.Shown().Version.Base()
			u.Expect(m.Grid() == kind.grid, m.Grid())
			try(m)
		})
	}
	u.T = t
}
