package printpage

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/printpage/printstate"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/book/puzzle"
)

func TestRandomUse(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.UseAtRandom(u.randomPrinting, func() {
		isOfferedWrongly := u.print.root.Visible() && len(u.print.state.Problems) > 0 && !u.print.exportButton.Disabled()
		u.Expect(!isOfferedWrongly, "Save is offered despite ", u.print.state.Problems)
	})
}

// randomPrinting works the Print page's controls, a few at a time, and often mends what it has typed.
func (u *user) randomPrinting(r *rand.Rand) []func() {
	settings, panel, preview := u.print.settings, u.print.puzzle, u.print.preview
	anywhere := func() fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(r.Float32()*800-50, r.Float32()*1500-50)}
	}
	typed := slices.Sorted(maps.Keys(settings.entries))
	moves := []func(){
		func() {
			settings.entries[shelltest.OneOf(r, typed...)].SetText(shelltest.OneOf(r, "", "0", "1", "3", "12", "-2", "0,5", "99999", "9x14", "A5", "60x50mm", "迷", "{x}"))
		},
		func() {
			for _, field := range typed {
				settings.entries[field].SetText(printstate.Defaults()[field])
			}
			u.typeSetting(printstate.Seed, "1")
		},
		func() { test.Tap(settings.checks[shelltest.OneOf(r, slices.Sorted(maps.Keys(settings.checks))...)]) },
		func() { test.Tap(settings.shapes[shelltest.OneOf(r, puzzle.Shapes()...)].Button) },
		func() { settings.posterShape.SetSelectedIndex(r.IntN(len(puzzle.Shapes()))) },
		func() { test.Tap(shelltest.OneOf(r, settings.sections...).Fold) },
		func() { test.Tap(shelltest.OneOf(r, settings.book, settings.book, settings.poster, settings.newSeed)) },
		func() {
			test.Tap(shelltest.OneOf[fyne.Tappable](r, panel.add, panel.replace, panel.redraw, panel.mend, panel.earlier, panel.later, panel.remove, panel.alone))
		},
		func() { panel.name.SetText(shelltest.OneOf(r, "", "Ada", "迷")) },
		func() { u.MenuItem(shelltest.OneOf(r, "Undo", "Undo", "Redo", "New book")).Action() },
		func() { preview.overview.MouseDown(&desktop.MouseEvent{PointEvent: anywhere()}) },
		func() {
			preview.overview.Dragged(&fyne.DragEvent{PointEvent: anywhere()})
			preview.overview.DragEnd()
		},
		func() {
			test.Tap(shelltest.OneOf[fyne.Tappable](r, preview.back, preview.next, preview.enlarge, u.print.saveButton, u.print.exportButton))
		},
		func() { preview.slider.SetValue(r.Float64() * preview.slider.Max) },
	}
	use := func() {
		u.TurnTo("Print")
		for range 4 {
			shelltest.OneOf(r, moves...)()
			u.CloseDialogs(r)
		}
	}
	return []func(){use, use, use}
}
