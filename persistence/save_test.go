package persistence

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"maze/model"
	"maze/model/progress"
)

func TestABatchWritesNothingIfOneFileIsInTheWay(t *testing.T) {
	batch := Batch{model.Spec{Algorithm: model.Backtracker, Rows: 3, Cols: 3}, 5}
	for replace, want := range map[bool]error{false: fs.ErrExist, true: fs.ErrPermission} {
		folder := t.TempDir()
		last := filepath.Join(folder, "maze_5.txt")
		must(0, os.WriteFile(last, []byte("old"), 0o444))
		err := batch.Save(t.Context(), folder, Cells, Options{}, replace, batch.Sheet)
		left := must(os.ReadDir(folder))
		if !errors.Is(err, want) || len(left) != 1 || string(must(os.ReadFile(last))) != "old" {
			t.Errorf("with replace %v: %v, leaving %v", replace, err, left)
		}
	}
}

func TestACancelledBatchLeavesNoPartialFile(t *testing.T) {
	folder := t.TempDir()
	batch := Batch{model.Spec{Algorithm: model.Backtracker, Rows: 500, Cols: 500}, 1}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := batch.Save(progress.With(ctx, func(fraction float64) {
		if fraction > 0.7 {
			cancel()
		}
	}), folder, Cells, Options{}, false, batch.Sheet)
	if left := must(os.ReadDir(folder)); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestEveryFormatReportsAFailedWrite(t *testing.T) {
	for _, format := range Formats() {
		if err := Write(t.Context(), fullDisk{}, format, Sheet{Maze: generate(3, 3, 1)}, Options{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: %v", format, err)
		}
	}
}
