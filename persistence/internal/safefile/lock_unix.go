//go:build unix

package safefile

import (
	"os"

	"golang.org/x/sys/unix"
)

// lock marks a draft as alive until unlock is called or the process ends. The lock is held through
// a second descriptor, so that it outlasts closing the file.
func lock(file *os.File) (unlock func()) {
	// Where the file system has no locks, removeUnlessLocked gets none either, and removes nothing.
	_ = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	second, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	return func() { _ = unix.Close(second) }
}

func removeUnlessLocked(path string) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil {
		os.Remove(path)
	}
}
