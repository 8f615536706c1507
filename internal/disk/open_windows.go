package disk

import (
	"os"

	"golang.org/x/sys/windows"
)

// Open opens a file for reading, and does not keep it from being saved over meanwhile, as os.Open would.
func Open(path string) (*os.File, error) {
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, &os.PathError{Op: "open", Path: path, Err: err}
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, shareAll, nil, windows.OPEN_EXISTING, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return os.Open(path) // which opens a folder too, and words any error as usual
	}
	return os.NewFile(uintptr(handle), path), nil
}
