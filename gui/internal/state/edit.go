package state

import (
	"context"
	"slices"
	"time"

	"maze/internal/grade"
	"maze/model"
)

// edit is the history of one maze. It outlives the maze's time on the canvas while it is unsaved
// or, for a maze that no file stands behind, while that is listed.
type edit struct {
	maze, saved  *model.Maze
	stamp        grade.Stamp // of the file that saved came from
	done, undone []stroke
	unsaved      bool
	building     bool // what the stroke in progress does to the walls that it meets
	begun        time.Time
}

// stroke is one click or drag. It holds whole cells, so that undoing restores a disputed wall too.
type stroke []change

type change struct {
	cell          model.Cell
	before, after model.Walls
}

// EditWall toggles a wall. If it continues a drag, it does to the wall what the drag's first did.
func (w *Workbench) EditWall(c model.Cell, side model.Walls, continues bool) {
	if w.Maze == nil || w.lanes[laneLoad].running != nil {
		return
	}
	w.leavePathFile()
	e := w.edits[w.Shown]
	if e == nil {
		e = &edit{maze: w.Maze, saved: w.Maze, stamp: w.stamp, begun: time.Now()}
		w.edits[w.Shown] = e
	}
	if continues = continues && len(e.done) > 0; !continues {
		e.building = w.Maze.At(c)&side == 0
	}
	m := w.Maze.Clone()
	m.SetWall(c, side, e.building)
	var changes stroke
	for _, cell := range []model.Cell{c, c.Next(side)} {
		if before := w.Maze.At(cell); before != m.At(cell) {
			changes = append(changes, change{cell, before, m.At(cell)})
		}
	}
	switch {
	case changes == nil:
		return
	case continues:
		e.done[len(e.done)-1] = append(e.done[len(e.done)-1], changes...)
	default:
		e.done = append(e.done, changes)
	}
	e.undone = nil
	w.edited(e, m)
}

// CanUndo reports whether the maze on show has a stroke to undo, and one to redo.
func (w *Workbench) CanUndo() (undo, redo bool) {
	e := w.edits[w.Shown]
	return e != nil && len(e.done) > 0, e != nil && len(e.undone) > 0
}

// Undo takes back the last click or drag.
func (w *Workbench) Undo() {
	if e := w.edits[w.Shown]; e != nil {
		w.reverse(e, &e.done, &e.undone)
	}
}

// Redo makes again what Undo took back.
func (w *Workbench) Redo() {
	if e := w.edits[w.Shown]; e != nil {
		w.reverse(e, &e.undone, &e.done)
	}
}

// reverse plays the last stroke of one history backward, and puts its opposite on the other.
func (w *Workbench) reverse(e *edit, from, to *[]stroke) {
	if len(*from) == 0 || w.lanes[laneLoad].running != nil {
		return
	}
	last, m := len(*from)-1, e.maze.Clone()
	var opposite stroke
	for _, c := range slices.Backward((*from)[last]) {
		m.Row(c.cell.Y)[c.cell.X] = c.before
		opposite = append(opposite, change{c.cell, c.after, c.before})
	}
	*from, *to = (*from)[:last], append(*to, opposite)
	w.leavePathFile()
	w.edited(e, m)
}

func (w *Workbench) edited(e *edit, m *model.Maze) {
	e.maze, e.unsaved, w.Maze, w.Notice = m, !m.Equal(e.saved), m, ""
	w.Chosen, w.Excerpts = noFinding, nil
	w.mazeChanged()
	w.enterMode()
	w.run(laneEdit, &job{label: "Checking", patient: m.Rows()*m.Cols() <= liveCells, work: func(ctx context.Context) (func(), error) {
		diagnosis, err := model.Check(ctx, m, nil)
		checked := loaded{Maze: m}
		checked.diagnose(diagnosis)
		return func() {
			w.findings, w.faults = checked.findings, checked.faults
			w.noteVerdict()
		}, err
	}})
	w.OnChange()
}

// Revert drops the edits of the maze on show.
func (w *Workbench) Revert() {
	if w.edits[w.Shown] != nil {
		delete(w.edits, w.Shown)
		w.Selected, w.Shown = w.Shown, ID{}
		w.buildRows()
		w.load(false)
		w.Say("Reverted")
	}
}

// IsEdited reports whether Revert has anything to drop.
func (w *Workbench) IsEdited() bool {
	e := w.edits[w.Shown]
	return e != nil && (e.unsaved || w.Shown.Path == "" && len(e.done) > 0)
}

// IsUnsaved reports whether a maze has edits that are in no file.
func (w *Workbench) IsUnsaved(id ID) bool { return w.edits[id] != nil && w.edits[id].unsaved }

// Unsaved lists the names of the mazes with such edits.
func (w *Workbench) Unsaved() (names []string) {
	for id := range w.edits {
		if w.IsUnsaved(id) {
			names = append(names, id.Name())
		}
	}
	slices.Sort(names)
	return names
}
