package teststate

import (
	"context"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course/results"
	"maze/internal/render"
)

// NoProblem is the chosen problem while a run was chosen for itself.
const NoProblem = -1

// A maze file of this length has about a thousand cells, which a small canvas still shows clearly.
const clearDrawingBytes = 30_000

// Review is the look at one result: which of its runs is chosen, and that run drawn.
type Review struct {
	Result                   *results.Result // nil if none is on show; Run and Scene need one
	ChosenRun, ChosenProblem int             // their places in it

	changed func()
	drawn   *jobs.Result[results.Drawing, render.Scene]
}

func newReview(runner *jobs.Runner, changed func()) *Review {
	return &Review{changed: changed, drawn: jobs.NewResult(runner, "", draw)}
}

func draw(ctx context.Context, drawing results.Drawing) (render.Scene, error) {
	sheet, err := drawing.Sheet(ctx)
	if err != nil || sheet.Maze == nil {
		return render.Scene{}, err
	}
	scene := render.Scene{Maze: sheet.Maze, NodeNumbers: drawing.HasNodes, HidesAxes: drawing.IsPacked}
	if len(sheet.Path) > 0 {
		scene.Strokes = []render.Stroke{{Trail: render.NewTrail(sheet.Maze, sheet.Path)}}
	}
	// The ends that were asked for lie outside a maze that came out too small.
	ends := sheet.Ends
	if ends != nil && sheet.Maze.Contains(ends.Entry) && sheet.Maze.Contains(ends.Exit) {
		scene.AddEnds(&ends.Entry, &ends.Exit)
	}
	scene.AddFaults(sheet.Faults)
	return scene, nil
}

// follow takes the result on show, which may be nil.
func (r *Review) follow(result *results.Result) {
	if result == nil {
		r.Result = nil
		r.drawn.Drop()
		return
	}
	if result != r.Result {
		r.Result = result
		r.chooseFirst()
	}
	drawing, effort := r.Run().Drawing, jobs.Long
	if len(drawing.MazeText)+len(drawing.PathText) <= clearDrawingBytes {
		effort = jobs.Instant
	}
	r.drawn.Want(drawing, effort)
}

// chooseFirst chooses the problem to mend first or, where there is none, the largest maze that is clear.
func (r *Review) chooseFirst() {
	if len(r.Result.Problems) > 0 {
		r.ChosenRun, r.ChosenProblem = r.Result.Problems[0].Run, 0
		return
	}
	r.ChosenRun, r.ChosenProblem = 0, NoProblem
	for i, run := range r.Result.Runs {
		size := len(run.Drawing.MazeText)
		if size > len(r.Run().Drawing.MazeText) && size <= clearDrawingBytes {
			r.ChosenRun = i
		}
	}
}

// Run returns the chosen run.
func (r *Review) Run() results.Run { return r.Result.Runs[r.ChosenRun] }

// ChooseRun chooses a run, if the result has one at that place.
func (r *Review) ChooseRun(run int) {
	if r.Result != nil && 0 <= run && run < len(r.Result.Runs) {
		r.ChosenRun, r.ChosenProblem = run, NoProblem
		r.changed()
	}
}

// ChooseProblem chooses a problem and the smallest run that shows it, if the result has one at that place.
func (r *Review) ChooseProblem(problem int) {
	if r.Result != nil && 0 <= problem && problem < len(r.Result.Problems) {
		r.ChosenRun, r.ChosenProblem = r.Result.Problems[problem].Run, problem
		r.changed()
	}
}

// Scene returns the chosen run's maze with its faults. It has no maze if the run left none, or none yet.
func (r *Review) Scene() render.Scene {
	scene, _ := r.drawn.For(r.Run().Drawing)
	return scene
}

// IsDrawing reports whether a scene is still to come.
func (r *Review) IsDrawing() bool { return r.drawn.Pending() }
