package handover

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// programEndings are those of sources and of archives.
var programEndings = []string{".c", ".cpp", ".cc", ".cxx", ".h", ".hpp", ".java", ".py", ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}

// mostLookedAt bounds the look into a folder, which must not hold the window up.
const mostLookedAt = 300

// IsProgramFile reports, by its name alone, whether a file is for the Test page and cannot be a maze.
func IsProgramFile(path string) bool {
	return slices.Contains(programEndings, strings.ToLower(filepath.Ext(path)))
}

// HoldsPrograms reports whether there is such a file among the first in a folder and its subfolders.
func HoldsPrograms(folder string) bool {
	waiting, lookedAt := []string{folder}, 0
	for len(waiting) > 0 && lookedAt < mostLookedAt {
		parent := waiting[0]
		waiting = waiting[1:]
		for _, entry := range firstEntries(parent) {
			lookedAt++
			if entry.IsDir() {
				waiting = append(waiting, filepath.Join(parent, entry.Name()))
			} else if IsProgramFile(entry.Name()) {
				return true
			}
		}
	}
	return false
}

// firstEntries is empty for what is no folder, or cannot be read.
func firstEntries(folder string) []os.DirEntry {
	opened, err := os.Open(folder + string(filepath.Separator) + ".") // a pipe of that name is not opened
	if err != nil {
		return nil
	}
	defer opened.Close()
	entries, _ := opened.ReadDir(mostLookedAt / 3)
	return entries
}
