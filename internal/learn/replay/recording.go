package replay

import (
	"context"
	"errors"
	"fmt"

	"maze/internal/render"
	"maze/model"
)

// Limits that keep a jump to any moment within a frame or two.
const (
	mostCells = 250_000
	mostRings = 250
	mostSteps = 4_000_000
)

var errTooManySteps = fmt.Errorf("this run is %w to watch: it takes more than 4,000,000 steps", model.ErrTooLarge)

// Subject is an algorithm to watch: a generator, or else a solver.
type Subject struct {
	Algorithm model.Algorithm
	Solver    model.Solver
}

func (s Subject) isGenerator() bool { return s.Algorithm != "" }

// Title names the subject for people.
func (s Subject) Title() string {
	if s.Solver != "" {
		return "Solve: " + s.Solver.Title()
	}
	return "Generate: " + s.Algorithm.Title()
}

// step is a model.Step with its cells as indexes, which takes a third of the room.
type step struct {
	action   model.Action
	from, to int32
}

// isStart reports whether the step concerns one cell, as one does that begins something.
func (s step) isStart() bool { return s.from == s.to }

// recording is what is the same at every moment of a run. Clones share what it points to.
type recording struct {
	Subject
	about       model.Structure // from the algorithm's row in its table
	lesson      model.Lesson
	estimate    func(model.Cell) int // of the steps to the exit, if the solver makes one
	start       *model.Maze          // before the first step
	firstLevels []uint8              // of a generator's run
	ends        *model.Ends          // of a solver's run
	cellCount   int                  // of a generator's maze
	steps       []step
	isOpen      bool // someone has taken the run over, and has more steps to add
	begin       func(*board) structure
	survey
}

// Generation records the making of a maze.
func Generation(ctx context.Context, spec model.Spec) (*Replay, error) {
	if err := CheckSize(spec.Grid, spec.Rows, spec.Cols); err != nil {
		return nil, err
	}
	start, err := spec.Blank()
	if err != nil {
		return nil, err
	}
	r := recording{Subject: Subject{Algorithm: spec.Algorithm}, about: spec.Algorithm.Structure(), start: start}
	r.lesson = spec.Algorithm.Lesson(start.Grid())
	r.cellCount = start.CellCount()
	r.firstLevels = make([]uint8, start.Rows()*start.Cols())
	for c := range start.Cells() {
		r.firstLevels[r.index(c)] = render.Untouched
	}
	return r.record(ctx, func(ctx context.Context, observe model.Observer) error {
		_, err := model.Generate(ctx, spec, observe)
		return err
	})
}

// Search records a solver's run, which may end without a path.
func Search(ctx context.Context, m *model.Maze, solver model.Solver, ends model.Ends) (*Replay, error) {
	if err := CheckSize(m.Grid(), m.Rows(), m.Cols()); err != nil {
		return nil, err
	}
	r := recording{Subject: Subject{Solver: solver}, about: solver.Structure(), start: m, ends: &ends}
	r.lesson = solver.Lesson(m.Grid())
	return r.record(ctx, func(ctx context.Context, observe model.Observer) error {
		_, err := model.Solve(ctx, m, solver, ends.Entry, ends.Exit, observe)
		if errors.Is(err, model.ErrNoPath) || errors.Is(err, model.ErrGaveUp) {
			return nil
		}
		return err
	})
}

// CheckSize refuses a maze that is too large to be watched.
func CheckSize(grid model.Grid, rows, cols int) error {
	if grid == model.Round && rows > mostRings {
		return fmt.Errorf("%d rings is %w to watch: up to %d can be watched", rows, model.ErrTooLarge, mostRings)
	}
	if grid != model.Round && rows*cols > mostCells {
		return fmt.Errorf("%d×%d is %w to watch: up to 500×500, or as many cells, can be watched", rows, cols, model.ErrTooLarge)
	}
	return nil
}

func (r *recording) record(ctx context.Context, run func(context.Context, model.Observer) error) (*Replay, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err := run(ctx, func(s model.Step) {
		if len(r.steps) > mostSteps {
			stop()
			return
		}
		r.steps = append(r.steps, step{s.Action, r.index(s.From), r.index(s.To)})
	})
	if len(r.steps) > mostSteps {
		return nil, errTooManySteps
	}
	if err != nil {
		return nil, err
	}
	return newReplay(*r), nil
}

func (r *recording) index(c model.Cell) int32 { return int32(c.Y*r.start.Cols() + c.X) }

func (r *recording) cell(index int32) model.Cell {
	return model.Cell{X: int(index) % r.start.Cols(), Y: int(index) / r.start.Cols()}
}

func (r *recording) cellsOf(s step) (from, to model.Cell) { return r.cell(s.from), r.cell(s.to) }
