package testpage

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/codeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
)

// write types as a keyboard does: a tab moves on, a line end is Enter, and letters go to whatever has the keyboard.
func (u *user) write(text string) {
	for _, char := range text {
		switch {
		case char == '\t':
			u.Canvas().FocusNext()
		case char == '\n':
			u.key(fyne.KeyReturn)
		case u.Canvas().Focused() != nil:
			u.Canvas().Focused().TypedRune(char)
		default:
			u.Canvas().OnTypedRune()(char)
		}
	}
}

// key does not wait for work to end.
func (u *user) key(name fyne.KeyName) {
	if u.Canvas().Focused() == nil {
		u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
	} else {
		u.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (u *user) expectMarks(want ...float64) {
	u.T.Helper()
	var got []float64
	for _, student := range u.test.marking.Class.Students[:len(want)] {
		got = append(got, student.Score())
	}
	u.Expect(slices.Equal(got, want), "the marks are ", got, ", want ", want)
}

func (u *user) feedbackOf(student string) string {
	u.Settle()
	return u.ContentOf(filepath.Join(u.Folder, "week 1-marks", "feedback", student, "feedback.html"))
}

// marking returns a grader at the first student of a class, whose marks are 80, 80, 100 and so on.
func marking(t *testing.T, change func(*results.Result)) *user {
	u := newUser(t, test.NewTempApp(t))
	u.tester.change = change
	u.dropToTest(u.putClass())
	u.Keys(fyne.KeyDown)
	return u
}

func openLastLine(result *results.Result) {
	last := &result.Rubric[len(result.Rubric)-1]
	last.Score, last.IsOpen = 0, true
}

func TestOpenMarksAreClosedOneAfterAnotherFromTheKeyboard(t *testing.T) {
	u := marking(t, openLastLine)
	u.ExpectOnPage("75 / 100", "not final", "open/5", "waits for the grader")
	u.write("p6\n")
	complaint, _ := u.InDialog()
	u.Expect(strings.Contains(complaint, "from 0 to 5"), complaint)
	u.key(fyne.KeyBackspace)
	u.write("3,5\n")
	u.ExpectOnPage("78.5 / 100", "by hand 3.5/5")
	u.Expect(!strings.Contains(u.PageText(), "not final"), "the mark is still open")
	u.write("np0\nn")
	u.ExpectOnPage("Öğrenci 03")
	u.Keys(fyne.KeyEscape)
	u.ExpectOnPage("78.5\n", "75\n", "95 open")
	u.Expect(u.savedMark() == "78.5", u.savedMark())

	u.write("np5\nnp5\nnp5\nnp5\nn")
	u.Expect(strings.Contains(u.Status(), "Nobody needs a look"), u.Status())
	u.expectMarks(78.5, 75, 100, 80, 80, 100)
}

func TestADeductionIsSharedChangedUndoneAndKept(t *testing.T) {
	u := marking(t, nil)
	u.write("dGlobals, 1 or 2\t-2\n")
	u.Keys(fyne.KeyPageDown, fyne.KeyPageDown)
	u.write("19")
	u.expectMarks(78, 80, 98)
	u.ExpectOnPage("Globals, 1 or 2", "−2")

	u.write("d")
	for range 3 { // back past the new one's tick and Delete, to the points
		u.Canvas().FocusPrevious()
	}
	u.Canvas().Focused().(*kit.Field).SetText("10")
	u.write("\n")
	u.expectMarks(70, 80, 90)
	u.Expect(strings.Contains(u.feedbackOf("Öğrenci 01"), "−10"), "the first student's page has not followed")
	u.Expect(!strings.Contains(u.feedbackOf("Öğrenci 02"), "Globals"), "the second student's page has it")

	u.MenuItem("Override mark…").Action()
	u.write("50\n")
	u.Keys(fyne.KeyEscape)
	for _, want := range [][]float64{{70, 80, 90}, {78, 80, 98}, {78, 80, 100}, {80, 80, 100}} {
		u.Choose("Undo")
		u.expectMarks(want...)
	}
	u.Expect(u.MenuItem("Undo").Disabled && u.test.marking.Student().Name == "Öğrenci 01", "undo does not end at the first student")
	for range 4 {
		u.Choose("Redo")
	}
	u.expectMarks(70, 80, 50)

	later := newUser(t, test.NewTempApp(t))
	later.dropToTest(filepath.Join(u.Folder, "week 1"))
	later.expectMarks(70, 80, 50)
	later.Keys(fyne.KeyDown)
	later.write("d")
	later.Canvas().FocusPrevious()
	later.Canvas().FocusPrevious()
	later.write(" \n") // Delete
	later.expectMarks(80, 80, 50)
}

func TestACommentStandsUnderItsLineAndTypingItGivesNoCommand(t *testing.T) {
	u := marking(t, nil)
	u.write("dMagic\t1\n1c")
	u.Expect(!u.Env.Dialogs.IsOpen() && strings.Contains(u.Status(), "choose a line"), u.Status())
	u.Keys(fyne.KeyDown, fyne.KeyDown)
	u.write("cnope, 1 slip\t")
	u.Keys(fyne.KeyRight, fyne.KeyReturn)
	want := results.Comment{File: "main.cpp", Line: 2, Quote: "\tcarve();", Text: "nope, 1 slip", Deduction: 1}
	student := u.test.marking.Student()
	u.Expect(student.Name == "Öğrenci 01" && slices.Equal(student.Hand().Comments, []results.Comment{want}), student.Hand())
	note := spot{teststate.Place{File: "main.cpp", Line: 2}, codeview.Remark, "Magic −1\nnope, 1 slip"}
	u.Expect(slices.Contains(u.test.result.code.spots, note), u.test.result.code.spots)
	u.expectMarks(79, 80)
	u.TurnTo("Learn")
	u.write("1")
	u.Expect(!u.Offers("Remark (R)"), "a student can be marked from another page")
	u.expectMarks(79)
	u.TurnTo("Test")
	u.Choose("Remark (R)")
	u.write("Well done.\n")
	page := u.feedbackOf("Öğrenci 01")
	u.Expect(strings.Contains(page, "nope, 1 slip") && strings.Contains(page, "Well done."), page)

	u.write("c")
	u.Canvas().Focused().(*kit.Field).SetText("")
	u.write("\t")
	u.Keys(fyne.KeyLeft, fyne.KeyReturn)
	u.Expect(len(u.test.marking.Student().Hand().Comments) == 0, "the comment stays")
	u.expectMarks(80)
}

func TestLatenessCostsAndALookIsRemembered(t *testing.T) {
	u := marking(t, func(result *results.Result) { result.Look = []string{"It has two mains."} })
	u.write("l2\t")
	u.Canvas().Focused().(*kit.Field).SetText("10")
	u.write("\n")
	u.ExpectOnPage("60 / 100", "2 days late", "It has two mains.")
	u.Keys(fyne.KeyPageDown)
	u.write("l\n")
	u.Expect(u.test.marking.Student().Hand().DaysLate == nil, "days were stored that nobody typed")
	u.Keys(fyne.KeyEscape)
	u.Tap(u.test.class.looks.button)
	u.Keys(fyne.KeyDown, fyne.KeyPageDown)
	u.write("s") // which takes the second student off the list
	u.Keys(fyne.KeyPageDown)
	u.ExpectOnPage("Öğrenci 03")
	u.Choose("Reload")
	u.expectMarks(60, 80)
	u.Expect(slices.Equal(u.test.marking.Class.Looks.Students, []int{0, 2, 3, 4, 5}), u.test.marking.Class.Looks)
}

func TestMarkingOutlastsTheSnapshotsOfAGrading(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.tester.goOn = make(chan struct{})
	u.Choose("Test")
	u.Shell.Drop(u.putClass())
	u.Until("the first student", func() bool { return strings.Contains(u.PageText(), "1 of 6 students graded") })
	u.key(fyne.KeyDown)
	u.write("dUntidy\t4\n")
	close(u.tester.goOn)
	u.Settle()
	u.expectMarks(76, 80)
	u.Expect(u.savedMark() == "76", u.savedMark())
}

func TestAChangeThatCannotBeSavedIsToldAndNotShown(t *testing.T) {
	u := marking(t, nil)
	u.write("dUntidy\t4\n") // whose reports are still to be written
	u.Expect(os.Remove(filepath.Join(u.Folder, "week 1-marks", "by-hand.json")) == nil)
	u.write("1")
	u.Settle()
	u.Expect(strings.Contains(u.Status(), "could not be saved"), u.Status())
	u.Choose("Undo")
	u.expectMarks(76)
	u.Expect(u.MenuItem("Redo").Disabled, "an undo that failed can be redone")
}

func TestTheMarkingOfEarlierWorkIsNotReplacedUnasked(t *testing.T) {
	u := marking(t, nil)
	u.write("dUntidy\t4\ng2\ncSlow\n")
	u.tester.edition = map[string]string{"Öğrenci 01": " again"}
	u.tester.change = func(result *results.Result) { result.Sources[0].Name = "renamed.cpp" }
	u.Choose("Reload")
	u.ExpectOnPage("80 / 100", "not final", "earlier work")
	u.write("r")
	u.Press("Drop them")
	u.Expect(u.test.marking.Student().IsFinal(), "it is still open")
	u.expectMarks(80)
	u.Choose("Undo")
	u.write("1")
	u.Press("Keep them")
	u.expectMarks(76)

	gone := spot{teststate.Place{File: "renamed.cpp"}, codeview.Remark, "On a line that is gone: carve();\nSlow"}
	u.Expect(slices.Contains(u.test.result.code.spots, gone), u.test.result.code.spots)
	u.write("c")
	u.Canvas().Focused().(*kit.Field).SetText("")
	u.write("\n")
	u.Expect(len(u.test.marking.Student().Hand().Comments) == 0, "it cannot be removed")
}

func TestUndoDoesNotCloseAMarkThatWasSetAside(t *testing.T) {
	u := marking(t, nil)
	u.MenuItem("Override mark…").Action()
	u.write("60\n")
	u.tester.edition = map[string]string{"Öğrenci 01": " again"}
	u.Choose("Reload")
	u.MenuItem("Override mark…").Action()
	u.write("65\n")
	u.Choose("Undo")
	u.expectMarks(65)
}

func TestANarrowGridNumbersItsColumnsAndExplainsThem(t *testing.T) {
	u := marking(t, nil)
	u.Keys(fyne.KeyEscape)
	for _, width := range []float32{900, 1280, 900} {
		u.Resize(fyne.NewSize(width, 600))
		u.Env.Changed()
		hasNames, hasLegend := strings.Contains(u.PageText(), "\nPaths are right (25)\n"), strings.Contains(u.PageText(), "5.\u00a0Paths are right")
		u.Expect(hasNames == (width > 900) && hasNames != hasLegend, width, u.PageText())
	}
}

// BenchmarkDeduction is one key in a class of 200, whose reports follow meanwhile.
func BenchmarkDeduction(b *testing.B) {
	u := newUser(b, test.NewTempApp(b))
	u.tester.students = 200
	u.dropToTest(u.putClass())
	u.Keys(fyne.KeyDown)
	u.write("dUntidy\t4\n")
	for b.Loop() {
		u.write("1")
	}
	u.Settle()
}
