//go:build !cgo

package main

import "errors"

// Without cgo the gui package is left out whole, as Fyne's widgets do not even compile for macOS then.
func openWindow([]string) error {
	return errors.New("this build has the commands but no window; see 'maze --help'")
}
