package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

const (
	// A virus scanner or a preview lets go of a file within this time; a spreadsheet does not.
	lockPatience = 2 * time.Second
	lockPause    = 50 * time.Millisecond
)

// rename gives a draft its name, and waits a little for a program that holds either file open.
func rename(hidden, path string) error {
	for range lockPatience / lockPause {
		err := os.Rename(hidden, path)
		if errors.Is(err, windows.ERROR_ACCESS_DENIED) {
			err = renameOverOpenFile(hidden, path)
		}
		if !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return err
		}
		time.Sleep(lockPause)
	}
	message := fmt.Sprintf("cannot write %s: it is open in another program; close it there and try again, or choose another name", path)
	return refusal{message, fs.ErrPermission}
}

// renameOverOpenFile moves the old file aside first. Windows does not rename over an open file,
// but moves one if its readers allow that, as disk.Open does.
func renameOverOpenFile(hidden, path string) error {
	// This is no draft's name, so if the run is killed between the steps, no sweep removes the old file.
	aside := hidden + ".old"
	err := os.Rename(path, aside)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	err = os.Rename(hidden, path)
	if err == nil {
		os.Remove(aside) // it goes when its last reader closes it
		return nil
	}
	if os.Rename(aside, path) != nil {
		return fmt.Errorf("cannot write %s: the old file is now %s, beside it", path, filepath.Base(aside))
	}
	return err
}
