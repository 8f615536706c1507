// Package filedialog shows the system's own file dialogs: those of Windows and macOS, and elsewhere
// those of the desktop's portal. A dialog only names a file; it neither makes nor empties it.
//
// Available and Ask wait for the system, so neither may be called on the window's goroutine.
// Ask returns "" and no error if the user cancels.
package filedialog

// Kind is what a dialog asks for.
type Kind int

// The kinds of dialog. SaveFile itself asks whether to replace a file that exists.
const (
	OpenFile Kind = iota
	OpenFolder
	SaveFile
)

// Request describes a dialog.
type Request struct {
	Kind   Kind
	Title  string
	Folder string  // where it starts
	Name   string  // what SaveFile suggests
	Owner  uintptr // the window that it stays above, as X11 or Windows knows it; or 0
}
