package session

import (
	"cmp"
	"maps"
	"slices"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/mazepage/library"
	"maze/internal/course/check"
	"maze/model"
)

// openMaze is a maze with the history of its edits.
type openMaze struct {
	*source
	draft     *draft.Draft  // nil if there is no maze
	verdict   check.Verdict // as it was last on the canvas
	shownEnds markers       // likewise
	list      int           // the list in which it was opened
	order     int
}

func (o *openMaze) current() *draft.Version {
	if o == nil || o.draft == nil {
		return nil
	}
	return o.draft.Current
}

func (o *openMaze) isUnsaved() bool { return o != nil && o.draft != nil && o.draft.IsUnsaved() }

func (o *openMaze) hasHistory() bool {
	return o != nil && o.draft != nil && (o.draft.CanUndo() || o.draft.CanRedo())
}

// shelf holds the maze on show, and those whose edits would be lost without it.
type shelf struct {
	mazes  map[library.ID]*openMaze
	opened int
}

// add puts a maze on the shelf without edits, in place of any other with its ID.
func (s *shelf) add(from *source, list int) *openMaze {
	s.opened++
	o := &openMaze{source: from, list: list, order: s.opened, verdict: check.Unchecked, shownEnds: from.ends}
	if from.version != nil {
		o.draft = draft.New(from.version)
	}
	s.mazes[from.id] = o
	return o
}

// tidy lets go of what can be had again. A saved file is read again, but a generated or pasted maze
// keeps its saved edits for as long as it is listed.
func (s *shelf) tidy(shown *openMaze, rows *library.List, list int) {
	maps.DeleteFunc(s.mazes, func(id library.ID, o *openMaze) bool {
		isListed := o.list == list && rows.RowOf(id) >= 0
		isOnlyHere := id.Pasted != nil || (id.IsGenerated() && o.hasHistory())
		isKept := o == shown || o.isUnsaved() || (isOnlyHere && isListed)
		return !isKept
	})
}

// notes tells the list what its report cannot know.
func (s *shelf) notes(list int) map[library.ID]library.Note {
	notes := map[library.ID]library.Note{}
	for id, o := range s.mazes {
		if !o.isUnsaved() && (id.IsFile() || o.list != list) {
			continue
		}
		note := library.Note{Verdict: o.verdict, Unsaved: o.isUnsaved(), Order: o.order}
		if o.version != nil {
			note.Detail = library.SizeOf(o.version.Base())
		}
		notes[id] = note
	}
	return notes
}

// Edited is a maze that differs from what its ID stands for.
type Edited struct {
	ID          library.ID
	Version     *draft.Version
	Entry, Exit *model.Cell // either may be nil
}

// edited lists the wanted mazes in a stable order.
func (s *shelf) edited(isWanted func(*openMaze) bool) []Edited {
	all := slices.SortedFunc(maps.Values(s.mazes), func(a, b *openMaze) int { return cmp.Compare(a.order, b.order) })
	var list []Edited
	for _, o := range all {
		if isWanted(o) {
			list = append(list, Edited{o.id, o.current(), o.shownEnds[Entry], o.shownEnds[Exit]})
		}
	}
	return list
}
