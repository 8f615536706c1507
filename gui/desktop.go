package gui

import (
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
)

// openOutside hands a file or a folder to the desktop's program for it.
func openOutside(app fyne.App, path string) error {
	fromRoot := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/") // on Windows, a path begins with its drive
	return app.OpenURL(&url.URL{Scheme: "file", Path: fromRoot})
}
