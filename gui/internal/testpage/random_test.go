package testpage

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2/test"

	"maze/gui/internal/shell/shelltest"
)

func TestRandomUse(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.UseAtRandom(u.randomTesting, func() {
		result := u.test.marking.Review.Result
		editor := u.test.editor
		if u.test.root.Visible() && editor.root.Visible() && editor.bodies[textTab].Visible() {
			u.Expect(editor.text.Text == editor.PlainText(), "an earlier text is on show")
		}
		if u.test.root.Visible() && u.test.result.root.Visible() && !editor.IsOpen() {
			suite := u.test.marking.Suite()
			isOfSuite := suite.File != "" || result.Course == string(suite.Course)
			u.Expect(u.test.result.shown.result == result && isOfSuite, "an earlier result is on show")
		}
	})
}

func (u *user) randomTesting(r *rand.Rand) []func() {
	programs := []string{u.Put("program/main.cpp", "faulty"), u.putClass()}
	use := func() {
		u.TurnTo("Test")
		u.UseAControl(r)
	}
	edit := func() {
		u.TurnTo("Test")
		u.MenuItem("Edit suite…").Action()
		u.test.editor.showTab(r.IntN(len(tabNames)))
		for range 3 {
			u.UseAControl(r)
			u.CloseDialogs(r)
		}
	}
	return []func(){use, use, use, use, use, edit,
		func() { // or the editor would take most of the turns
			if u.test.showsEditor() {
				u.test.editor.Close()
			}
		},
		func() { u.Shell.Drop(shelltest.OneOf(r, programs...)) },
		func() {
			u.TurnTo("Test")
			u.Shell.Drop(shelltest.OneOf(r, programs...))
			u.Settle()
		},
		func() { u.Put("program/main.cpp", shelltest.OneOf(r, "faulty", "mended")) },
	}
}
