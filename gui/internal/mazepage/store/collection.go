package store

import (
	"context"
	"fmt"

	"maze/gui/internal/kit/draft"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/mazepage/library"
	"maze/model"
	"maze/persistence"
)

// collection is the mazes of the list as they are now, for work on another goroutine.
type collection struct {
	ids      []library.ID
	edited   map[library.ID]*draft.Version
	readings library.Readings
	// The ends that are picked, or nil, and the maze that they were picked in.
	ends  *model.Ends
	shown *model.Maze
}

// List returns the batch, or else every maze of the opened files, or else the maze on show.
func (s *Store) List() handover.List {
	ids := s.library.Mazes()
	if ids == nil {
		ids = []library.ID{s.session.ID()}
	}
	name := func(number int) string { return ids[number-1].Title() }
	return handover.List{Len: len(ids), Name: name, Sheet: s.collect(ids).sheet}
}

func (s *Store) collect(ids []library.ID) collection {
	c := collection{ids: ids, edited: map[library.ID]*draft.Version{}, ends: s.session.Route.Ends()}
	c.readings = s.library.Readings()
	for _, maze := range s.session.Editor.AllEdited() {
		c.edited[maze.ID] = maze.Version
	}
	if c.ends != nil {
		c.shown = s.session.Maze().Base()
	}
	return c
}

// sheet returns the maze with a number from 1. The entry and exit that were picked apply to every
// maze of the same size that has none of its own.
func (c collection) sheet(ctx context.Context, number int) (persistence.Sheet, error) {
	sheet, err := c.load(ctx, c.ids[number-1])
	if err == nil && sheet.Ends == nil && c.endsFit(sheet.Maze) {
		sheet.Ends = c.ends
	}
	return sheet, err
}

func (c collection) endsFit(m *model.Maze) bool {
	return c.ends != nil && draft.SameSize(m, c.shown) && m.Contains(c.ends.Entry) && m.Contains(c.ends.Exit)
}

func (c collection) load(ctx context.Context, id library.ID) (persistence.Sheet, error) {
	if c.edited[id] != nil {
		return persistence.Sheet{Maze: c.edited[id].Maze(), Caption: id.Name() + ", edited"}, nil
	}
	if id.IsGenerated() {
		return persistence.Batch{Spec: id.Spec}.Sheet(ctx, id.Spec.Number)
	}
	document, err := id.Read(ctx, c.readings[id])
	if err == nil {
		err = document.Err()
	}
	if err != nil {
		return persistence.Sheet{}, fmt.Errorf("%s: %w", id.Name(), err)
	}
	sheet := document.Sheet()
	sheet.Caption = id.Name()
	return sheet, nil
}
