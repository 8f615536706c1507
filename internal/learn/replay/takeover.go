package replay

import (
	"slices"

	"maze/internal/render"
	"maze/model"
)

// Where an algorithm leaves a choice, someone may choose otherwise than the recorded run did. Their steps
// go through the same structure, so the pictures and the sentences are the lesson's.

// Clone returns the same run at its start, to be moved apart from this one.
func (r *Replay) Clone() *Replay {
	copied := *r
	copied.rewind()
	return &copied
}

// TakeOver drops the steps that are still to come. Do adds others, until Finish.
func (r *Replay) TakeOver() {
	r.steps = slices.Clone(r.steps[:r.position])
	r.events = slices.Clone(r.events[:r.position+1])
	r.history = nil
	r.isOpen = true
}

// IsTakenOver reports whether the run waits for someone's next step.
func (r *Replay) IsTakenOver() bool { return r.isOpen }

// Do takes a step in a run that was taken over. The step must be one that the algorithm could take.
func (r *Replay) Do(action model.Action, from, to model.Cell) {
	r.steps = append(r.steps, step{action, r.index(from), r.index(to)})
	r.events = append(r.events, false)
	r.Seek(len(r.steps))
}

// Finish ends a run that was taken over.
func (r *Replay) Finish() { r.isOpen = false }

// Ends returns a solver's entry and exit. It is nil for a generator.
func (r *Replay) Ends() *model.Ends { return r.ends }

// IsReached reports whether a cell is in the generator's maze, or has been in the solver's structure.
func (r *Replay) IsReached(c model.Cell) bool {
	if r.isGenerator() {
		return r.Level(c) != render.Untouched
	}
	return r.Level(c) != 0
}

// ParentOf returns the cell from which one was reached.
func (r *Replay) ParentOf(c model.Cell) model.Cell { return r.cell(r.parents[r.index(c)]) }

// HangFirstUnderSecond turns round the union that comes next, which would hang the second cell's root under
// the first's. The maze stays the same, but the finds and compressions that follow do not.
func (r *Replay) HangFirstUnderSecond() {
	old, position := r.sets().plan, r.position
	turnedRound := append(slices.Clone(old.turnedRound), old.moments[position].turn)
	r.followPlan(newSetPlan(old.numbering, old.turns, old.tricks, turnedRound...))
	r.rewind()
	r.Seek(position)
}
