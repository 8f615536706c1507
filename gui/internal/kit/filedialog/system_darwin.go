//go:build cgo

package filedialog

import (
	"context"
	"errors"
	"net/url"

	"github.com/sqweek/dialog"
)

// Available reports whether the system has file dialogs.
func Available() bool { return true }

// Ask shows a dialog. The library hands it to the main thread, where it is modal, so only the user ends it.
func Ask(_ context.Context, r Request) (path string, err error) {
	folder := (&url.URL{Scheme: "file", Path: r.Folder}).String() // the library reads the folder as a URL
	switch r.Kind {
	case OpenFile:
		path, err = dialog.File().Title(r.Title).SetStartDir(folder).Load()
	case OpenFolder:
		path, err = dialog.Directory().Title(r.Title).SetStartDir(folder).Browse()
	case SaveFile:
		path, err = dialog.File().Title(r.Title).SetStartDir(folder).SetStartFile(r.Name).Save()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
