package state

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"maze/internal/grade"
	"maze/model"
	"maze/persistence"
)

// Writing is the content of a file, made ready on the workbench's goroutine and written on another.
type Writing func(ctx context.Context, w io.Writer) error

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (w *Workbench) save(name, folder string, work func(ctx context.Context) error, then func()) {
	if w.Saving() {
		w.Fail(errors.New("another file is still being saved; wait for it, or cancel it"))
		return
	}
	if w.Notice = ""; w.Batch != nil {
		w.stopWatchingFiles() // or Start would take our own files for a program's
	}
	w.run(laneSave, &job{label: "Saving " + name, work: func(ctx context.Context) (func(), error) {
		return func() {
			then()
			w.Say(fmt.Sprintf("Saved %s in %s", name, folder))
		}, work(ctx)
	}})
}

// Save writes a file, whole or not at all.
func (w *Workbench) Save(path string, replace bool, writing Writing) {
	w.saveThen(path, replace, writing, func() {})
}

func (w *Workbench) saveThen(path string, replace bool, writing Writing, then func()) {
	w.save(filepath.Base(path), filepath.Dir(path), func(ctx context.Context) error {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		return persistence.Save(path, replace, func(file io.Writer) error { return writing(ctx, file) })
	}, then)
}

// markSaved notes that one state of a maze is in a file. Edits made during the save stay unsaved.
func (w *Workbench) markSaved(id ID, m *model.Maze) {
	if e := w.edits[id]; e != nil {
		e.saved, e.unsaved = m, !e.maze.Equal(m)
	}
}

// SaveMaze writes the maze on show.
func (w *Workbench) SaveMaze(path string, replace bool, format persistence.Format) {
	id, m := w.Shown, w.Maze
	w.saveThen(path, replace, func(ctx context.Context, file io.Writer) error {
		return persistence.Write(ctx, file, format, persistence.Sheet{Maze: m}, persistence.Options{})
	}, func() {
		w.markSaved(id, m)
		// Edits saved under another name are that file's now, and no longer their source's.
		if w.edits[id] != nil && !w.IsUnsaved(id) && id.Path != "" && id.Path != path {
			if delete(w.edits, id); w.Shown == id {
				w.Shown = ID{}
				w.Select(ID{Path: path})
			}
		}
	})
}

// SaveAll writes a batch, with its edits, as maze_1.txt to maze_K.txt.
func (w *Workbench) SaveAll(batch persistence.Batch, folder string, replace bool) {
	mazes := w.Collection()
	mazes.ids = batchIDs(batch)
	w.save(batch.Names(persistence.Cells), folder, func(ctx context.Context) error {
		return batch.Save(ctx, folder, persistence.Cells, persistence.Options{}, replace, mazes.Sheet)
	}, func() {
		for _, id := range mazes.ids {
			if m := mazes.edited[id]; m != nil {
				w.markSaved(id, m)
			}
		}
	})
}

// PathFile returns the handout's name for the path on show, and its content. The path must not be nil.
func (w *Workbench) PathFile() (name string, writing Writing) {
	path := w.Path()
	return persistence.PathName(w.Shown.Name(), *w.Ends()), func(ctx context.Context, file io.Writer) error {
		return persistence.WritePath(ctx, file, path)
	}
}

// ReportFile returns the report as CSV.
func (w *Workbench) ReportFile() (Writing, error) {
	if w.results == nil {
		return nil, errors.New("the files are not all checked yet; wait a moment, or use View › Reload")
	}
	report := w.report()
	return func(_ context.Context, file io.Writer) error { return grade.WriteCSV(file, report) }, nil
}

// Sheet returns the maze on show with its ends, its path or the path file's, and its faults.
func (w *Workbench) Sheet() persistence.Sheet {
	sheet := persistence.Sheet{Maze: w.Maze, Ends: w.Ends(), Path: w.Path(), Faults: model.Diagnosis{Findings: w.findings, CutOff: w.faults.CutOff}}
	if w.steps != nil {
		sheet.Path = w.steps.path
	}
	if w.ShowsPathFile() {
		sheet.Faults.Findings = append(w.Findings(), w.findings...)
	}
	return sheet
}

// Collection is the mazes of the list as they are now, for work on another goroutine.
type Collection struct {
	ids    []ID
	edited map[ID]*model.Maze
	ends   *model.Ends
	size   [2]int // of the maze that ends were picked in
}

// Collection returns the batch, or else every maze of the opened files, or else the maze on show.
func (w *Workbench) Collection() Collection {
	c := Collection{edited: map[ID]*model.Maze{}, ends: w.Ends()}
	for id, e := range w.edits {
		c.edited[id] = e.maze
	}
	if c.ends != nil {
		c.size = [2]int{w.Maze.Rows(), w.Maze.Cols()}
	}
	if w.Batch != nil {
		c.ids = batchIDs(*w.Batch)
	}
	for _, file := range w.listing.Files {
		if file.Kind == persistence.KindMaze && w.isShown(file) {
			c.ids = append(c.ids, ID{Path: file.Path})
		}
	}
	if c.ids == nil {
		c.ids = []ID{w.Shown}
	}
	return c
}

// Len returns the number of mazes.
func (c Collection) Len() int { return len(c.ids) }

// Sheet returns the maze with a number from 1. The entry and exit that were picked apply to every
// maze of the same size that has none of its own.
func (c Collection) Sheet(ctx context.Context, number int) (sheet persistence.Sheet, err error) {
	switch id := c.ids[number-1]; {
	case c.edited[id] != nil:
		sheet = persistence.Sheet{Maze: c.edited[id], Caption: id.Name() + ", edited"}
	case id.Spec.Number > 0:
		sheet, err = persistence.Batch{Spec: id.Spec}.Sheet(ctx, id.Spec.Number)
	default:
		document, err := id.read(ctx)
		if err == nil {
			err = document.Err()
		}
		if err != nil {
			return sheet, fmt.Errorf("%s: %w", id.Name(), err)
		}
		sheet = document.Sheet()
		sheet.Caption = id.Name()
	}
	if err == nil && sheet.Ends == nil && c.size == [2]int{sheet.Maze.Rows(), sheet.Maze.Cols()} {
		sheet.Ends = c.ends
	}
	return sheet, err
}

// Preview runs a dialog's slow work, in place of the last such. Its errors are the dialog's to show.
func (w *Workbench) Preview(work func(ctx context.Context) (finish func())) {
	w.run(lanePreview, &job{work: func(ctx context.Context) (func(), error) { return work(ctx), nil }})
}
