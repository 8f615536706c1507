//go:build !linux

package safefile

import "io"

// Reserve leaves it to the write to find a full disk, as only Linux has a call to set space aside.
func Reserve(io.Writer, int64) error { return nil }
