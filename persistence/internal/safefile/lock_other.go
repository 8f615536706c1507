//go:build !unix

package safefile

import "os"

// On Windows, being open is a lock: such a file cannot be removed.

func lock(*os.File) (unlock func()) { return func() {} }

func removeUnlessLocked(path string) { os.Remove(path) }
