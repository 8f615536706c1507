package safefile

import (
	"errors"
	"io/fs"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// namelessDraft is in no folder until it is whole, so the system frees it however the run ends.
type namelessDraft struct {
	content *os.File // its Name is only for errors, and for the moment of replacing
	handle  string   // the path under /proc by which it can be linked
}

// newDraft makes a hidden draft only where there can be no nameless one.
func newDraft(folder string) (draft, error) {
	descriptor, err := unix.Open(folder, unix.O_TMPFILE|unix.O_WRONLY|unix.O_CLOEXEC, 0o666)
	if err != nil {
		return newHiddenDraft(folder)
	}
	d := namelessDraft{
		content: os.NewFile(uintptr(descriptor), newDraftPath(folder)),
		handle:  "/proc/self/fd/" + strconv.Itoa(descriptor),
	}
	if unix.Access(d.handle, unix.F_OK) != nil {
		d.discard()
		return newHiddenDraft(folder)
	}
	return d, nil
}

func (d namelessDraft) file() *os.File { return d.content }
func (d namelessDraft) discard()       { d.content.Close() }

func (d namelessDraft) publish(path string, replace bool) error {
	err := d.linkAs(path)
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	if !replace {
		return exists(path)
	}
	// Only a rename can replace a file, and it needs a name to start from.
	unlock := lock(d.content)
	defer unlock()
	hidden := d.content.Name()
	if err := d.linkAs(hidden); err != nil {
		return err
	}
	release := holdOpen(path)
	defer release()
	err = os.Rename(hidden, path)
	if err != nil {
		os.Remove(hidden)
	}
	return err
}

// holdOpen keeps a file that is about to be replaced. Freeing a large one takes a while, which the
// rename would wait for; release leaves that to another goroutine.
func holdOpen(path string) (release func()) {
	descriptor, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	return func() {
		go func() { _ = unix.Close(descriptor) }()
	}
}

func (d namelessDraft) linkAs(path string) error {
	err := unix.Linkat(unix.AT_FDCWD, d.handle, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
	if err != nil {
		return &os.LinkError{Op: "link", Old: d.content.Name(), New: path, Err: err}
	}
	return nil
}
