package testpage

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/gradebook"
	"maze/internal/course/results"
	"maze/internal/course/sandbox"
	"maze/internal/course/submission"
	"maze/model"
)

// fakeTester stands in for the compiler and the programs. A program is right if its file says "mended".
type fakeTester struct {
	students, firstStudent int
	edition                map[string]string // of a student's work
	calls                  atomic.Int32
	running                atomic.Int32
	// Unless it is nil, grading waits after the first student until this is closed.
	goOn          chan struct{}
	cannotConfine bool
	change        func(*results.Result) // may be nil
}

func (f *fakeTester) result(s *assignment.Suite, isRight bool) *results.Result {
	result := fakeResult(s, isRight)
	if f.change != nil {
		f.change(result)
	}
	return result
}

const (
	perfectMaze = "2 2\nx=0 y=0 l=1 r=0 u=0 d=1\nx=1 y=0 l=0 r=1 u=0 d=1\nx=0 y=1 l=1 r=1 u=1 d=0\nx=1 y=1 l=1 r=1 u=1 d=0\n"
	loopMaze    = "2 2\nx=0 y=0 l=1 r=0 u=0 d=1\nx=1 y=0 l=0 r=1 u=0 d=1\nx=0 y=1 l=1 r=0 u=1 d=0\nx=1 y=1 l=0 r=1 u=1 d=0\n"
)

func fakeResult(s *assignment.Suite, isRight bool) *results.Result {
	result := &results.Result{Course: string(s.Course), Rubric: s.EmptyRubric(), Forgiven: []string{"supplied <string>"}}
	result.Sources = []results.File{{Name: "main.cpp", Text: "int main() {\n\tcarve();\n}\n"}}
	for i, line := range result.Rubric {
		if isRight || line.Aspect != results.Maze {
			result.Rubric[i].Score = line.Max
		}
	}
	good := results.Run{Name: "small", Input: "1 2 2 1 0 0 1 1", Command: "echo small | ./maze", Drawing: results.Drawing{MazeFile: "maze_1.txt", MazeText: perfectMaze}}
	result.Runs = []results.Run{{Name: results.BuildRun}, good}
	if isRight {
		return result
	}
	loop := results.Finding{Finding: model.Finding{Code: model.CodeLoop, Message: "a loop", Cause: "a visited cell is entered again"}, Aspect: results.Maze}
	bad := results.Run{Name: "wide", Input: "9 9", Command: "echo wide | ./maze", Output: "hello\x1b[2J", Findings: []results.Finding{loop}}
	bad.Drawing = results.Drawing{MazeFile: "maze_2.txt", MazeText: loopMaze, Ends: &model.Ends{Exit: model.Cell{X: 8, Y: 8}}}
	result.Runs = append(result.Runs, bad, results.Run{Name: "large"})
	result.Problems = []results.Problem{{Title: "Has loops", Finding: loop, Run: 2, Count: 1, Cost: 20}}
	return result
}

func (f *fakeTester) test(_ context.Context, path string, s *assignment.Suite, options course.Options) (*results.Result, error) {
	if f.cannotConfine && !options.AllowsUnconfined {
		return nil, &sandbox.Refusal{Reason: "there is no Landlock"}
	}
	f.calls.Add(1)
	source, err := os.ReadFile(path)
	return f.result(s, string(source) == "mended"), err
}

// grade finds every third student's program right.
func (f *fakeTester) grade(ctx context.Context, how course.Grading) (results.Class, error) {
	f.calls.Add(1)
	f.running.Add(1)
	defer f.running.Add(-1)
	download := gradebook.Download{Name: filepath.Base(how.Download), Path: how.Download, PassedOver: []string{"handout.pdf"}}
	for i := range f.students {
		name := fmt.Sprintf("Öğrenci %02d", f.firstStudent+i+1)
		download.Students = append(download.Students, gradebook.HandedIn{Submission: submission.Submission{Name: name, Folder: name}, Work: name + f.edition[name]})
	}
	book, err := gradebook.Open(how.Folder)
	if err == nil {
		_, err = book.Enrol(download, how.Suite, how.Merge)
	}
	if err != nil {
		return results.Class{}, err
	}
	class := book.Class(how.Suite)
	class.Confinement.NotConfined = []string{"the network"}
	for i := 0; i < len(class.Students) && err == nil; i++ {
		class.Students = slices.Clone(class.Students)
		class.Students[i].Result = f.result(how.Suite, i%3 == 2)
		how.Update(class)
		if f.goOn != nil {
			select {
			case <-f.goOn:
			case <-ctx.Done():
			}
		}
		err = ctx.Err()
	}
	return class, err
}

// putClass returns a folder that is laid out as Moodle's download is.
func (u *user) putClass() string {
	for _, student := range []string{"A_1", "B_2", "C_3"} {
		u.Put("week 1/"+student+"_assignsubmission_file/main.cpp", "int main() {}")
	}
	return filepath.Join(u.Folder, "week 1")
}

func (u *user) dropToTest(path string) {
	u.Choose("Test")
	u.Shell.Drop(path)
	u.Settle()
}

func TestOnlyTheTestPageRunsAnything(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Shell.Drop(filepath.Dir(u.Put("mazes/maze_1.txt", perfectMaze)))
	u.Expect(!strings.Contains(u.PageText(), "This page shows mazes"), "a folder of mazes is taken for a program")
	source, class := u.Put("main.cpp", ""), u.putClass()
	for _, name := range []string{"Maze", "Learn", "Print"} {
		for _, path := range []string{class, source} {
			u.Choose(name)
			u.Shell.Drop(path)
			u.Settle()
			u.ExpectOnPage("To test or grade " + filepath.Base(path))
		}
	}
	u.Choose("Test")
	u.ExpectOnPage("is built and run on this computer")
	u.Shell.Drop(source, class)
	u.Expect(u.tester.calls.Load() == 0 && strings.Contains(u.Status(), "one thing at a time"), u.Status())

	u.Choose("Maze")
	test.Tap(shelltest.ButtonIn(u.OnPage(), "Build and run it"))
	u.Settle()
	u.ExpectOnPage("main.cpp", "80 / 100")
}

func TestAStudentSeesTheCauseAndTheMendedProgramPasses(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	u.dropToTest(u.Put("main.cpp", "faulty"))
	u.ExpectOnPage("80 / 100", "0/20", "Has loops · in 1 of 3 runs, costs 20 points", "Likely cause: a visited cell", "Supplied <string>")
	u.Keys(fyne.KeyRight, fyne.KeyRight)
	u.ExpectOnPage(`hello\x1b[2J`)
	u.Keys(fyne.KeyLeft)
	u.ExpectOnPage("Input: 9 9", "maze_2.txt · 2×2")
	u.Expect(len(u.test.marking.Review.Scene().Strokes) == 1, "the loop is not drawn")
	test.Tap(u.test.result.run.copy)
	u.Expect(app.Clipboard().Content() == "echo wide | ./maze", app.Clipboard().Content())

	u.test.result.run.runs.Select(1)
	u.ExpectOnPage("maze_1.txt · 2×2", "echo small")
	u.Expect(len(u.test.marking.Review.Scene().Strokes) == 0, "the other run's loop is drawn")
	u.test.result.run.runs.Select(3)
	u.Expect(u.MenuItem("Zoom in").Disabled, "there is nothing to zoom")

	u.Choose("Save report…")
	u.Press("Save")
	page, err := os.ReadFile(filepath.Join(u.Folder, "feedback.html"))
	u.Expect(err == nil && strings.Contains(string(page), "Has loops"), err)

	u.Put("main.cpp", "mended")
	u.Until("the second test", func() bool { return strings.Contains(u.PageText(), "100 / 100") })
	u.Expect(u.tester.calls.Load() == 2 && !strings.Contains(u.PageText(), "Has loops ·"), u.tester.calls.Load())
}

func TestTheCourseIsRememberedAndABadSuiteIsExplained(t *testing.T) {
	app := test.NewTempApp(t)
	u := newUser(t, app)
	u.Choose("Test")
	u.test.welcome.suite.SetSelected("ECS 60")

	u = newUser(t, app)
	u.dropToTest(u.Put("main.cpp", "mended"))
	u.ExpectOnPage("50 / 50")
	u.Shell.Drop(u.Put("ours.toml", "colour = 1"))
	u.Settle()
	u.ExpectOnPage(`unknown key "colour"`)
	u.Expect(u.test.toolbar.suite.Selected == "ours.toml" && !strings.Contains(u.PageText(), "50 / 50"), u.test.toolbar.suite.Selected)
}

func TestAnAssistantOverridesAMarkWhileTheGridFillsIn(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.tester.goOn = make(chan struct{})
	u.Choose("Test")
	u.Shell.Drop(u.putClass())
	u.Until("the first student", func() bool { return strings.Contains(u.PageText(), "1 of 6 students graded") })
	u.ExpectOnPage("Not tested yet", "week 1-marks", "Not confined, and so open to a program that is tested: the network")
	u.Expect(u.test.class.save.Disabled(), "half a class can be saved")

	u.test.class.grid.list.Select(0)
	u.MenuItem("Override mark…").Action()
	test.Type(u.Canvas().Focused(), "101")
	u.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	complaint, _ := u.InDialog()
	u.Expect(strings.Contains(complaint, "from 0 to 100"), complaint)
	close(u.tester.goOn)
	u.Canvas().Focused().(*kit.Field).SetText("80,5")
	u.Canvas().FocusNext()
	test.Type(u.Canvas().Focused(), "one slip")
	u.Press("Override")
	u.ExpectOnPage("80.5 / 100", "Overridden, from 80", "one slip")

	u.Env.TypedKey(fyne.KeyEscape)
	u.ExpectOnPage("6 students", "80.5")
	u.Settle()
	u.Expect(u.savedMark() == "80.5" && u.test.class.index.Visible(), u.savedMark())

	u.test.class.grid.list.Select(0)
	test.Tap(u.test.student.takeBack)
	u.Press("Take back")
	u.ExpectOnPage("80 / 100")
	u.Expect(u.savedMark() == "80", u.savedMark())
}

// savedMark is the first student's in marks.csv.
func (u *user) savedMark() string {
	table, err := os.ReadFile(filepath.Join(u.Folder, "week 1-marks", "marks.csv"))
	u.Expect(err == nil, err)
	return strings.Split(strings.Split(string(table), "\n")[1], ",")[2]
}

func TestAMarkThatIsSetJustBeforeQuittingIsInTheReports(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	class := u.test.marking.Class
	for _, score := range []float64{10, 20, 0} { // the last ones wait for the first to be written
		u.Expect(class.SetOverride(class.Students[0], &results.Override{Score: score}) == nil)
	}
	u.test.marking.Close(time.Minute)
	u.Expect(u.savedMark() == "0", u.savedMark())
}

func TestNewWorkSetsAnOverrideAsideAndListsItsStudent(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	class := u.test.marking.Class
	u.Expect(class.SetOverride(class.Students[1], &results.Override{Score: 60}) == nil)
	u.tester.edition = map[string]string{"Öğrenci 02": " again"}
	u.Choose("Reload")
	u.ExpectOnPage("Need a look", "1 file went to no student: handout.pdf")
	test.Tap(u.test.class.looks.button)
	u.Env.TypedKey(fyne.KeyDown)
	u.ExpectOnPage("Öğrenci 02", "mark of 60 was given for earlier work", "80 / 100")
}

func TestAnotherClassInTheFolderIsAddedToOnlyAfterAsking(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	u.tester.students, u.tester.firstStudent = 1, 6
	u.Choose("Reload")
	u.ExpectOnPage("this download lacks 6 of its 6 students")
	test.Tap(u.test.resolve.(*fyne.Container).Objects[0].(*kit.Button))
	u.Settle()
	u.ExpectOnPage("7 students")
}

func TestAClassKeepsItsSuiteForAColleague(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("Test")
	u.test.welcome.suite.SetSelected("ECS 60")
	class := u.putClass()
	u.dropToTest(class)

	colleague := newUser(t, test.NewTempApp(t))
	colleague.dropToTest(class)
	colleague.ExpectOnPage("of 50, marked by ECS 60")
	colleague.test.toolbar.suite.SetSelected("CS300")
	colleague.Settle()
	colleague.ExpectOnPage("of 100, marked by CS300")
}

func TestAReportThatWasTypedIntoIsReplacedOnlyAfterAsking(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	table := u.Put("week 1-marks/marks.csv", "mine")
	u.dropToTest(u.putClass())
	for _, answer := range []string{"Cancel", "Replace"} {
		u.Choose("Save report…")
		u.Press(answer)
		text, _ := os.ReadFile(table)
		u.Expect((string(text) == "mine") == (answer == "Cancel"), answer, " left ", string(text))
	}
}

func TestTheGridIsNarrowedByNameAndByFault(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	grid := u.test.class.grid
	test.Tap(u.test.class.faults[0].button)
	u.Expect(grid.list.Length() == 4, grid.list.Length())
	grid.list.Select(1)
	u.Env.TypedKey(fyne.KeyPageDown)
	u.ExpectOnPage("Öğrenci 04")
	u.Env.TypedKey(fyne.KeyEscape)
	test.Tap(u.test.class.faults[0].button)
	grid.search.SetText("ogrenci 03")
	u.Expect(slices.Equal(u.test.marking.Class.Rows, []int{2}), u.test.marking.Class.Rows)
	u.test.marking.Class.Students[2].Name = "Işıl Yılmaz"
	for _, typed := range []string{"yilmaz", "YILMAZ", "isil", "ışıl"} {
		grid.search.SetText(typed)
		u.Expect(slices.Equal(u.test.marking.Class.Rows, []int{2}), typed, " finds ", u.test.marking.Class.Rows)
	}
}

func TestGradingIsCancelledOnlyOnItsOwnPageAndEndsWithTheWindow(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.tester.goOn = make(chan struct{})
	u.Choose("Test")
	u.Shell.Drop(u.putClass())
	u.Until("the grid", func() bool { return u.test.class.root.Visible() && u.test.toolbar.progress.Root.Visible() })
	u.Cancel()
	u.Expect(u.test.marking.IsTesting(), "the other pages' Cancel stopped the grading")
	test.Tap(u.test.toolbar.progress.Cancel)
	u.Settle()
	u.ExpectOnPage("1 of 6 students graded", "Cancelled")

	test.Tap(u.test.toolbar.again)
	u.Until("the grid", u.test.class.root.Visible)
	u.Expect(u.tester.running.Load() == 1, "the grading is not under way")
	u.test.marking.Close(time.Minute)
	u.Expect(u.tester.running.Load() == 0, "the grading outlives the window")
}

func TestAWrongGuessIsSwitchedAndMarksFindAnotherFolder(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Put("hw-marks", "a file is in the way")
	u.dropToTest(u.Put("hw.tar.gz", "no archive"))
	u.ExpectOnPage("80 / 100")
	u.test.toolbar.kind.SetSelected("A class")
	u.Settle()
	u.Expect(u.test.chooseFolder.Visible() && u.tester.calls.Load() == 1, u.PageText())
	u.test.marking.Elsewhere = t.TempDir()
	u.Choose("Reload")
	u.ExpectOnPage("6 students", filepath.Join(u.test.marking.Elsewhere, "hw-marks"))
}

func TestTheExampleLeavesTheCourseAlone(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("Test")
	u.test.welcome.suite.SetSelected("ECS 60")
	test.Tap(u.test.welcome.example)
	u.Settle()
	u.ExpectOnPage("example.cpp", "Mend the example", "/ 100")
	u.dropToTest(u.Put("main.cpp", ""))
	u.ExpectOnPage("/ 50")
}

func TestTheCompilersFirstLinesAreShownAndAProgramsLast(t *testing.T) {
	output := "first\n" + strings.Repeat("more\n", outputLines) + "last\n"
	ofBuild := shownOutput(results.Run{Name: results.BuildRun, Output: output})
	if !strings.HasPrefix(ofBuild, "first\n") || !strings.HasSuffix(ofBuild, "more\n…") {
		t.Error("the build shows", ofBuild)
	}
	ofRun := shownOutput(results.Run{Name: "wide", Output: output})
	if !strings.HasPrefix(ofRun, "…\nmore") || !strings.HasSuffix(ofRun, "\nlast") {
		t.Error("the run shows", ofRun)
	}
}

func TestAProblemShowsTheStudentsOwnLines(t *testing.T) {
	test.NewTempApp(t)
	result := &results.Result{Runs: []results.Run{{Name: "wide"}}}
	for want, finding := range map[string]results.Finding{
		"Stack.h:11:  return head->value;\ncalled from main.cpp:4:  s.top();": {
			Trace: []results.Frame{{File: "Stack.h", Line: 11, Text: "return head->value;"}, {File: "main.cpp", Line: 4, Text: "s.top();"}},
		},
		"Yours:     5,4\nShould be: 5 4": {Written: "5,4", Finding: model.Finding{Wanted: "5 4"}},
	} {
		got := problemText(result, results.Problem{Finding: finding}).Objects[2].(*widget.Label).Text
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAClassIsSavedAndEnteredByTheUsualKeys(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.putClass())
	u.Choose("Save…")
	u.ExpectOnPage("The reports are saved")
	u.Env.TypedKey(fyne.KeyDown)
	u.ExpectOnPage("Öğrenci 01", "80 / 100")
}

// BenchmarkGrid takes a change to the marks of 2,000 students into the grid, as the window does seven times a second.
func BenchmarkGrid(b *testing.B) {
	u := newUser(b, test.NewTempApp(b))
	u.tester.students = 2000
	u.dropToTest(u.putClass())
	class := u.test.marking.Class
	for b.Loop() {
		u.Expect(class.SetOverride(class.Students[0], nil) == nil)
	}
}

// BenchmarkOpenStudent goes from the grid of 2,000 students to one of them, and back.
func BenchmarkOpenStudent(b *testing.B) {
	u := newUser(b, test.NewTempApp(b))
	u.tester.students = 2000
	u.dropToTest(u.putClass())
	class := u.test.marking.Class
	for b.Loop() {
		class.OpenRow(1500)
		class.ShowGrid()
	}
}

func TestTheFaultyProgramRunsOnlyWhenAsked(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("A faulty program…")
	u.Press("Cancel")
	u.Expect(u.test.marking.Path == "", "it was run")
	u.Choose("A faulty program…")
	u.Press("Build and run it")
	u.ExpectOnPage("example.cpp", "/ 100")
}

func TestEveryIconButtonExplainsItself(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(1280, 720))
	u.dropToTest(u.putClass())
	u.test.marking.Class.OpenRow(0)
	for _, page := range u.Shell.Pages {
		u.Env.Show(page)
		u.Settle()
		u.Canvas().Capture()
		tried := 0
		for _, object := range u.OnPage() {
			button, isIcon := object.(*kit.IconButton)
			if isIcon {
				button.MouseIn(&desktop.MouseEvent{})
				u.ExpectTip(button)
				button.MouseOut()
				u.Expect(kit.TipsOn(u.Canvas()) == nil, button.Meaning, " stays")
				tried++
			}
		}
		u.Expect(tried > 0, "no icon button was found on ", page.Name)
	}
	parts := shelltest.EveryPart(u.Content())
	u.Choose("Learn")
	u.Choose("Present")
	for _, object := range append(parts, shelltest.EveryPart(u.Content())...) {
		switch button := object.(type) {
		case *kit.Button:
			u.Expect(button.Icon == nil || button.Text != "", "a button has no tip, and only the icon ", button.Icon)
		case *kit.IconButton:
			u.Expect(button.Meaning != "", "a tip is empty: ", button.Icon.Name())
		}
	}
}

func TestUnconfinedCodeRunsOnlyOnceTheUserHasAgreedForIt(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.tester.cannotConfine = true
	u.test.env.TestProgram(u.Put("first.cpp", ""))
	u.Settle()
	u.ExpectOnPage("There is no Landlock", "Do you trust this code")
	u.Expect(u.tester.calls.Load() == 0, "it ran unasked")
	u.Tap(u.test.trust.(*fyne.Container).Objects[1].(*kit.Button))
	u.ExpectOnPage("80 / 100")

	u.test.env.TestProgram(u.Put("second.cpp", ""))
	u.Settle()
	u.ExpectOnPage("Do you trust this code")
	u.Tap(u.test.trust.(*fyne.Container).Objects[0].(*kit.Button))
	u.Expect(u.tester.calls.Load() == 1 && u.test.marking.Path == "", "the answer for one program holds for the next")
}
