package gui

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"maze/persistence"
)

const appID = "app.mazeworkbench.maze"

// storageFolder is where Fyne keeps this app's preferences. Fyne tells that only after it has read them.
func storageFolder() string {
	config, _ := os.UserConfigDir()
	if runtime.GOOS == "darwin" {
		config = filepath.Join(filepath.Dir(config), "Preferences")
	}
	return filepath.Join(config, "fyne", appID)
}

// flushPreferences writes them once more, when the window has ended. Fyne saves only the first of some quick
// changes at once, and its own last save is sometimes dropped with its queue of events.
func flushPreferences(prefs fyne.Preferences, path string) (err error) {
	const fynesDelay = 150 * time.Millisecond // a save that it has put off must not cut into ours
	time.Sleep(fynesDelay)
	prefs.(interface{ ReadValues(func(map[string]any)) }).ReadValues(func(values map[string]any) {
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), savePreferences(path, values))
	})
	return err
}

func savePreferences(path string, values map[string]any) error {
	return persistence.Save(path, true, func(w io.Writer) error { return json.NewEncoder(w).Encode(values) })
}

// mendPreferences keeps only the texts in each list of the file, as Fyne panics on a list of mixed types.
func mendPreferences(path string) error {
	text, _ := os.ReadFile(path)
	var stored map[string]any
	if json.Unmarshal(text, &stored) != nil {
		return nil // Fyne starts afresh from what it cannot read
	}
	isNoText := func(item any) bool {
		_, isText := item.(string)
		return !isText
	}
	mended := map[string]any{}
	for key, value := range stored {
		list, _ := value.([]any)
		if slices.ContainsFunc(list, isNoText) {
			mended[key] = slices.DeleteFunc(list, isNoText)
		}
	}
	if len(mended) == 0 {
		return nil
	}
	maps.Copy(stored, mended)
	return savePreferences(path, stored)
}
