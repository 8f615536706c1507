//go:build !cgo

package gui

import "errors"

// Run says that this build has no window: Fyne needs cgo to draw one.
func Run(string, []byte, []string) error {
	return errors.New("this build has the commands but no window; see 'maze --help'")
}
