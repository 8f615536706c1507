//go:build cgo

package main

import (
	_ "embed"

	"maze/gui"
	_ "maze/internal/locale"
)

//go:embed Icon.png
var icon []byte

func openWindow(paths []string) error { return gui.Run(version, icon, paths) }
