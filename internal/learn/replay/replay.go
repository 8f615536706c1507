// Package replay records the steps of a real run of an algorithm, and shows any moment of it.
package replay

import (
	"iter"
	"slices"

	"maze/internal/words"
	"maze/model"
)

// Replay is a recorded run, and one moment in it.
type Replay struct {
	board
	structure structure
}

func newReplay(run recording) *Replay {
	if run.about.HasEstimate {
		run.estimate = run.start.FewestStepsTo(run.ends.Exit)
	}
	run.begin = kinds[run.about.Kind]
	r := &Replay{board: board{recording: run}}
	r.rewind()
	if r.events == nil { // a structure that plans its whole run has found them already
		r.takeSurvey()
	}
	return r
}

func (r *Replay) rewind() {
	cells := r.start.Rows() * r.start.Cols()
	r.board = board{recording: r.recording, maze: r.start.Clone(), levels: make([]uint8, cells), parents: make([]int32, cells)}
	copy(r.levels, r.firstLevels)
	r.structure = r.begin(&r.board)
}

// Len returns the number of steps.
func (r *Replay) Len() int { return len(r.steps) }

// Position returns the number of steps taken.
func (r *Replay) Position() int { return r.position }

// Seek goes to the moment after some steps. It goes back by starting over, so no step needs an inverse.
func (r *Replay) Seek(position int) {
	position = min(max(position, 0), len(r.steps))
	if position < r.position {
		r.rewind()
	}
	for ; r.position < position; r.position++ {
		s := r.steps[r.position]
		r.byAction[s.action]++
		r.wording = r.take(s)
	}
}

// take takes the steps that may follow the work of any algorithm, and leaves the others to the structure.
func (r *Replay) take(s step) wording {
	switch s.action {
	case model.Arrive:
		r.path = r.branchTo(s.to)
		return wording("{to} is the exit: the path has " + words.Path(r.maze, r.path))
	case model.Tunnel:
		r.structure.stop()
		_ = r.maze.Join(r.cellsOf(s)) // it was dug in the recorded run, so it can be
		return "Weave: dig a tunnel from {from} to {to}"
	case model.Unloop:
		r.structure.stop()
		r.setWall(s, true)
		return "A tunnel has made a loop: build a wall between {from} and {to}"
	case model.Braid:
		r.structure.stop()
		r.setWall(s, false)
		return "Braid: open the dead end {from} to {to}"
	default:
		return r.structure.take(s)
	}
}

// LastStep returns the step that led to the moment, or false at the start.
func (r *Replay) LastStep() (model.Step, bool) {
	if r.position == 0 {
		return model.Step{}, false
	}
	s := r.lastStep()
	return model.Step{Action: s.action, From: r.cell(s.from), To: r.cell(s.to)}, true
}

// Steps goes through the run and yields the algorithm's own steps, each with its sentence.
// It leaves out the moments that lead up to one, such as finds and compressions.
func (r *Replay) Steps() iter.Seq2[model.Step, string] {
	return func(yield func(model.Step, string) bool) {
		for position := 1; position <= r.Len(); position++ {
			r.Seek(position)
			if r.structure.isMidStep() {
				continue
			}
			s, _ := r.LastStep()
			if !yield(s, r.Sentence()) {
				return
			}
		}
	}
}

// Recent returns the cells to which the last few steps led, the latest first.
func (r *Replay) Recent(most int) (cells []model.Cell) {
	for _, s := range slices.Backward(r.steps[max(0, r.position-most):r.position]) {
		cells = append(cells, r.cell(s.to))
	}
	return cells
}
