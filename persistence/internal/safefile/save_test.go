package safefile

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// kindsOfDraft stand for the file systems: this one, one without nameless files, and one without links.
var kindsOfDraft = map[string]func(string) (draft, error){
	"usual":  newDraft,
	"hidden": func(folder string) (draft, error) { return newHiddenDraft(folder) },
	"no links": func(folder string) (draft, error) {
		d, err := newHiddenDraft(folder)
		if err == nil {
			d.link = func(string, string) error { return errors.ErrUnsupported }
		}
		return d, err
	},
}

type saver func(replace bool, write func(io.Writer) error) error

// withEachDraft runs a test with a path in an empty folder, and a way to save there.
func withEachDraft(t *testing.T, test func(t *testing.T, path string, save saver)) {
	for name, begin := range kindsOfDraft {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "maze_1.txt")
			test(t, path, func(replace bool, write func(io.Writer) error) error {
				return save(path, replace, write, begin)
			})
		})
	}
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func writing(text string, then error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, then)
	}
}

func mustHold(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	succeed(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		succeed(t, err)
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func mustBeAlone(t *testing.T, path, content string) {
	t.Helper()
	mustHold(t, filepath.Dir(path), map[string]string{filepath.Base(path): content})
}

func TestAFileIsReplacedOnlyIfAskedAndOnlyWhole(t *testing.T) {
	withEachDraft(t, func(t *testing.T, path string, save saver) {
		succeed(t, save(false, writing("old", nil)))
		if err := save(false, writing("new", nil)); !errors.Is(err, fs.ErrExist) {
			t.Errorf("replacing unasked: %v", err)
		}
		full := errors.New("disk full")
		if err := save(true, writing("new", full)); !errors.Is(err, full) {
			t.Errorf("a failed write: %v", err)
		}
		mustBeAlone(t, path, "old")
		succeed(t, save(true, writing("new", nil)))
		mustBeAlone(t, path, "new")
	})
}

func TestAFileThatAppearsDuringTheWriteIsKept(t *testing.T) {
	withEachDraft(t, func(t *testing.T, path string, save saver) {
		err := save(false, func(w io.Writer) error {
			return writing("ours", os.WriteFile(path, []byte("theirs"), 0o666))(w)
		})
		if !errors.Is(err, fs.ErrExist) || err.Error() != path+" exists" {
			t.Errorf("the error is %v", err)
		}
		mustBeAlone(t, path, "theirs")
	})
}

func TestAReadOnlyFileIsKept(t *testing.T) {
	withEachDraft(t, func(t *testing.T, path string, save saver) {
		succeed(t, save(false, writing("old", nil)))
		protectedMeanwhile := save(true, func(w io.Writer) error { return writing("new", os.Chmod(path, 0o444))(w) })
		protectedBefore := save(true, writing("new", errors.New("it should not come to writing")))
		for _, err := range []error{protectedMeanwhile, protectedBefore, Check(path, true)} {
			if !errors.Is(err, fs.ErrPermission) || err.Error() != "cannot write "+path+": it is read-only" {
				t.Errorf("the error is %v", err)
			}
		}
		mustBeAlone(t, path, "old")
	})
}

func TestModesAndLinksAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither")
	}
	modeOf := func(path string) fs.FileMode {
		info, err := os.Stat(path)
		succeed(t, err)
		return info.Mode()
	}
	withEachDraft(t, func(t *testing.T, path string, save saver) {
		other := filepath.Join(t.TempDir(), "other")
		succeed(t, os.WriteFile(other, nil, 0o666), save(false, writing("", nil)))
		if modeOf(path) != modeOf(other) {
			t.Errorf("a new file has mode %v, want %v", modeOf(path), modeOf(other))
		}
		succeed(t, os.Chmod(other, 0o640), os.Remove(path), os.Symlink(other, path), save(true, writing("new", nil)))
		if modeOf(other) != 0o640 {
			t.Errorf("the link's target has mode %v", modeOf(other))
		}
		mustBeAlone(t, other, "new")
	})
}

func TestAnErrorNamesTheFileAndNotItsDraft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "maze_1.txt")
	err := Save(path, false, writing("", nil))
	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
		t.Errorf("the error is %v", err)
	}
}

func age(t *testing.T, path string) {
	t.Helper()
	succeed(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
}

func TestOnlyTheDraftsOfDeadRunsAreRemoved(t *testing.T) {
	folder := t.TempDir()
	live, err := newHiddenDraft(folder)
	succeed(t, err)
	defer live.discard()
	age(t, live.file().Name())
	dead, justBegun := newDraftPath(folder), newDraftPath(folder)
	download := filepath.Join(folder, ".maze-film.part")
	succeed(t, os.WriteFile(dead, nil, 0o666), os.WriteFile(justBegun, nil, 0o666), os.WriteFile(download, nil, 0o666))
	age(t, dead)
	age(t, download)

	succeed(t, Save(filepath.Join(folder, "new"), false, writing("", nil)))
	mustHold(t, folder, map[string]string{
		"new":                             "",
		filepath.Base(live.file().Name()): "",
		filepath.Base(justBegun):          "",
		filepath.Base(download):           "",
	})
}

func TestAFolderIsSweptOnceForABatchAndAgainLater(t *testing.T) {
	folder := t.TempDir()
	path, dead := filepath.Join(folder, "new"), newDraftPath(folder)
	succeed(t, Save(path, true, writing("", nil)), os.WriteFile(dead, nil, 0o666))
	age(t, dead)
	succeed(t, Save(path, true, writing("", nil)))
	mustHold(t, folder, map[string]string{"new": "", filepath.Base(dead): ""})

	lastSweeps.Clear()
	succeed(t, Save(path, true, writing("", nil)))
	mustBeAlone(t, path, "")
}
