package testpage

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit/codeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/internal/render"
	"maze/model"
)

// withManyProblems adds a crash in a long header, a badly spelled file, a time-out and a rule to the loop.
func withManyProblems(result *results.Result) {
	result.Sources = append(result.Sources, results.File{Name: "Stack.h", Text: strings.Repeat("pop(); "+strings.Repeat("// ", 200)+"\n", 10_000)})
	result.Rubric[0].Evidence, result.Rubric[0].Place = "it has its own stack", results.Frame{File: "Stack.h", Line: 3}
	result.Notes = []string{"It leaks 64 bytes."}
	crash := results.Finding{Finding: model.Finding{Code: results.CodeCrash, Message: "it crashed"}, Trace: []results.Frame{{File: "Stack.h", Line: 9000}, {File: "main.cpp", Line: 2}}}
	spelling := results.Finding{Finding: model.Finding{Message: "a comma", Line: 2}, File: "path.txt", Aspect: results.Format, Written: "0,1"}
	slow := results.Finding{Finding: model.Finding{Code: results.CodeTimeout, Message: "it ran on"}}
	run := &result.Runs[1]
	run.Findings, run.Files = []results.Finding{crash, spelling, slow}, []results.File{{Name: "maze_1.txt"}, {Name: "path.txt", Text: "0 0\n0,1\n"}}
	result.Problems = slices.Concat([]results.Problem{{Title: "Crashes", Finding: crash, Run: 1}, {Title: "Misspells", Finding: spelling, Run: 1}, {Title: "Is slow", Finding: slow, Run: 1}}, result.Problems)
}

func TestEachProblemOpensTheTabThatShowsIt(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(900, 600))
	u.tester.change = withManyProblems
	u.dropToTest(u.Put("main.cpp", ""))
	panel := u.test.result
	first, last := panel.code.view.InSight()
	u.Expect(panel.code.root.Visible() && panel.code.file.Name == "Stack.h" && first < 9000 && 9000 < last, panel.code.file.Name, first, last)
	u.Expect(u.Content().MinSize().Width <= 900, u.Content().MinSize())
	u.ExpectOnPage("Called from main.cpp:2", "It has its own stack", "It leaks 64 bytes.")
	kinds := map[int]codeview.Kind{}
	for _, s := range panel.code.spots {
		kinds[s.Line] = s.kind
	}
	u.Expect(maps.Equal(kinds, map[int]codeview.Kind{9000: codeview.Fault, 2: codeview.Caller, 3: codeview.Good}), kinds)
	for _, move := range []struct {
		keys, file string
		line       int
	}{{"j", "main.cpp", 2}, {"j", "Stack.h", 3}, {"f", "main.cpp", 0}, {"g99\n", "main.cpp", 3}} {
		u.write(move.keys)
		u.Expect(panel.code.file.Name == move.file && panel.code.view.Chosen() == move.line, move, " leads to ", u.test.marking.Review.InCode)
	}

	u.Choose("Next finding")
	u.Expect(panel.run.files.root.Visible() && panel.run.files.file.Name == "path.txt" && panel.run.files.view.Chosen() == 2, panel.run.files.file)
	u.Choose("Next finding")
	u.ExpectOnPage("Is slow\n", "no printed output")
	u.Expect(!strings.Contains(u.PageText(), "timeout"), "a code is shown")
	u.Choose("Next finding")
	u.ExpectOnPage("maze_2.txt · 2×2")
	u.Expect(panel.run.view.Size().Width < 250, "a tiny maze has ", panel.run.view.Size())
}

func TestTheOldResultStaysDuringARetest(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.dropToTest(u.Put("main.cpp", ""))
	u.Keys(fyne.KeyRight)
	next := make(chan *results.Result, 1)
	u.test.marking.Test = func(ctx context.Context, _ string, _ *assignment.Suite, _ course.Options) (*results.Result, error) {
		select {
		case result := <-next:
			return result, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	test.Tap(u.test.toolbar.again)
	u.ExpectOnPage("80 / 100", "Testing again", "Has loops")
	u.test.marking.Cancel()
	u.Settle()
	u.ExpectOnPage("80 / 100", "From the test before")

	suite, _ := assignment.BuiltIn(assignment.Courses()[0])
	broken := &results.Result{Rubric: suite.EmptyRubric(), Runs: []results.Run{{Findings: []results.Finding{{}}}}, Problems: []results.Problem{{Title: "Does not build"}}}
	retest := func(result *results.Result, want string) {
		next <- result
		u.Tap(u.test.toolbar.again)
		u.ExpectOnPage(want + "\n")
	}
	retest(fakeResult(suite, true), "Up from 80. Gone: Has loops.")
	u.Expect(u.test.marking.Review.Tab == teststate.MazeTab, "the tab has changed")
	retest(fakeResult(suite, false), "Down from 100. New: Has loops.")
	retest(fakeResult(suite, false), "The score is the same as before.")
	retest(broken, "Down from 80. New: Does not build.")

	u.test.toolbar.suite.SetSelected("ECS 60")
	u.Expect(!strings.Contains(u.PageText(), "/ 100"), "another suite's result is on show")
}

func TestAReversedPathLooksWrong(t *testing.T) {
	for path, want := range map[string]render.Style{"0 0\n1 0\n": render.StylePath, "1 0\n0 0\n": render.StyleBackwards} {
		u := showingRun(t, func(run *results.Run) {
			run.Drawing = results.Drawing{MazeFile: "maze_1.txt", MazeText: perfectMaze, PathText: path, Ends: &model.Ends{Exit: model.Cell{X: 1}}}
		})
		u.Expect(u.test.marking.Review.Scene().Strokes[0].Style == want, path, " has the wrong style")
		u.Expect(strings.Contains(u.PageText(), "runs backwards") == (want == render.StyleBackwards), u.PageText())
	}
}
