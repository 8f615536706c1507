package jobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"maze/persistence"
)

// Writing is the content of a file, made ready on the window's goroutine and written on another.
type Writing func(ctx context.Context, w io.Writer) error

// Writer writes files in the background, one at a time, and each whole or not at all.
type Writer struct {
	// These tell whoever watches folders that a change is the window's own.
	OnStart, OnWritten func()

	lane    *Lane
	notices *Notices
}

// NewWriter returns a writer with a lane of its own.
func NewWriter(runner *Runner, notices *Notices) *Writer {
	return &Writer{OnStart: func() {}, OnWritten: func() {}, lane: runner.NewLane(), notices: notices}
}

// Busy reports whether a file is being written.
func (w *Writer) Busy() bool { return w.lane.Busy() }

// Run does work that writes files. then is called only if it succeeds.
func (w *Writer) Run(name string, work func(ctx context.Context) error, then func()) {
	if w.Busy() {
		w.notices.Fail(errors.New("another file is still being saved; wait for it, or cancel it"))
		return
	}
	w.OnStart()
	w.notices.Set("")
	finish := func() {
		w.OnWritten()
		then()
	}
	w.lane.Commit("Saving "+name, func(ctx context.Context) (func(), error) { return finish, work(ctx) })
}

// Save is Run for one file.
func (w *Writer) Save(path string, replace bool, writing Writing, then func()) {
	w.SaveAll(replace, []persistence.File{{Path: path, Write: writing}}, then)
}

// SaveAll is Run for files in one folder that belong together.
func (w *Writer) SaveAll(replace bool, files []persistence.File, then func()) {
	folder := filepath.Dir(files[0].Path)
	var names []string
	for _, file := range files {
		names = append(names, filepath.Base(file.Path))
	}
	work := func(ctx context.Context) error {
		err := os.MkdirAll(folder, 0o777)
		if err != nil {
			return err
		}
		return persistence.SaveAll(ctx, replace, files...)
	}
	w.Run(names[0], work, func() {
		then()
		w.notices.SayOfFile(fmt.Sprintf("Saved %s in %s", strings.Join(names, " and "), folder), files[0].Path)
	})
}
