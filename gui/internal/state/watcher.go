package state

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A program's writes are let settle before the files are read, but not for ever.
const (
	settleTime  = 200 * time.Millisecond
	longestWait = 2 * time.Second
)

type watcher struct{ *fsnotify.Watcher }

// startWatcher reports whether it could make the watcher, to which folders are then added.
func (w *Workbench) startWatcher(near []string, changed func()) bool {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return false
	}
	own := &watcher{events}
	w.watcher = own
	go own.forward(near, func() {
		w.post(func() {
			if w.watcher == own {
				changed()
			}
		})
	})
	return true
}

// watchFiles watches every folder that was listed, and those above the roots, which may themselves
// be deleted and made again.
func (w *Workbench) watchFiles() {
	if w.watcher == nil {
		var near []string
		for _, root := range w.Roots {
			if near = append(near, root); !slices.Contains(w.listing.Folders, root) {
				near = append(near, filepath.Dir(root)) // a file's paths lie beside it
			}
		}
		if !w.startWatcher(near, w.Reload) {
			w.Notice = cannotWatch
			return
		}
	}
	watched, added := map[string]bool{}, false
	for _, folder := range w.watcher.WatchList() {
		watched[folder] = true
	}
	for _, folder := range w.listing.Folders {
		if watched[folder] {
			continue
		}
		if err := w.watcher.Add(folder); err == nil {
			added = true
		} else if exists(folder) {
			w.Notice = cannotWatch
		}
	}
	for _, root := range w.Roots {
		_ = w.watcher.Add(filepath.Dir(root)) // it need not be ours to read
	}
	if added { // what changed between listing and watching has raised no event
		w.Reload()
	}
}

const cannotWatch = "Not all folders can be watched; use View › Reload after a change"

// forward calls changed after each burst of changes at or below some paths, until the watcher closes.
func (w *watcher) forward(near []string, changed func()) {
	var settled, overdue <-chan time.Time
	for {
		select {
		case event, open := <-w.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || strings.HasPrefix(filepath.Base(event.Name), ".") ||
				!slices.ContainsFunc(near, func(path string) bool { return strings.HasPrefix(event.Name, path) }) {
				continue
			}
		case _, open := <-w.Errors: // events were lost, so anything may have changed
			if !open {
				return
			}
		case <-settled:
			settled, overdue = nil, nil
			changed()
			continue
		case <-overdue:
			overdue = nil
			changed()
			continue
		}
		if settled = time.After(settleTime); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

func (w *Workbench) stopWatchingFiles() {
	if w.watcher != nil {
		_ = w.watcher.Close() // nothing is lost if it fails
		w.watcher = nil
	}
}
