package gui

import (
	"os"
	"path/filepath"
	"strings"
)

// nearbyFolders returns the working folder and the one in which the user sees the program.
func nearbyFolders() (folders []string) {
	if working, err := os.Getwd(); err == nil {
		folders = append(folders, working)
	}
	if executable, err := os.Executable(); err == nil {
		executable, _, _ = strings.Cut(executable, ".app/Contents/MacOS/")
		folders = append(folders, filepath.Dir(executable))
	}
	return folders
}

// usualFolder is where dialogs start: beside the open maze, where the last file went, in the working
// folder, or at home. It is never a place that the user cannot write to, or cannot see.
func (w *window) usualFolder() string {
	if folder := w.bench.Folder(); folder != "" && isWritable(folder) {
		return folder
	}
	if folder := w.prefs.String(keySaveFolder); folder != "" && isWritable(folder) {
		return folder
	}
	working, _ := os.Getwd()
	home, _ := os.UserHomeDir()
	for _, folder := range []string{working, filepath.Join(home, "Documents")} {
		if filepath.IsAbs(folder) && !isHidden(folder) && isWritable(folder) {
			return folder
		}
	}
	return home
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

// isWritable tries, since permissions alone do not show a read-only disk.
func isWritable(folder string) bool {
	probe, err := os.CreateTemp(folder, ".maze-")
	if err != nil {
		return false
	}
	_ = probe.Close() // it is empty
	return os.Remove(probe.Name()) == nil
}
