package persistence

import (
	"context"
	"errors"
	"io"

	"maze/model/progress"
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

// File is one of some files that belong together.
type File struct {
	Path  string
	Write func(context.Context, io.Writer) error
}

// SaveAll is Save for files that belong together, such as pages and their cover. All are written before any
// takes its place, so a failure leaves no new one beside an old other.
func SaveAll(ctx context.Context, replace bool, files ...File) error {
	if len(files) == 0 {
		return nil
	}
	share := 1 / float64(len(files))
	return Save(files[0].Path, replace, func(w io.Writer) error {
		if err := files[0].Write(progress.Part(ctx, 0, share), w); err != nil {
			return err
		}
		return SaveAll(progress.Part(ctx, share, 1), replace, files[1:]...)
	})
}
