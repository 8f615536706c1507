//go:build cgo

package gui

import (
	"maze/gui/internal/state"

	"golang.org/x/sys/windows"
)

// alert shows a message without Fyne, to someone who has no terminal to read it in.
func alert(err error) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(state.Sentence(err)), windows.StringToUTF16Ptr(appName), windows.MB_ICONERROR)
}
