package kit

import (
	"path/filepath"
	"slices"
)

const mostRecent = 10

// Recent is the files and folders that a page has had open, the latest first.
type Recent struct {
	Env  *Env
	Key  string // of its preference
	Open func(path string)
}

// Paths returns the list.
func (r *Recent) Paths() []string { return r.Env.Prefs.StringList(r.Key) }

// Add puts paths at the top of the list.
func (r *Recent) Add(paths ...string) {
	var recent []string
	for _, path := range slices.Concat(Absolute(paths), r.Paths()) {
		path = filepath.FromSlash(path)
		if len(recent) < mostRecent && !slices.Contains(recent, path) {
			recent = append(recent, path)
		}
	}
	r.Env.Prefs.SetStringList(r.Key, recent)
	r.Env.RebuildMenus()
}
