//go:build !linux

package persistence

import "io"

// reserve leaves it to the write to find a full disk, as only Linux has a call to set space aside.
func reserve(io.Writer, int64) error { return nil }
