package testpage

import (
	"context"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/shell/shelltest"
	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/results"
)

// recall has a result for as many students as the tester would grade.
func (f *fakeTester) recall(_ context.Context, folder string, s *assignment.Suite) (results.Class, error) {
	book, err := gradebook.Open(folder)
	if err != nil {
		return results.Class{}, err
	}
	class := book.Class(s)
	for i := range min(f.students, len(class.Students)) {
		class.Students[i].Result = f.result(s, i%3 == 2)
	}
	return class, nil
}

func TestAClassComesBackWithItsMarksAndNothingIsRun(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	class := u.putClass()
	u.dropToTest(class)
	u.Keys(fyne.KeyDown, fyne.KeyPageDown)
	u.Choose("Quit")

	next := newUser(t, app)
	next.Settle()
	next.Expect(next.test.marking.Student().Name == "Öğrenci 02", next.test.marking.Student().Name, " is open")
	next.Keys(fyne.KeyEscape)
	for _, comeBack := range []func(){func() {}, func() { next.Choose(class) }, func() { next.dropToTest(class + "-marks") }} {
		comeBack()
		next.ExpectOnPage("6 students", "week 1\n")
		next.Expect(next.test.marking.Class.IsComplete() && next.tester.calls.Load() == 0, next.tester.calls.Load(), " runs")
		next.Tap(shelltest.ButtonIn(next.OnPage(), "Close"))
	}
	next.tester.students = 5
	next.Tap(shelltest.ButtonIn(next.OnPage(), "week 1"))
	next.ExpectOnPage("Not all results")
	next.Expect(next.test.marking.Class == nil && next.tester.calls.Load() == 0, "a class with gaps can be marked")
}

func TestAProgramComesBackAndWaitsToBeRun(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	u.dropToTest(u.Put(filepath.Join("mine", "main.cpp"), "int main() {}"))
	u.Choose("Quit")

	next := newUser(t, app)
	next.Settle()
	next.Expect(next.tester.calls.Load() == 0, "it was run unasked")
	next.Tap(shelltest.ButtonIn(next.OnPage(), "Build and run it"))
	next.Expect(next.tester.calls.Load() == 1 && next.test.hasResult(), next.PageText())
}

func TestEveryViewFitsASmallScreen(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	u.ExpectToFit()
	u.Keys(fyne.KeyDown)
	for range resultTabNames {
		u.ExpectToFit()
		u.Keys(fyne.KeyRight)
	}
	u.Choose("Edit suite…")
	u.ExpectToFit()
}

func TestAStudentSeesTheirFirstProblemOnASmallScreen(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("A faulty program…")
	u.Press("Build and run it")
	u.ExpectToFit()
	card := u.test.result.summary.chosen
	u.Expect(card != nil && u.IsInSight(card), u.PageText())
}
