package safefile

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"maze/internal/disk"
)

func TestOurOwnReaderDoesNotBlockASave(t *testing.T) {
	withEachDraft(t, func(t *testing.T, path string, save saver) {
		succeed(t, save(false, writing("old", nil)))
		reader, err := disk.FS{}.Open(path)
		succeed(t, err)
		defer reader.Close()

		succeed(t, save(true, writing("new", nil)), save(true, writing("newer", nil)))
		read, err := io.ReadAll(reader)
		succeed(t, err, reader.Close())
		if string(read) != "old" {
			t.Errorf("the reader got %q", read)
		}
		mustHold(t, filepath.Dir(path), map[string]string{"maze_1.txt": "newer"})
	})
}

func TestALockedFileIsWaitedForAndThenNamed(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("only on Windows is an open file locked")
	}
	path := filepath.Join(t.TempDir(), "marks.xlsx")
	succeed(t, Save(path, false, writing("old", nil)))
	holder, err := os.Open(path)
	succeed(t, err)
	defer holder.Close()

	err = Save(path, true, writing("new", nil))
	if err == nil || !strings.Contains(err.Error(), path+": it is open in another program; close it") {
		t.Errorf("while it is locked: %v", err)
	}
	mustHold(t, filepath.Dir(path), map[string]string{"marks.xlsx": "old"})

	succeed(t, Save(path, true, func(w io.Writer) error {
		time.AfterFunc(300*time.Millisecond, func() { holder.Close() })
		return writing("new", nil)(w)
	}))
	mustHold(t, filepath.Dir(path), map[string]string{"marks.xlsx": "new"})
}
