package persistence_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"maze/model"
	"maze/model/progress"
	"maze/persistence"
	"maze/persistence/internal/mazetest"
)

func TestABatchWritesNothingIfOneFileIsInTheWay(t *testing.T) {
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Backtracker, Rows: 3, Cols: 3}, Count: 5}
	for replace, want := range map[bool]error{false: fs.ErrExist, true: fs.ErrPermission} {
		folder := t.TempDir()
		last := filepath.Join(folder, "maze_5.txt")
		mazetest.Must(0, os.WriteFile(last, []byte("old"), 0o444))
		err := batch.Save(t.Context(), folder, persistence.Cells, persistence.Options{}, replace, batch.Sheet)
		left := mazetest.Must(os.ReadDir(folder))
		if !errors.Is(err, want) || len(left) != 1 || string(mazetest.Must(os.ReadFile(last))) != "old" {
			t.Errorf("with replace %v: %v, leaving %v", replace, err, left)
		}
	}
}

func TestACancelledBatchLeavesNoPartialFile(t *testing.T) {
	folder := t.TempDir()
	batch := persistence.Batch{Spec: model.Spec{Algorithm: model.Backtracker, Rows: 500, Cols: 500}, Count: 1}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := batch.Save(progress.With(ctx, func(fraction float64) {
		if fraction > 0.7 {
			cancel()
		}
	}), folder, persistence.Cells, persistence.Options{}, false, batch.Sheet)
	left := mazetest.Must(os.ReadDir(folder))
	if !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}
