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
	"maze/gui/internal/shell/shelltest"
	"maze/internal/course/assignment"
)

const ownSuite = `# Ours.
version = 2
title = "Homework 4"
maze.format = "lines"
input.args = ["{rows}", "{cols}"]

[[rubric]]
name = "Perfect"
checks = "maze"
points = 7

[[case]]
name = "small"
rows = 3
cols = 4
`

func editing(t *testing.T, course string) *user {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(900, 600))
	u.Choose("Test")
	u.test.welcome.suite.SetSelected(course)
	u.click("Edit suite…")
	return u
}

func editingFile(t *testing.T, text string) (u *user, path string) {
	u = newUser(t, test.NewTempApp(t))
	path = u.Put("ours.toml", text)
	u.dropToTest(path)
	u.click("Edit suite…")
	return u, path
}

func (u *user) click(text string) {
	u.T.Helper()
	button := shelltest.ButtonIn(u.OnPage(), text)
	u.Expect(button != nil, "the page has no button ", text)
	u.Tap(button)
}

// retype types over a field's text, one key at a time.
func (u *user) retype(field *kit.Field, text string) {
	u.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	test.Type(field, text)
	u.Settle()
}

func (u *user) caseField(label string) *kit.Field { return u.test.editor.caseForm.rows[label].entry }

func (u *user) chooseCase(name string) {
	for place := range u.test.editor.CountCases() {
		if u.test.editor.Draft.Case(place).Name == name {
			u.test.editor.cases.Select(place)
		}
	}
	u.Settle()
}

func TestATeacherEditsTriesAndSavesASuite(t *testing.T) {
	u := editing(t, "USC CSCI 103")
	editor := u.test.editor
	u.ExpectOnPage("my-usc103.toml", "maze maze.in", "5 7\n", "A shortest path from")
	u.retype(u.caseField("Rows"), "9")
	u.ExpectOnPage("9 7\n", "Not saved")

	u.click("Input and output")
	u.retype(editor.inputForm.rows["Arguments"].entry, "-n {rows} maze.in")
	u.ExpectOnPage("maze -n 9 maze.in", "Changes all cases that")

	u.click("Points")
	u.retype(editor.rubric.rows[0].points.entry, "40.5")
	u.Tap(editor.rubric.rows[1].remove)
	u.click("Add a line")
	test.Type(u.Canvas().Focused(), `Says "hi"`)
	editor.rubric.rows[6].check.choices.SetSelected("names")
	u.Settle()
	u.ExpectOnPage("Total: 80.5", `No case can show "Says \"hi\""`)

	u.Shell.Drop(u.Put("main.cpp", "mended"))
	u.Settle()
	u.ExpectOnPage("80.5 / 80.5")
	u.click("Back to the suite")
	u.Choose("Save…")
	u.Press("Save")
	path := filepath.Join(u.Folder, "my-usc103.toml")
	saved, err := assignment.ReadFile(path)
	u.Expect(err == nil && saved.Cases[0].Rows == 9 && saved.Rubric[6].Name == `Says "hi"` && strings.HasPrefix(saved.Text, "# USC"), err)
	u.click("Close")
	u.Expect(u.test.welcome.root.Visible() && u.test.marking.Suite().File == path, u.test.marking.Suite())
	u.Expect(u.tester.calls.Load() == 1, "programs were run ", u.tester.calls.Load(), " times")
}

func TestAMistakeKeepsWhatWasTypedAndLeadsToItsLine(t *testing.T) {
	u, _ := editingFile(t, strings.ReplaceAll(ownSuite, "\n", "\r\n"))
	editor := u.test.editor
	u.retype(u.caseField("Columns"), "x5")
	u.ExpectOnPage("Line 15: cols must be a whole number", "maze 3 4", "As before the mistake")
	u.Expect(u.caseField("Columns").Text == "x5" && editor.tryButton.Disabled(), u.caseField("Columns").Text)

	u.Tap(shelltest.ButtonIn(shelltest.EveryPart(editor.mistakeCard), ""))
	u.Expect(editor.text.SelectedText() == `cols = "x5"`, editor.text.SelectedText())
	test.Type(u.Canvas().Focused(), "colls")
	u.click("Case")
	u.ExpectOnPage("Line 15", "The form comes back", "\nsmall\n")
	u.click("Text")
	test.Type(editor.text, " = 6")
	u.Settle()
	u.ExpectOnPage(`did you mean "cols"?`)
	u.Expect(strings.HasSuffix(editor.Text, "rows = 3\r\ncolls = 6\r\n"), editor.Text)

	u.Canvas().Unfocus()
	u.Choose("Undo")
	u.Choose("Undo")
	u.Expect(!editor.IsUnsaved() && !strings.Contains(u.PageText(), "Line 15"), editor.Text)
	u.Choose("Redo")
	u.Expect(strings.Contains(editor.text.Text, `"x5"`), editor.text.Text)
}

func TestACaseShowsOnlyTheFieldsThatItUses(t *testing.T) {
	u := editing(t, "Dante's Star")
	for name, want := range map[string][]string{"perfect, odd": nil, "no solution": {"Supplied maze", "It must say"}} {
		u.chooseCase(name)
		for _, label := range []string{"Supplied maze", "It must say", "Seed", "Entry x, y", "Mazes to make"} {
			u.Expect(strings.Contains(u.PageText(), label+"\n") == slices.Contains(want, label), name, ": ", label)
		}
	}
	u.chooseCase("loops")
	u.click("Duplicate")
	u.Expect(u.caseField("Name").Text == "loops 2", u.caseField("Name").Text)
	u.click("Input and output")
	u.ExpectOnPage(`Changes all cases of the task "solve".`, "The file maze.txt")
	u.click("Remove")
	u.Expect(!u.test.editor.IsUnsaved(), u.test.editor.Text)
}

func TestAPlaceholderIsInsertedFromTheKeyboard(t *testing.T) {
	u, _ := editingFile(t, strings.Replace(ownSuite, `, "{cols}"`, `, "x"`, 1))
	u.click("Input and output")
	u.click("Insert…")
	u.Keys(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.ExpectOnPage("maze 3 x4")
}

func TestEveryCourseFitsASmallWindowAndLookingChangesNothing(t *testing.T) {
	u := editing(t, "CS300")
	for _, course := range assignment.Courses() {
		u.click("Close")
		u.test.welcome.suite.SetSelected(course.Title())
		u.click("Edit suite…")
		for _, tab := range tabNames {
			u.click(tab)
			u.Keys(fyne.KeyDown)
			size := u.Content().MinSize()
			u.Expect(size.Width <= 900 && size.Height <= 570, course, tab, size)
		}
		editor := u.test.editor
		u.Expect(!editor.IsUnsaved() && editor.Preview().Case == editor.Draft.Case(len(tabNames)).Name, course, editor.Preview().Case)
	}
}

func TestUnsavedChangesAreAskedAbout(t *testing.T) {
	u, path := editingFile(t, ownSuite)
	u.retype(u.caseField("Rows"), "5")
	u.click("Close")
	u.Press("Cancel")
	u.Shell.Drop(u.Put("other.toml", "course = 'ecs60'"))
	u.Press("Cancel")
	u.Expect(u.test.editor.Path == path && u.ContentOf(path) == ownSuite, u.test.editor.Path)

	u.Put("ours.toml", "# changed elsewhere")
	u.Choose("Maze")
	u.Choose("Quit")
	u.Press("Save")
	u.Press("Cancel")
	u.Expect(!u.Closed && u.ContentOf(path) == "# changed elsewhere", "saved over another program's change")
	u.Choose("Quit")
	u.Press("Save")
	u.Press("Replace")
	u.Expect(u.Closed && u.ContentOf(path) == strings.Replace(ownSuite, "rows = 3", "rows = 5", 1), u.ContentOf(path))
}

func TestAFailedSaveKeepsTheChanges(t *testing.T) {
	u, path := editingFile(t, ownSuite)
	u.retype(u.caseField("Rows"), "5")
	u.Expect(os.Remove(path) == nil)
	u.Put("ours.toml/in the way", "")
	u.click("Close")
	u.Press("Save")
	u.Expect(u.Env.Notices.Failure != "" && u.test.editor.IsUnsaved(), u.Status())

	u.click("Save as…")
	u.retype(u.Canvas().Focused().(*kit.Field), "week.four")
	u.Press("Save")
	u.Expect(strings.Contains(u.ContentOf(filepath.Join(u.Folder, "week.four.toml")), "rows = 5"), u.Files())
}

func TestASuiteWithoutACourseTestsAProgramAndStaysWithItsClass(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.Put("ours.toml", ownSuite))
	u.dropToTest(u.Put("main.cpp", "mended"))
	u.ExpectOnPage("7 / 7")
	u.dropToTest(u.putClass())
	u.click("Close")
	u.test.welcome.suite.SetSelected("ECS 60")
	u.dropToTest(u.putClass())
	u.ExpectOnPage("of 7, marked by ours.toml")

	u.Choose("Edit suite…")
	u.Expect(u.test.editor.Text == ownSuite && u.test.editor.Path == "", "the class's own copy is edited: ", u.test.editor.Path)
}
