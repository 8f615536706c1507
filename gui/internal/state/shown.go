package state

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"maze/internal/grade"
	"maze/internal/render"
	"maze/model"
	"maze/model/progress"
	"maze/persistence"
)

// loaded is a maze as it was read or generated, with a path file if one is chosen.
type loaded struct {
	Shown    ID
	Maze     *model.Maze // nil if nothing could be read
	stamp    grade.Stamp
	findings model.Findings
	faults   render.Scene
	marked   [2]*model.Cell // the entry and exit that the file gives
	steps    *steps
}

// steps is a path that someone else's program wrote: a path file, or the solution in a picture.
type steps struct {
	file     grade.File // with no Path for a picture's solution
	path     model.Path
	trail    *render.Trail
	marks    []render.Mark
	findings model.Findings
}

type shown struct {
	loaded
	Chosen   int // the finding in focus
	Excerpts []Excerpt
}

func (l *loaded) diagnose(diagnosis model.Diagnosis) {
	l.findings, l.faults = diagnosis.Findings, render.Scene{Maze: l.Maze}
	if l.Maze != nil {
		l.faults.AddFaults(diagnosis)
	}
}

func (id ID) open() (io.ReadCloser, error) {
	if id.Pasted != nil {
		return io.NopCloser(strings.NewReader(id.Pasted.text)), nil
	}
	return os.Open(id.Path)
}

func (id ID) read(ctx context.Context) (*persistence.Document, error) {
	if id.Pasted != nil {
		return persistence.Read(ctx, strings.NewReader(id.Pasted.text), "")
	}
	return persistence.ReadFile(ctx, id.Path)
}

var noFiles = model.Finding{Code: model.CodeNoMaze, Message: "this folder has no maze or path files"}

func unreadable(err error) model.Findings {
	if errors.Is(err, fs.ErrNotExist) {
		return model.Findings{{Code: model.CodeSyntax, Message: "the file is gone; it will show again when it is written"}}
	}
	return grade.Unreadable(err)
}

// loadMaze never fails on a file: what is wrong with it becomes a finding.
func (l *loaded) loadMaze(ctx context.Context) (err error) {
	if l.Shown.Spec.Number > 0 {
		l.Maze, err = model.Generate(ctx, l.Shown.Spec, nil)
		return err
	}
	if info, err := os.Stat(l.Shown.Path); err == nil && info.IsDir() {
		l.findings = model.Findings{noFiles}
		return nil
	}
	document, err := l.Shown.read(progress.Part(ctx, 0, 0.7))
	if err != nil {
		l.findings = unreadable(err)
		return ctx.Err()
	}
	diagnosis, err := document.Check(progress.Part(ctx, 0.7, 1))
	if err != nil {
		return err
	}
	if document.Maze == nil && diagnosis.Findings.OK() {
		diagnosis.Findings = model.Findings{{Code: model.CodeNoMaze, Message: document.Err().Error()}}
	}
	l.Maze, l.marked = document.Maze, [2]*model.Cell{document.Entry, document.Exit}
	if l.diagnose(diagnosis); document.Path != nil && l.Maze != nil {
		l.steps = &steps{path: document.Path, trail: render.NewTrail(l.Maze, document.Path), findings: diagnosis.Findings}
	}
	return nil
}

func (l *loaded) loadSteps(ctx context.Context, file grade.File) error {
	document, findings, err := grade.CheckPath(ctx, file, l.Maze)
	if l.steps = (&steps{file: file, findings: findings}); err != nil {
		l.steps.findings = unreadable(err)
		return ctx.Err()
	}
	if path := document.Path; l.Maze != nil && path != nil {
		l.steps.path, l.steps.trail = path, render.NewTrail(l.Maze, path)
		faults := render.Scene{Maze: l.Maze}
		faults.AddFaults(model.Diagnosis{Findings: findings})
		l.steps.marks, l.marked = faults.Marks, [2]*model.Cell{&path[0], &path[len(path)-1]}
	}
	if document.Entry != nil {
		l.marked = [2]*model.Cell{document.Entry, document.Exit}
	}
	return nil
}

// selection returns the maze that the selected row needs, and the path file if the row is one.
func (w *Workbench) selection() (maze ID, stamp grade.Stamp, pathFile *grade.File) {
	file, listed := w.file(w.Selected.Path)
	if !listed && w.steps != nil && w.steps.file.Path == w.Selected.Path && w.Selected.Path != "" {
		// The path file is gone for the moment, and its maze stays on show.
		file = grade.File{Path: w.Selected.Path, Kind: persistence.KindPath}
		maze, _ := w.file(w.Shown.Path)
		maze.Path = w.Shown.Path
		file.Maze = &maze
	}
	switch {
	case file.Kind != persistence.KindPath:
		return w.Selected, file.Stamp, nil
	case file.Maze == nil:
		return ID{}, grade.Stamp{}, &file
	default:
		return ID{Path: file.Maze.Path}, file.Maze.Stamp, &file
	}
}

// isStale reports whether the selected files have changed since they were read.
func (w *Workbench) isStale() bool {
	maze, stamp, pathFile := w.selection()
	return maze != w.Shown || stamp != w.stamp || pathFile != nil && (w.steps == nil || w.steps.file.Stamp != pathFile.Stamp)
}

// load shows the selected row. Done again for a changed file, it keeps what the user has picked.
func (w *Workbench) load(again bool) {
	id, stamp, pathFile := w.selection()
	l := &loaded{Shown: id, stamp: stamp}
	e, label := w.edits[id], "Reading "
	switch {
	case e != nil && (e.unsaved || stamp == e.stamp):
		if l.Maze = e.maze; again && stamp != e.stamp {
			w.Notice = id.Name() + " changed on disk; your edits are kept (Edit › Revert drops them)"
		}
	case id == w.Shown && stamp == w.stamp && e == nil && (w.steps == nil || w.steps.file.Path != ""):
		l.Maze, l.findings, l.faults, l.marked = w.Maze, w.findings, w.faults, w.marked
	default:
		delete(w.edits, id)
		e = nil
	}
	if id.Spec.Number > 0 {
		label = "Generating "
	}
	w.run(laneLoad, &job{label: label + w.Selected.Name(), work: func(ctx context.Context) (finish func(), err error) {
		if e != nil {
			var diagnosis model.Diagnosis
			diagnosis, err = model.Check(ctx, l.Maze, nil)
			l.diagnose(diagnosis)
		} else if l.Maze == nil && id != (ID{}) {
			err = l.loadMaze(ctx)
		}
		if pathFile != nil && err == nil {
			err = l.loadSteps(progress.Silent(ctx), *pathFile)
		}
		return func() {
			if again {
				w.refresh(l)
			} else {
				w.show(l)
			}
		}, err
	}})
}

// show puts a maze on the canvas. The entry and exit stay if it has the size of the last and none of its own.
func (w *Workbench) show(l *loaded) {
	sameSize := w.Maze != nil && l.Maze != nil && w.Maze.Rows() == l.Maze.Rows() && w.Maze.Cols() == l.Maze.Cols()
	if hasOwn := l.marked != [2]*model.Cell{}; hasOwn || !sameSize {
		w.ends = l.marked
	}
	for id, e := range w.edits {
		if !e.unsaved && id != l.Shown && (id.Path != "" || w.RowOf(id) < 0) {
			delete(w.edits, id)
		}
	}
	if l.steps != nil && w.Mode == ModeEdit {
		w.Mode = ModePick
	}
	w.Chosen = noFinding
	w.refresh(l)
	if l.steps != nil && !l.steps.findings.OK() {
		w.Choose(0) // the first wrong step
	}
}

func (w *Workbench) refresh(l *loaded) {
	if l.steps != nil {
		w.ends = l.marked
	}
	w.stop(laneEdit)
	w.loaded, w.solved = *l, nil
	w.noteVerdict()
	w.Choose(w.Chosen)
	w.mazeChanged()
	w.enterMode()
}

// mazeChanged works out again all that follows from the walls.
func (w *Workbench) mazeChanged() {
	w.stop(laneFarthest)
	w.Statistics = nil
	w.endsChanged()
}

// leavePathFile goes from someone's path back to its maze.
func (w *Workbench) leavePathFile() {
	if w.steps != nil && w.Maze != nil {
		w.steps, w.Selected, w.Chosen, w.Excerpts = nil, w.Shown, noFinding, nil
	}
}

// Folder returns where the maze on show is stored, or "".
func (w *Workbench) Folder() string {
	if w.Shown.Path == "" {
		return ""
	}
	return filepath.Dir(w.Shown.Path)
}
