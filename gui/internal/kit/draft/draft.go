package draft

import "maze/model"

// Draft is the history of one maze's edits.
type Draft struct {
	Current    *Version // the maze as it is now; with no edits left, the original itself
	original   *Version
	saved      changes // the state that was last written to a file
	isInNoFile bool    // not even the original is known to be in one

	// A stroke is one click or drag. Each entry holds whole cells as they were on its other side, so
	// that undoing restores a disputed wall too.
	undo, redo []changes
	isBuilding bool // what the stroke in progress does to the walls or the ground that it meets
	inStroke   bool // it has changed something, and so has the last entry of undo
}

// New begins the history of a version that has no edits.
func New(original *Version) *Draft { return &Draft{original: original, Current: original} }

// Restore goes on with a version from an earlier run. It counts as unsaved, whatever its edits.
func Restore(kept *Version) (d *Draft, original *Version) {
	original = NewVersion(kept.base, nil)
	d = New(original)
	d.apply(kept.edits)
	d.isInNoFile = true
	return d, original
}

// Toggle builds or removes the wall on one side of a cell. If it continues a drag, it does to the
// wall what the drag's first did.
func (d *Draft) Toggle(c model.Cell, side model.Walls, continues bool) {
	if !continues {
		d.isBuilding = d.Current.At(c)&side == 0
		d.inStroke = false
	}
	d.apply(changes{walls: d.Current.view().WallChanges(c, side, d.isBuilding)})
}

// ToggleTile makes a floor tile a wall, or a wall tile floor. It continues a drag as Toggle does.
func (d *Draft) ToggleTile(c model.Cell, continues bool) {
	if !continues {
		d.isBuilding = d.Current.At(c) != model.Masked
		d.inStroke = false
	}
	edits := changes{walls: d.Current.view().TileChanges(c, d.isBuilding)}
	if len(edits.walls) > 0 {
		edits.costs = Costs{c: model.PlainCost} // a wall has no cost, and new floor is plain
	}
	d.apply(edits)
}

// Paint gives a cell a cost or, if it has that already, takes it away. It continues a drag as Toggle does.
func (d *Draft) Paint(c model.Cell, cost int, continues bool) error {
	if err := d.Current.base.CheckCanHaveCosts(); err != nil {
		return err
	}
	if !continues {
		d.isBuilding = d.Current.CostAt(c) != cost
		d.inStroke = false
	}
	if !d.isBuilding {
		cost = model.PlainCost
	}
	isCell := d.Current.At(c) != model.Masked
	if isCell && d.Current.CostAt(c) != cost {
		d.apply(changes{costs: Costs{c: cost}})
	}
	return nil
}

// BeginBuilding begins a drag that builds walls, where its first tile has to stay floor.
func (d *Draft) BeginBuilding() { d.isBuilding, d.inStroke = true, false }

// apply changes some cells, as part of the stroke in progress or else as a new one.
func (d *Draft) apply(edits changes) {
	if edits.isEmpty() {
		return
	}
	before := d.change(edits)
	if d.inStroke {
		last := len(d.undo) - 1
		d.undo[last] = before.then(d.undo[last]) // the state before the whole stroke counts
	} else {
		d.undo = append(d.undo, before)
	}
	d.redo, d.inStroke = nil, true
}

// change makes some edits, and returns those that would take them back.
func (d *Draft) change(edits changes) (opposite changes) {
	opposite = d.Current.stateOf(edits)
	d.Current = d.Current.with(edits)
	if d.Current.edits.isEmpty() {
		d.Current = d.original
	}
	return opposite
}

// CanUndo reports whether there is a stroke to take back.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is a stroke to make again.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last stroke.
func (d *Draft) Undo() { d.undo, d.redo = d.replay(d.undo, d.redo) }

// Redo makes again what Undo took back.
func (d *Draft) Redo() { d.redo, d.undo = d.replay(d.redo, d.undo) }

// replay makes the last edits of one history, and puts their opposite on the other.
func (d *Draft) replay(from, to []changes) (shorter, longer []changes) {
	if len(from) == 0 {
		return from, to
	}
	last := len(from) - 1
	d.inStroke = false
	return from[:last], append(to, d.change(from[last]))
}

// IsUnsaved reports whether the maze as it is now is in no file.
func (d *Draft) IsUnsaved() bool { return d.isInNoFile || !d.Current.edits.equal(d.saved) }

// Saved returns the state that was last saved, or else the original.
func (d *Draft) Saved() *Version { return newVersion(d.original.base, d.saved) }

// MarkSaved notes that one of the draft's versions is in a file. Edits made since stay unsaved.
func (d *Draft) MarkSaved(v *Version) {
	if v.base == d.original.base {
		d.saved, d.isInNoFile = v.edits, false
	}
}

// Rebase takes the saved state, as it was read back from its file, for the original. The history stays.
func (d *Draft) Rebase(reread *Version) {
	differences := d.Current.stateOf(d.saved.then(d.Current.edits))
	d.original, d.Current = reread, reread
	d.saved, d.isInNoFile = changes{}, false
	d.change(differences)
}
