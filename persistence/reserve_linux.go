package persistence

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// reserve sets disk space aside for a file about to be written, and fails only if there is too little.
func reserve(w io.Writer, size int64) error {
	const keepSize = 1 // FALLOC_FL_KEEP_SIZE
	if file, ok := w.(*os.File); ok {
		if err := syscall.Fallocate(int(file.Fd()), keepSize, 0, size); errors.Is(err, syscall.ENOSPC) {
			return &fs.PathError{Op: "write", Path: file.Name(), Err: err}
		}
	}
	return nil
}
