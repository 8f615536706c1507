package tester

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"maze/internal/marks"
	"maze/persistence"
)

const (
	overridesName    = "overrides.json"
	overridesVersion = 1
)

// overrides is the file of marks that a grader has set. Unlike results, they cannot be made again.
type overrides struct {
	Version int                        `json:"version"`
	Marks   map[string]*marks.Override `json:"marks"`
}

// overrideKey stays the same when a student hands in again.
func overrideKey(student marks.Student) string { return cmp.Or(student.ID, student.Folder) }

func readOverrides(folder string) (overrides, error) {
	path := filepath.Join(folder, overridesName)
	all := overrides{Version: overridesVersion}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return all, nil
	}
	if err != nil {
		return all, err
	}
	err = json.Unmarshal(text, &all)
	if err != nil {
		return all, fmt.Errorf("%s cannot be read; mend it, or move it away: %w", path, err)
	}
	if all.Version != overridesVersion {
		return all, fmt.Errorf("%s is in format %d, which needs a newer version of this program", path, all.Version)
	}
	return all, nil
}

var changingOverrides sync.Mutex

// SetOverride stores a student's mark in the folder of a class's results, or takes it back with nil.
func SetOverride(folder string, student marks.Student, override *marks.Override) error {
	changingOverrides.Lock()
	defer changingOverrides.Unlock()
	all, err := readOverrides(folder)
	if err != nil {
		return err
	}
	if all.Marks == nil {
		all.Marks = map[string]*marks.Override{}
	}
	all.Marks[overrideKey(student)] = override
	if override == nil {
		delete(all.Marks, overrideKey(student))
	}
	return persistence.Save(filepath.Join(folder, overridesName), true, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(all)
	})
}
