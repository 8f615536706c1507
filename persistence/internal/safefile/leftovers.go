package safefile

import (
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	// Listing a folder for each file would make a batch quadratic.
	sweepInterval = time.Minute
	// A draft is left alone for this long after a write, which covers the moment before it is locked.
	gracePeriod = 10 * time.Second
)

// lastSweeps holds the time at which each folder was last swept.
var lastSweeps sync.Map

// removeLeftovers removes the hidden drafts of runs that were killed. What it cannot remove is no
// reason to fail a save.
func removeLeftovers(folder string) {
	last, wasSwept := lastSweeps.Load(folder)
	if wasSwept && time.Since(last.(time.Time)) < sweepInterval {
		return
	}
	lastSweeps.Store(folder, time.Now())
	listing, err := os.Open(folder)
	if err != nil {
		return
	}
	defer listing.Close()
	names, _ := listing.Readdirnames(0)
	for _, name := range names {
		if isDraftName(name) {
			removeIfAbandoned(filepath.Join(folder, name))
		}
	}
}

func removeIfAbandoned(path string) {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	if time.Since(info.ModTime()) > gracePeriod {
		removeUnlessLocked(path)
	}
}
