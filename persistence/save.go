package persistence

import (
	"errors"
	"io"

	"maze/persistence/internal/safefile"
)

// Save writes a file whole or not at all: write fills a draft, which then takes the file's place.
//
// A file that exists, or appears meanwhile, is replaced only if replace is true; otherwise the error
// wraps fs.ErrExist. It keeps its permissions, and if it is read-only the error wraps fs.ErrPermission.
//
// On Linux the draft has no name, so even a run that is killed leaves nothing. Elsewhere it is a hidden
// file, which a later Save into the folder removes. On Windows, a file that another program holds open
// is tried for two seconds.
func Save(path string, replace bool, write func(io.Writer) error) error {
	if write == nil {
		return errors.New("there is nothing to save: the write function is nil")
	}
	return safefile.Save(path, replace, write)
}
