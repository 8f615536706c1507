package session

import (
	"maze/gui/internal/kit/draft"
	"maze/gui/internal/mazepage/library"
	"maze/model"
)

// Editor changes the walls and the ground of the maze on show, and knows which mazes have edits.
type Editor struct {
	Brush Brush // SetBrush changes it

	loader          *loader
	route           *Route
	edited, changed func()
}

// change does nothing while something else is on its way, as the user would edit what is about to go.
func (e *Editor) change(edit func(*draft.Draft)) {
	before := e.loader.maze.current()
	if before == nil || e.loader.isLeaving() {
		return
	}
	edit(e.loader.maze.draft)
	if e.loader.maze.current() != before {
		e.edited()
	}
}

// Toggle builds or removes a wall. If it continues a drag, it does to the wall what the drag's first did.
func (e *Editor) Toggle(c model.Cell, side model.Walls, continues bool) {
	e.change(func(d *draft.Draft) { d.Toggle(c, side, continues) })
}

// ToggleTile is Toggle for a tile map. The tiles under the entry and the exit stay floor.
func (e *Editor) ToggleTile(c model.Cell, continues bool) {
	isAt := func(end *model.Cell) bool { return end != nil && *end == c }
	if !isAt(e.route.Entry()) && !isAt(e.route.Exit()) {
		e.change(func(d *draft.Draft) { d.ToggleTile(c, continues) })
		return
	}
	if !continues {
		e.change((*draft.Draft).BeginBuilding)
		e.loader.say("An end stands on that tile; move it in Pick first")
		e.changed()
	}
}

// Undo takes back the last click or drag.
func (e *Editor) Undo() { e.change((*draft.Draft).Undo) }

// Redo makes again what Undo took back.
func (e *Editor) Redo() { e.change((*draft.Draft).Redo) }

// CanUndo reports whether the maze on show has a click or drag to take back.
func (e *Editor) CanUndo() bool { return e.loader.maze.hasHistory() && e.loader.maze.draft.CanUndo() }

// CanRedo reports whether it has one to make again.
func (e *Editor) CanRedo() bool { return e.loader.maze.hasHistory() && e.loader.maze.draft.CanRedo() }

// IsUnsaved reports whether the maze on show has edits that are in no file.
func (e *Editor) IsUnsaved() bool { return e.loader.maze.isUnsaved() }

// IsEdited reports whether Revert has anything to drop.
func (e *Editor) IsEdited() bool { return e.loader.maze != nil && isEdited(e.loader.maze) }

func isEdited(o *openMaze) bool { return o.isUnsaved() || (!o.id.IsFile() && o.current() != o.version) }

// Revert drops the edits of the maze on show.
func (e *Editor) Revert() {
	if !e.IsEdited() || e.loader.isLeaving() {
		return
	}
	l := e.loader
	l.reopen(l.maze.source)
	l.say("Reverted")
	e.changed()
}

// Unsaved lists the mazes whose edits are in no file.
func (e *Editor) Unsaved() []Edited { return e.loader.shelf.edited((*openMaze).isUnsaved) }

// AllEdited lists the mazes that differ from their file, seed or text.
func (e *Editor) AllEdited() []Edited { return e.loader.shelf.edited(isEdited) }

// MarkSaved notes that one version of a maze is in a file. Edits made during the save stay unsaved.
func (e *Editor) MarkSaved(saved Edited, file library.ID) {
	l := e.loader
	o := l.shelf.mazes[saved.ID]
	if o.current() == nil {
		return
	}
	if !saved.ID.IsFile() || saved.ID == file {
		o.draft.MarkSaved(saved.Version)
		if l.isLoading() {
			l.askAgain() // the file may be being compared with the state before this save
		}
		return
	}
	// Edits saved under another name are that file's now, and no longer their source's.
	// Reading the source again during the save gives another version with the same walls.
	if o.isUnsaved() && (o.current() == saved.Version || o.current().Maze().Equal(saved.Version.Maze())) {
		wasShown := o == l.maze
		l.reopen(o.source)
		if wasShown {
			l.library.Select(file)
		}
	}
}

// Restore takes back edits that an earlier run kept, and shows the first of them.
func (e *Editor) Restore(mazes []Edited) {
	l := e.loader
	ids := make([]library.ID, len(mazes))
	for i, kept := range mazes {
		ids[i] = kept.ID
		if l.shelf.mazes[kept.ID].isUnsaved() {
			ids[i] = library.ID{Pasted: &library.Pasted{Name: kept.ID.Name()}}
		}
		history, original := draft.Restore(kept.Version)
		l.reopen(&source{id: ids[i], version: original, ends: markers{kept.Entry, kept.Exit}, reading: Reading{Chosen: l.library.Readings()[ids[i]]}}).draft = history
	}
	if len(ids) > 0 {
		l.library.Select(ids[0])
	}
}
