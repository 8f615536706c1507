//go:build !windows

package safefile

import "os"

// rename gives a draft its name, whoever has the old file open.
func rename(hidden, path string) error { return os.Rename(hidden, path) }
