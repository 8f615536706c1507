// Package rescue gives unsaved work a folder, so that it outlives a crash or a signal.
//
// Each running window has a folder of its own, and holds a lock in it. The system drops the lock when
// the program ends in any way, so a folder whose lock can be taken has been left behind.
package rescue

import (
	"errors"
	"os"
	"path/filepath"

	"maze/internal/disk"

	"github.com/gofrs/flock"
)

const lockName = "lock"

// Place is where one kind of work is kept.
type Place struct {
	Parent string
	Main   string // the file that is written last, and so shows that a folder is whole
}

// Folder is one window's. It is not for use by two goroutines at once.
type Folder struct {
	Place
	Path string // "" while nothing is kept
	lock *flock.Flock
}

// Create makes the folder, unless it is there.
func (f *Folder) Create() error {
	if f.Path != "" {
		return nil
	}
	err := os.MkdirAll(f.Parent, 0o700)
	if err != nil {
		return err
	}
	path, err := os.MkdirTemp(f.Parent, "")
	if err != nil {
		return err
	}
	f.Path, f.lock = path, flock.New(filepath.Join(path, lockName))
	return f.lock.Lock()
}

// Remove lets go of what is kept.
func (f *Folder) Remove() error {
	if f.Path == "" {
		return nil
	}
	// The main file goes first, so that nobody is offered half a folder. Windows removes no file that is locked.
	_ = os.Remove(filepath.Join(f.Path, f.Main)) // RemoveAll reports it
	err := errors.Join(f.lock.Unlock(), os.RemoveAll(f.Path))
	f.Path = ""
	return err
}

// Close leaves what is kept for the next start.
func (f *Folder) Close() error {
	if f.Path == "" {
		return nil
	}
	f.Path = ""
	return f.lock.Unlock()
}

// LeftBehind returns the folders whose window has ended. Until they are closed, no other window finds them.
func (p Place) LeftBehind() (found []*Folder) {
	entries, _ := os.ReadDir(p.Parent) // without the folder, there are none
	for _, entry := range entries {
		path := filepath.Join(p.Parent, entry.Name())
		if !disk.Exists(filepath.Join(path, p.Main)) {
			continue // its window may be about to take the lock
		}
		folder := &Folder{Place: p, Path: path, lock: flock.New(filepath.Join(path, lockName))}
		isLeft, _ := folder.lock.TryLock()
		if isLeft {
			found = append(found, folder)
		}
	}
	return found
}
