package kit

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"maze/internal/words"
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

// RecentLinks is the first few of a list as buttons, for a page on which nothing is open.
type RecentLinks struct {
	Root   *fyne.Container
	recent *Recent
	shown  []string
}

// NewRecentLinks shows nothing until it is refreshed.
func NewRecentLinks(recent *Recent) *RecentLinks {
	return &RecentLinks{Root: container.NewHBox(), recent: recent}
}

// Refresh follows the list.
func (l *RecentLinks) Refresh() {
	const mostLinks, longestName = 3, 24
	paths := l.recent.Paths()
	paths = paths[:min(len(paths), mostLinks)]
	if slices.Equal(paths, l.shown) {
		return
	}
	l.shown, l.Root.Objects = paths, nil
	for _, path := range paths {
		name := []rune(words.Printable(filepath.Base(path)))
		if len(name) > longestName {
			name = append(name[:longestName-1], '…')
		}
		l.Root.Add(QuietButton(string(name), theme.HistoryIcon(), func() { l.recent.Open(path) }))
	}
}
