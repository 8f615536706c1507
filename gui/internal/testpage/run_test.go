package testpage

import (
	"context"
	"image"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/internal/course"
	"maze/internal/course/assignment"
	"maze/internal/course/results"
	"maze/model"
)

// showingRun returns a user who looks at a failed run, after a change to it.
func showingRun(t *testing.T, change func(*results.Run)) *user {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(1000, 600))
	u.test.marking.Test = func(_ context.Context, _ string, s *assignment.Suite, _ course.Options) (*results.Result, error) {
		result := fakeResult(s, false)
		change(&result.Runs[2])
		return result, nil
	}
	u.dropToTest(u.Put("main.cpp", ""))
	return u
}

func TestALongInputDoesNotWidenTheWindow(t *testing.T) {
	u := showingRun(t, func(run *results.Run) { run.Input = "config.txt holding " + strings.Repeat("WIDTH=20 ", 30) })
	u.ExpectOnPage("config.txt holding WIDTH=20")
	u.Expect(u.Content().MinSize().Width <= 900, u.Content().MinSize())
	u.Expect(u.test.result.run.details.MinSize().Width <= leastRunWidth, "the input is cut off")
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
