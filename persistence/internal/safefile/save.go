// Package safefile writes a file whole or not at all. The content goes into a draft in the same
// folder, which takes the file's name only when it is complete.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// draft is a file that is still being written.
type draft interface {
	file() *os.File
	// publish gives the draft its name. Without replace, it fails with fs.ErrExist if that is taken.
	publish(path string, replace bool) error
	// discard frees whatever is left of the draft, published or not.
	discard()
}

// Save lets write fill the file at path. See Check for the files that it refuses.
func Save(path string, replace bool, write func(io.Writer) error) error {
	return save(path, replace, write, newDraft)
}

func save(path string, replace bool, write func(io.Writer) error, begin func(folder string) (draft, error)) error {
	old, err := inspect(path, replace)
	if err != nil {
		return err
	}
	if old != nil && !old.Mode().IsRegular() {
		return writeDevice(path, write)
	}
	target := path
	if old != nil {
		// A link stays a link, and its target is replaced.
		target, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	folder := filepath.Dir(target)
	removeLeftovers(folder)
	d, err := begin(folder)
	if err != nil {
		return withoutDraftName(err, path)
	}
	defer d.discard()
	if err := write(d.file()); err != nil {
		return withoutDraftName(err, path)
	}
	return withoutDraftName(finish(d, target, replace), path)
}

// finish looks at the target again, since much can happen during a long write.
func finish(d draft, target string, replace bool) error {
	if !replace {
		return d.publish(target, false)
	}
	old, err := inspect(target, true)
	if err != nil {
		return err
	}
	if old != nil {
		// Only where there is something to lose is it worth waiting for the disk.
		if err := d.file().Sync(); err != nil {
			return err
		}
		_ = d.file().Chmod(old.Mode()) // some file systems have no permissions
	}
	return d.publish(target, true)
}

// Check returns the error with which Save would refuse a path: it is a folder, it exists and is not to
// be replaced (fs.ErrExist), or it is read-only (fs.ErrPermission).
func Check(path string, replace bool) error {
	_, err := inspect(path, replace)
	return err
}

// inspect is Check, and also returns the file or device that is at path, if any.
func inspect(path string, replace bool) (fs.FileInfo, error) {
	const ownerMayWrite = 0o200
	if _, err := os.Lstat(path); err != nil {
		return nil, nil // if the folder is at fault, making the draft will say so
	}
	old, err := os.Stat(path)
	leadsNowhere := err != nil
	switch {
	case leadsNowhere && replace:
		return nil, nil
	case leadsNowhere:
		return nil, exists(path)
	case old.IsDir():
		return nil, fmt.Errorf("cannot write %s: it is a folder", path)
	case !old.Mode().IsRegular():
		return old, nil
	case !replace:
		return nil, exists(path)
	case old.Mode()&ownerMayWrite == 0:
		// The system would not object: renaming asks only for the folder's permission.
		return nil, refusal{fmt.Sprintf("cannot write %s: it is read-only", path), fs.ErrPermission}
	}
	return old, nil
}

// writeDevice serves /dev/stdout, pipes and the like, which must not be replaced.
func writeDevice(path string, write func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(device), device.Close())
}

// withoutDraftName words a draft's error for the file that was asked for.
func withoutDraftName(err error, path string) error {
	var cause error
	var onFile *fs.PathError
	var onLink *os.LinkError
	switch {
	case errors.As(err, &onFile) && isDraftName(filepath.Base(onFile.Path)):
		cause = onFile.Err
	case errors.As(err, &onLink) && isDraftName(filepath.Base(onLink.Old)):
		cause = onLink.Err
	default:
		return err
	}
	return fmt.Errorf("cannot write %s: %w", path, cause)
}

// refusal has its own words for one of io/fs's errors.
type refusal struct {
	message string
	kind    error
}

func (r refusal) Error() string { return r.message }
func (r refusal) Unwrap() error { return r.kind }

func exists(path string) error { return refusal{path + " exists", fs.ErrExist} }
