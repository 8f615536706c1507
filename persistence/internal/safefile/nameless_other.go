//go:build !linux

package safefile

// newDraft makes a hidden draft, as only Linux can give a name to a file that had none.
func newDraft(folder string) (draft, error) { return newHiddenDraft(folder) }
