package testpage

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/shell/shelltest"
	"maze/internal/course/gradebook"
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
			u.Expect(u.test.result.summary.result == result && isOfSuite, "an earlier result is on show")
		}
		class := u.test.marking.Class
		if class != nil && len(class.Students) > 0 {
			err := gradebook.SaveMarking(class.Folder, class.Marking, class.Marking)
			u.Expect(err == nil, "the marking on show is not the stored one: ", err)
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
	mark := func() {
		u.TurnTo("Test")
		if u.test.marking.Class == nil && !u.test.editor.IsOpen() {
			u.Shell.Drop(programs[1])
			u.Settle()
		}
		for range 6 {
			u.key(shelltest.OneOf(r, fyne.KeyDown, fyne.KeyDown, fyne.KeyEnd, fyne.KeyPageDown, fyne.KeyLeft, fyne.KeyRight))
			u.write(shelltest.OneOf(r, "p3\n", "cWhy?\n", "dUntidy\t2\n", "1", "2", "rFine\n", "l1\n", "n", "s", "j", "f", "g2\n"))
			u.CloseDialogs(r)
			u.MenuItem(shelltest.OneOf(r, "Undo", "Redo", "Redo", "Next finding")).Action()
		}
	}
	return []func(){use, use, use, use, use, edit, mark,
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
