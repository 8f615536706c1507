package persistence_test

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"maze/model"
	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func TestWhatCannotBeDoneIsAnError(t *testing.T) {
	ctx := t.Context()
	m := mazetest.Generate(3, 3, 1)
	junk, _ := mazetest.Read("junk", "")
	path, _ := mazetest.Read("0 0\n0 1\n", "")
	booklet := persistence.Booklet{Paper: persistence.A4, PerPage: 1}
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Kruskal, Rows: 3, Cols: 3}, Count: 1}
	var options persistence.Options
	noMaze := func(context.Context, int) (persistence.Sheet, error) { return persistence.Sheet{}, nil }
	errorOf := func(_ any, err error) error { return err }
	draw := func(faults model.Diagnosis) error {
		return persistence.Write(ctx, io.Discard, persistence.SVG, persistence.Sheet{Maze: m, Faults: faults}, options)
	}
	type misuse struct {
		err   error
		words string
	}
	misuses := []misuse{
		{new(persistence.Document).Err(), "no maze"},
		{errorOf((&persistence.Document{Maze: new(model.Maze)}).Check(ctx)), "at least 1 row"},
		{errorOf(path.CheckPath(ctx, nil)), "no maze"},
		{draw(model.Diagnosis{CutOff: make([]bool, 2)}), "another size"},
		{draw(model.Diagnosis{Findings: model.Findings{{Code: model.CodeLoop}}}), "no cells"},
		{booklet.Fits(1, 0, 0), "at least 1 row"},
		{booklet.Fits(1, -3, 3), "at least 1 row"},
		{booklet.Fits(1, 1<<30, 1<<30), "too large"},
		{booklet.Write(ctx, io.Discard, 0, batch.Sheet), "at least 1 maze"},
		{booklet.Write(ctx, io.Discard, 1, noMaze), "maze 1: there is no maze"},
		{booklet.Write(ctx, io.Discard, 1, nil), "Loader is nil"},
		{errorOf(booklet.FirstPage(ctx, -1, batch.Sheet)), "at least 1 maze"},
		{persistence.Booklet{}.Write(ctx, io.Discard, 1, batch.Sheet), "unknown paper"},
		{options.Fits(persistence.PNG, 0, 0), "at least 1 row"},
		{options.Fits(persistence.PDF, -2, 5), "at least 1 row"},
		{persistence.Batch{}.Save(ctx, t.TempDir(), persistence.PNG, options, false, batch.Sheet), "1 to 100,000"},
		{batch.Save(ctx, t.TempDir(), persistence.Cells, options, false, noMaze), "no maze"},
		{batch.Save(ctx, t.TempDir(), persistence.Cells, options, false, nil), "Loader is nil"},
		{persistence.Save(filepath.Join(t.TempDir(), "file"), false, nil), "is nil"},
	}
	for _, format := range persistence.Formats() {
		misuses = append(misuses,
			misuse{persistence.Write(ctx, io.Discard, format, junk.Sheet(), options), "no maze"},
			misuse{persistence.Write(ctx, io.Discard, format, persistence.Sheet{Maze: new(model.Maze)}, options), "at least 1 row"})
	}
	for i, test := range misuses {
		if test.err == nil || !strings.Contains(test.err.Error(), test.words) {
			t.Errorf("misuse %d gives %v, want %q", i, test.err, test.words)
		}
	}
}

func TestWhatHasNoErrorGivesNothing(t *testing.T) {
	sheet := persistence.Sheet{Maze: mazetest.Generate(3, 3, 1)}
	withoutMaze := persistence.Sheet{Path: model.Path{{}, {X: 1}}}
	for name, holds := range map[string]bool{
		"a thumbnail of no maze":   persistence.Options{}.Thumbnail(persistence.Sheet{}, 100) == nil,
		"a thumbnail of no pixels": persistence.Options{}.Thumbnail(sheet, -1) == nil,
		"a negative cell size":     persistence.Options{CellSize: -1}.Thumbnail(sheet, 100) == nil,
		"a puzzle of no maze":      withoutMaze.WithoutPath().Path == nil,
		"the ends of no maze":      persistence.ECS60Ends(nil) == model.Ends{},
		"a negative size":          persistence.Cells.Size(-1, 5) == 0,
		"the paths of no batch":    persistence.Batch{Count: -1}.Paths(".", persistence.Cells) == nil,
		"the names of no batch":    persistence.Batch{}.Names(persistence.Cells) == "",
	} {
		if !holds {
			t.Errorf("%s gives something", name)
		}
	}
}
