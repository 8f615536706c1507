package persistence

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"maze/model"
	"maze/model/progress"
)

func writing(text string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		must(io.WriteString(w, text))
		return then
	}
}

func TestAFailedSaveLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder, full := t.TempDir(), errors.New("disk full")
	path := filepath.Join(folder, "maze_1.txt")
	must(0, Save(path, false, writing("old", nil)))
	if err := Save(path, false, writing("new", nil)); !errors.Is(err, fs.ErrExist) {
		t.Errorf("replacing unasked: %v", err)
	}
	if err := Save(path, true, writing("new", full)); !errors.Is(err, full) {
		t.Errorf("a failed write: %v", err)
	}
	if got := string(must(os.ReadFile(path))); got != "old" || len(must(os.ReadDir(folder))) != 1 {
		t.Errorf("the file holds %q, in %v", got, must(os.ReadDir(folder)))
	}
}

func TestSaveKeepsModesAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither")
	}
	folder := t.TempDir()
	usual, saved, link := filepath.Join(folder, "usual"), filepath.Join(folder, "saved"), filepath.Join(folder, "link")
	must(0, errors.Join(os.WriteFile(usual, nil, 0o666), Save(saved, false, writing("", nil))))
	if got, want := must(os.Stat(saved)).Mode(), must(os.Stat(usual)).Mode(); got != want {
		t.Errorf("a new file has mode %v, want %v", got, want)
	}
	must(0, errors.Join(os.Chmod(saved, 0o640), os.Symlink(saved, link), Save(link, true, writing("new", nil))))
	if got := must(os.Stat(saved)); got.Mode() != 0o640 || got.Size() != 3 {
		t.Errorf("the link's target has mode %v and size %d", got.Mode(), got.Size())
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
