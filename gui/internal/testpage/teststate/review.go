package teststate

import (
	"context"
	"slices"
	"strings"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/render"
	"maze/model"
	"maze/persistence"
)

// NoProblem is the chosen problem while a run was chosen for itself.
const NoProblem = -1

// A maze file of this length has about a thousand cells, which a small canvas still shows clearly.
const clearDrawingBytes = 30_000

// Tab is one way to look at a result. All but the code are of the chosen run.
type Tab int

// The tabs, from left to right.
const (
	CodeTab Tab = iota
	MazeTab
	OutputTab
	FilesTab
)

// Place is a line of a file, or with line 0 the file alone.
type Place struct {
	File string
	Line int
}

// Review is the look at one result: its tab, its line of code, which of its runs is chosen, and that run drawn.
type Review struct {
	Result                   *results.Result // nil if none is on show; Run and Scene need one
	ChosenRun, ChosenProblem int             // their places in it
	Tab                      Tab
	InCode, InFiles          Place // what those tabs show
	Jumps                    int   // goes up whenever a place is asked for, which is then to be brought into sight

	whose   string // the student's Folder, or "" for one program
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
	if runsBackwards(sheet) {
		scene.Strokes[0].Style = render.StyleBackwards
	}
	scene.AddFaults(sheet.Faults)
	return scene, nil
}

// runsBackwards is false for a path that the assignment wants that way round, and so has no finding.
func runsBackwards(sheet persistence.Sheet) bool {
	path, ends := sheet.Path, sheet.Ends
	hasWrongEnds := slices.ContainsFunc(sheet.Faults.Findings, func(f model.Finding) bool { return f.Code == model.CodePathEnds })
	return hasWrongEnds && ends != nil && len(path) > 1 && path[0] == ends.Exit && path[len(path)-1] == ends.Entry
}

// follow takes the result on show, which may be nil.
func (r *Review) follow(whose string, result *results.Result) {
	if result == nil {
		r.Result = nil
		r.drawn.Drop()
		return
	}
	if result != r.Result {
		isRetest := r.Result != nil && whose == r.whose
		r.Result, r.whose = result, whose
		r.chooseFirst()
		r.openFirstTab(isRetest)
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

// openFirstTab begins with the code, at the first problem if that has a line. Else a retest leaves the user where they were.
func (r *Review) openFirstTab(isRetest bool) {
	tab := r.Tab
	if !isRetest || r.Result.Source(r.InCode.File).Name == "" {
		tab, r.InCode = CodeTab, Place{File: mainSource(r.Result)}
	}
	r.InCode.Line, r.InFiles, r.Tab = 0, Place{}, MazeTab
	if r.ChosenProblem != NoProblem {
		r.turnTo(r.Result.Problems[0].Finding)
	}
	if r.InCode.Line == 0 && len(r.Result.Sources) > 0 {
		r.Tab = tab
	}
}

// mainSource is the longest, which is most likely the one with the work in it.
func mainSource(result *results.Result) string {
	if len(result.Sources) == 0 {
		return ""
	}
	return slices.MaxFunc(result.Sources, func(a, b results.File) int { return len(a.Text) - len(b.Text) }).Name
}

// turnTo opens the tab that best shows one of the chosen run's findings.
func (r *Review) turnTo(finding results.Finding) {
	places := report.PlacesOf(r.Result, finding)
	isInFiles := slices.ContainsFunc(r.Run().Files, func(file results.File) bool { return file.Name == finding.File })
	if isInFiles {
		r.InFiles = Place{finding.File, finding.Line}
	}
	r.Jumps++
	switch {
	case len(places) > 0:
		r.Tab, r.InCode = CodeTab, Place{places[0].File, places[0].Line}
	case isInFiles && finding.Written != "":
		r.Tab = FilesTab
	case report.ShowsInMaze(finding, r.Run().Drawing):
		r.Tab = MazeTab
	case isInFiles:
		r.Tab = FilesTab
	default:
		r.Tab = OutputTab
	}
}

// ShowFinding shows one of the chosen run's findings.
func (r *Review) ShowFinding(finding results.Finding) {
	r.turnTo(finding)
	r.changed()
}

// ShowTab opens a tab, if there is one at that place.
func (r *Review) ShowTab(tab Tab) {
	r.Tab = min(max(tab, CodeTab), FilesTab)
	r.changed()
}

// ShowCode opens a source at the nearest line that it has. Line 0 chooses none.
func (r *Review) ShowCode(place Place) {
	source := r.Result.Source(place.File)
	if source.Name != "" {
		lines := strings.Count(strings.TrimSuffix(source.Text, "\n"), "\n") + 1
		r.Tab, r.InCode = CodeTab, Place{place.File, min(max(place.Line, 0), lines)}
		r.Jumps++
		r.changed()
	}
}

// ShowFile opens one of the chosen run's files.
func (r *Review) ShowFile(place Place) {
	r.Tab, r.InFiles = FilesTab, place
	r.changed()
}

// Run returns the chosen run.
func (r *Review) Run() results.Run { return r.Result.Runs[r.ChosenRun] }

// ChooseRun chooses a run, if the result has one at that place.
func (r *Review) ChooseRun(run int) {
	if r.Result != nil && 0 <= run && run < len(r.Result.Runs) {
		r.ChosenRun, r.ChosenProblem = run, NoProblem
		r.InFiles.Line = 0
		r.changed()
	}
}

// ChooseProblem shows a problem in the smallest run that has it, if the result has one at that place.
func (r *Review) ChooseProblem(problem int) {
	if r.Result != nil && 0 <= problem && problem < len(r.Result.Problems) {
		r.ChosenRun, r.ChosenProblem = r.Result.Problems[problem].Run, problem
		r.ShowFinding(r.Result.Problems[problem].Finding)
	}
}

// Scene returns the chosen run's maze with its faults. It has no maze if the run left none, or none yet.
func (r *Review) Scene() render.Scene {
	scene, _ := r.drawn.For(r.Run().Drawing)
	return scene
}

// IsDrawing reports whether a scene is still to come.
func (r *Review) IsDrawing() bool { return r.drawn.Pending() }
