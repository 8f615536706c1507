package safefile

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestMain lets the test binary act as a program that stops in the middle of a save.
func TestMain(m *testing.M) {
	kind := os.Getenv("SAFEFILE_STALL")
	if kind == "" {
		os.Exit(m.Run())
	}
	_ = save("maze_1.txt", false, func(w io.Writer) error {
		_, _ = io.MultiWriter(w, os.Stdout).Write([]byte("half"))
		_, err := io.ReadAll(os.Stdin)
		return err
	}, kindsOfDraft[kind])
}

// stalledSave returns once another process is in the middle of a save, with the way to kill it.
func stalledSave(t *testing.T, folder, kind string) (kill func()) {
	self, err := os.Executable()
	succeed(t, err)
	child := exec.CommandContext(t.Context(), self)
	child.Dir = folder
	child.Env = append(os.Environ(), "SAFEFILE_STALL="+kind)
	_, inputErr := child.StdinPipe()
	output, outputErr := child.StdoutPipe()
	succeed(t, inputErr, outputErr, child.Start())
	_, err = output.Read(make([]byte, 1))
	succeed(t, err)
	return func() {
		succeed(t, child.Process.Kill())
		_ = child.Wait() // it can only say that the child was killed
	}
}

func TestAKilledSaveLeavesNoNamelessDraft(t *testing.T) {
	folder := t.TempDir()
	trial, err := newDraft(folder)
	succeed(t, err)
	trial.discard()
	if _, isHidden := trial.(*hiddenDraft); isHidden {
		t.Skip("this file system has no nameless files")
	}
	kill := stalledSave(t, folder, "usual")
	kill()
	mustHold(t, folder, nil)
}

func TestAHiddenDraftIsRemovedOnceItsRunIsKilled(t *testing.T) {
	folder := t.TempDir()
	kill := stalledSave(t, folder, "hidden")
	drafts, err := os.ReadDir(folder)
	succeed(t, err)
	hidden := filepath.Join(folder, drafts[0].Name())
	age(t, hidden)
	removeIfAbandoned(hidden)
	mustBeAlone(t, hidden, "half")

	kill()
	age(t, hidden)
	path := filepath.Join(folder, "new")
	succeed(t, Save(path, false, writing("whole", nil)))
	mustBeAlone(t, path, "whole")
}
