package state

import (
	"context"
	"errors"

	"maze/internal/render"
	"maze/model"
)

// Up to this size a solve takes a few frames, and its result is shown even if the pointer has moved on.
const liveCells = 2_000_000

// End is the entry or the exit.
type End int

// The two ends.
const (
	Entry End = iota
	Exit
)

// route is the entry, the exit and the path between them.
type route struct {
	Solver model.Solver
	ends   [2]*model.Cell
	hover  *model.Cell
	solved *solved
}

type solved struct {
	maze  *model.Maze
	ends  model.Ends
	path  model.Path // nil if there is none
	trail *render.Trail
}

// end hides an end that a half-written file has no room for, but keeps it for when the file is whole.
func (w *Workbench) end(which End) *model.Cell {
	if c := w.ends[which]; c != nil && w.Maze != nil && w.Maze.Contains(*c) {
		return c
	}
	return nil
}

// Entry returns the entry, or nil.
func (w *Workbench) Entry() *model.Cell { return w.end(Entry) }

// Exit returns the exit, or nil.
func (w *Workbench) Exit() *model.Cell { return w.end(Exit) }

// Ends returns the entry and the exit, or nil unless both are set.
func (w *Workbench) Ends() *model.Ends {
	if w.Entry() == nil || w.Exit() == nil {
		return nil
	}
	return &model.Ends{Entry: *w.Entry(), Exit: *w.Exit()}
}

// Path returns the path between the entry and the exit. It is nil if there is none, or none yet.
func (w *Workbench) Path() model.Path {
	if !w.isSolved() {
		return nil
	}
	return w.solved.path
}

func (w *Workbench) isSolved() bool {
	ends := w.Ends()
	return ends != nil && w.solved != nil && w.solved.ends == *ends && w.solved.maze == w.Maze
}

// Pick sets the entry, then the exit, and then begins again.
func (w *Workbench) Pick(c model.Cell) {
	switch {
	case w.Entry() != nil && w.Exit() == nil:
		w.SetEnds(w.Entry(), &c)
	case w.Entry() == nil:
		w.SetEnds(&c, w.Exit())
	default:
		w.SetEnds(&c, nil)
	}
}

// SetEnd moves one end, or removes it with nil.
func (w *Workbench) SetEnd(which End, c *model.Cell) {
	ends := w.ends
	ends[which] = c
	w.SetEnds(ends[Entry], ends[Exit])
}

// SetEnds sets the entry and the exit. Either may be nil.
func (w *Workbench) SetEnds(entry, exit *model.Cell) {
	w.leavePathFile()
	if w.ends, w.hover, w.Notice = [2]*model.Cell{entry, exit}, nil, ""; entry == nil || exit == nil {
		w.solved = nil
	}
	if w.endsChanged(); w.Mode == ModePlay || w.Mode == ModeWatch && w.Watch.Subject.Solver != "" {
		w.enterMode()
	}
	w.OnChange()
}

// SetSolver chooses the solver.
func (w *Workbench) SetSolver(solver model.Solver) {
	w.Solver = solver
	w.solve()
	w.OnChange()
}

// Hover previews the path to a cell while the exit is being chosen. Nil ends the preview.
func (w *Workbench) Hover(c *model.Cell) {
	if w.Mode == ModePick && w.Entry() != nil && w.Exit() == nil {
		w.hover = c
		w.solve()
		w.OnChange()
	}
}

// UseFarthestEnds puts the entry and exit on the two border cells that are farthest apart.
func (w *Workbench) UseFarthestEnds() {
	if m := w.Maze; m != nil {
		w.run(laneFarthest, &job{label: "Measuring", work: func(ctx context.Context) (func(), error) {
			entry, exit, err := model.FarthestEnds(ctx, m)
			return func() { w.SetEnds(&entry, &exit) }, err
		}})
	}
}

// ensureEnds supplies the corners for ends that are not picked.
func (w *Workbench) ensureEnds() model.Ends {
	if w.Ends() == nil {
		corners := [2]*model.Cell{{}, {X: w.Maze.Cols() - 1, Y: w.Maze.Rows() - 1}}
		for which, corner := range corners {
			if w.end(End(which)) == nil {
				w.ends[which] = corner
			}
		}
		w.endsChanged()
	}
	return *w.Ends()
}

func (w *Workbench) endsChanged() {
	w.solve()
	w.measureDistances()
	w.countStatistics()
}

func (w *Workbench) solve() {
	m, solver, entry, exit := w.Maze, w.Solver, w.Entry(), w.Exit()
	if exit == nil && w.hover != nil && m != nil && m.Contains(*w.hover) {
		exit = w.hover
	}
	if entry == nil || exit == nil {
		w.stop(laneSolve)
		w.solved = nil
		return
	}
	if w.steps != nil {
		solver = model.Queue // a student's path is held against the shortest
	}
	live, id := m.Rows()*m.Cols() <= liveCells, w.Shown
	if !live {
		w.solved = nil
	}
	w.run(laneSolve, &job{label: "Solving", patient: live, work: func(ctx context.Context) (func(), error) {
		solution, err := model.Solve(ctx, m, solver, *entry, *exit, nil)
		if err != nil && !errors.Is(err, model.ErrNoPath) {
			return nil, err
		}
		result := &solved{m, model.Ends{Entry: *entry, Exit: *exit}, solution.Path, render.NewTrail(m, solution.Path)}
		return func() {
			if w.Shown == id && w.Maze != nil && w.Maze.Rows() == m.Rows() && w.Maze.Cols() == m.Cols() {
				w.solved = result
			}
		}, nil
	}})
}
