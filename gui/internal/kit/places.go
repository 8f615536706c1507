package kit

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit/filedialog"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/jobs"
	"maze/internal/disk"
)

// KeySaveFolder is the preference for where the last file went.
const KeySaveFolder = "save.folder"

// Places knows which folder a dialog should start in, and what a typed path means.
type Places struct {
	dialogs *Dialogs
	prefs   fyne.Preferences
	notices *jobs.Notices
	mazes   *handover.Mazes
	System  *SystemDialogs // nil where there are none
}

// UsualFolder is where dialogs start: beside the open maze, where the last file went, in the working
// folder, or at home. It is never a place that the user cannot write to, or cannot see.
func (p *Places) UsualFolder() string {
	for _, folder := range []string{p.mazes.Shown().Folder, p.prefs.String(KeySaveFolder)} {
		if folder != "" && disk.IsWritable(folder) {
			return folder
		}
	}
	working, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	for _, folder := range []string{working, filepath.Join(home, "Documents")} {
		if filepath.IsAbs(folder) && !isHidden(folder) && disk.IsWritable(folder) {
			return folder
		}
	}
	return home
}

// Resolve reads a typed or pasted path, which may be in quotes, begin with ~, or be relative.
func (p *Places) Resolve(typed string) string { return resolveIn(p.UsualFolder(), typed) }

func resolveIn(folder, typed string) string {
	path := strings.Trim(typed, ` "'`)
	rest, hasTilde := strings.CutPrefix(path, "~")
	if hasTilde && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir()
		path = cmp.Or(home, "~") + rest
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	return filepath.Clean(path)
}

// Browse asks for a folder, starting from another.
func (p *Places) Browse(title, from string, chosen func(folder string)) {
	if p.HasSystemDialogs() {
		p.askSystem(filedialog.Request{Kind: filedialog.OpenFolder, Title: title, Folder: from}, chosen)
		return
	}
	p.showChooser(title, "Choose", from, wanted{folders: true}, chosen)
}

// isHidden is true for where desktops start a program from, and file managers do not show.
func isHidden(folder string) bool {
	for part := range strings.SplitSeq(strings.ToLower(filepath.ToSlash(folder)), "/") {
		if strings.HasPrefix(part, ".") || strings.HasSuffix(part, ".app") || part == "apptranslocation" || part == "appdata" || part == "system32" {
			return true
		}
	}
	return filepath.Dir(folder) == folder
}

// Absolute returns a copy of paths, each made absolute if it can be.
func Absolute(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		whole, err := filepath.Abs(path)
		if err == nil {
			paths[i] = whole
		}
	}
	return paths
}
