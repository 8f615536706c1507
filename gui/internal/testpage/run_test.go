package testpage

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/internal/course/results"
	"maze/model"
)

// showingRun returns a user who looks at a failed run, after a change to it.
func showingRun(t *testing.T, change func(*results.Run)) *user {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(1000, 600))
	u.tester.change = func(result *results.Result) { change(&result.Runs[2]) }
	u.dropToTest(u.Put("main.cpp", ""))
	u.Keys(fyne.KeyRight)
	return u
}

func TestALongInputDoesNotWidenTheWindow(t *testing.T) {
	u := showingRun(t, func(run *results.Run) { run.Input = "config.txt holding " + strings.Repeat("WIDTH=20 ", 30) })
	u.Keys(fyne.KeyRight)
	u.ExpectOnPage("INPUT\nconfig.txt holding WIDTH=20")
	u.Expect(u.Content().MinSize().Width <= 900, u.Content().MinSize())
	u.Expect(u.test.result.run.details.MinSize().Width <= u.test.result.run.scroll.Size().Width, "the input is cut off")
}

func TestAPackedDrawingHasNoAxesAndRevealsADetour(t *testing.T) {
	u := showingRun(t, func(run *results.Run) {
		maze, _ := model.New(200, 200, 0)
		run.Drawing = results.PackMaze("maze.in", maze, model.Diagnosis{})
		run.Drawing.PackPath(model.Path{{}, {X: 1}}, nil)
	})
	panel := u.test.result.run
	look := func() image.Image { return u.Canvas().Capture() }
	whole := look()
	scene := panel.review.Scene()
	scene.HidesAxes = false
	panel.view.SetScene(scene)
	u.Expect(!reflect.DeepEqual(look(), whole), "the axes were drawn")
	for _, aspect := range []results.Aspect{results.Shortest, results.NoPath} {
		panel.view.Fit()
		whole = look()
		panel.reveal(results.Finding{Aspect: aspect, Finding: model.Finding{Cells: []model.Cell{{X: 1}}}})
		u.Expect(!reflect.DeepEqual(look(), whole), aspect, " is not revealed")
	}
}
