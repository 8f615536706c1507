package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// Reserve sets disk space aside for a file about to be written, and fails only if there is too little.
func Reserve(w io.Writer, size int64) error {
	file, isFile := w.(*os.File)
	if !isFile {
		return nil
	}
	err := unix.Fallocate(int(file.Fd()), unix.FALLOC_FL_KEEP_SIZE, 0, size)
	if errors.Is(err, unix.ENOSPC) {
		return &fs.PathError{Op: "write", Path: file.Name(), Err: err}
	}
	return nil
}
