package printstate

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/kit/rescue"
	"maze/internal/book/mazebook"
	"maze/persistence"
)

// A keeper's folder has the book, and the path of the file that it was opened from.
const keptBook, keptOrigin = "book" + mazebook.Extension, "origin.txt"

// Keeper writes an unsaved book in the background whenever it changes, so that it outlives a crash.
type Keeper struct {
	folder *rescue.Folder
	runner *jobs.Runner // of its own, so that the window's Cancel does not reach it
	lane   *jobs.Lane
	kept   *Snapshot
	origin string
}

// NewKeeper returns a keeper whose folder will lie in parent. post is as for jobs.NewRunner.
func NewKeeper(parent string, post func(func()), failed func(error)) *Keeper {
	runner := jobs.NewRunner(post, func() {}, failed)
	return &Keeper{folder: &rescue.Folder{Place: rescue.Place{Parent: parent, Main: keptBook}}, runner: runner, lane: runner.NewLane()}
}

// Keep is told the unsaved book, or nil, after every change.
func (k *Keeper) Keep(unsaved *Snapshot, origin string) {
	if unsaved == k.kept && (unsaved == nil || origin == k.origin) {
		return
	}
	k.kept, k.origin = unsaved, origin
	k.lane.Queue("", func(context.Context) (func(), error) { return func() {}, k.write(unsaved, origin) })
}

func (k *Keeper) write(unsaved *Snapshot, origin string) error {
	if unsaved == nil {
		return k.folder.Remove()
	}
	err := k.folder.Create()
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(k.folder.Path, keptOrigin), []byte(origin), 0o600),
		persistence.SaveAll(context.Background(), true, persistence.File{Path: filepath.Join(k.folder.Path, keptBook), Write: unsaved.Write}))
}

// Busy reports whether the folder is behind.
func (k *Keeper) Busy() bool { return k.runner.Busy() }

// Close writes what is unsaved at the end, on the caller's goroutine.
func (k *Keeper) Close(unsaved *Snapshot, origin string) error {
	k.lane.Stop()
	k.runner.Wait(time.Minute)
	return errors.Join(k.write(unsaved, origin), k.folder.Close())
}

// Leftover is a book that an earlier run did not save.
type Leftover struct {
	Document mazebook.Document
	Origin   string
	folder   *rescue.Folder
}

// FindLeftover returns one, or nil. Any others wait for a later start, and one that cannot be read stays as
// it is. It may be called on any goroutine.
func (k *Keeper) FindLeftover(ctx context.Context) (found *Leftover, failures error) {
	for _, folder := range k.folder.LeftBehind() {
		if found == nil {
			d, err := mazebook.Open(ctx, filepath.Join(folder.Path, keptBook))
			origin, _ := os.ReadFile(filepath.Join(folder.Path, keptOrigin)) // without it, Save asks for a name
			if err == nil {
				found = &Leftover{d, string(origin), folder}
				continue
			}
			failures = errors.Join(failures, fmt.Errorf("the unsaved book in %s: %w", folder.Path, err))
		}
		failures = errors.Join(failures, folder.Close())
	}
	return found, failures
}

// Adopt makes a leftover's folder the keeper's own. The keeper must not have kept anything yet.
func (k *Keeper) Adopt(l *Leftover) { k.folder = l.folder }

// Leave lets a later start find the leftover again.
func (l *Leftover) Leave() error { return l.folder.Close() }
