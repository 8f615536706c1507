package gui

import (
	"errors"

	images "golang.design/x/clipboard"
)

// clipboard is the system's. Fyne reaches only its text.
type clipboard struct {
	setText func(string)
	setPNG  func([]byte) error // may be called on any goroutine
}

func copyPNG(png []byte) error {
	if images.Init() != nil || images.Write(images.FmtImage, png) == nil {
		return errors.New("the clipboard did not take the image; save it as a file instead")
	}
	return nil
}
