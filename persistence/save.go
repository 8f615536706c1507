package persistence

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Save writes a file whole or not at all: write fills a hidden file beside it, which then takes its
// place. A file that exists keeps its permissions, and is replaced only if replace is true; otherwise
// the error wraps fs.ErrExist.
func Save(path string, replace bool, write func(io.Writer) error) error {
	err := save(path, replace, write)
	// The hidden file's name would only confuse.
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Op != "read" && filepath.Ext(failure.Path) == partExtension {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}

const partExtension = ".part"

func save(path string, replace bool, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case old.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", path)
	case !old.Mode().IsRegular():
		return writeDevice(path, write)
	case !replace:
		return existsError(path)
	default:
		// A link stays a link, and its target is replaced.
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	part, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".maze-"+rand.Text()[:10]+partExtension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(part.Name())
	if err = write(part); err == nil && old != nil {
		// Only where there is something to lose is it worth waiting for the disk.
		err = part.Sync()
		_ = part.Chmod(old.Mode()) // some file systems have no permissions
	}
	if closeErr := part.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(part.Name(), path)
}

// writeDevice serves /dev/stdout, pipes and the like, which must not be replaced.
func writeDevice(path string, write func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(device), device.Close())
}

type existsError string

func (e existsError) Error() string { return string(e) + " exists" }
func (e existsError) Unwrap() error { return fs.ErrExist }
