//go:build cgo

package gui

import (
	"maze/internal/words"

	"golang.org/x/sys/windows"
)

// alert shows a message without Fyne, to someone who has no terminal to read it in.
func alert(err error) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(words.Sentence(err)), windows.StringToUTF16Ptr(appName), windows.MB_ICONERROR)
}
