//go:build !windows

package disk

import "os"

// Open opens a file for reading, and does not keep it from being saved over meanwhile.
func Open(path string) (*os.File, error) { return os.Open(path) }
