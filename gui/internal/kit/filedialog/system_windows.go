package filedialog

import (
	"context"
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

const wmClose = 0x10

// longestPath is what Windows allows, in UTF-16 units. The libraries for these dialogs stop at 260.
const longestPath = 32768

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	enumThreadWindows = user32.NewProc("EnumThreadWindows")
	postMessage       = user32.NewProc("PostMessageW")
	sendMessage       = user32.NewProc("SendMessageW")

	comdlg32        = windows.NewLazySystemDLL("comdlg32.dll")
	getOpenFileName = comdlg32.NewProc("GetOpenFileNameW")
	getSaveFileName = comdlg32.NewProc("GetSaveFileNameW")
	lastDialogError = comdlg32.NewProc("CommDlgExtendedError")

	shell32         = windows.NewLazySystemDLL("shell32.dll")
	browseForFolder = shell32.NewProc("SHBrowseForFolderW")
	freeItem        = shell32.NewProc("ILFree")
	pathOfItem      = shell32.NewProc("SHGetPathFromIDListEx")

	selectFirstFolder = windows.NewCallback(func(window, message, _, folder uintptr) uintptr {
		const initialized, setSelection, isPath = 1, 0x467, 1
		if uint32(message) == initialized {
			_, _, _ = sendMessage.Call(window, setSelection, isPath, folder)
		}
		return 0
	})

	closeIfVisible = windows.NewCallback(func(window windows.HWND, _ uintptr) (goOn uintptr) {
		if windows.IsWindowVisible(window) {
			_, _, _ = postMessage.Call(uintptr(window), wmClose, 0, 0)
		}
		return 1
	})
)

// Available reports whether the system has file dialogs.
func Available() bool { return true }

// Ask shows a dialog, and closes it if the context ends.
func Ask(ctx context.Context, r Request) (string, error) {
	// A dialog belongs to one thread, on which the shell needs COM.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_ = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) // "already done" comes back as an error
	defer windows.CoUninitialize()

	thread := windows.GetCurrentThreadId()
	stop := context.AfterFunc(ctx, func() { _, _, _ = enumThreadWindows.Call(uintptr(thread), closeIfVisible, 0) })
	defer stop()
	if r.Kind == OpenFolder {
		return askFolder(r), nil
	}
	return askFile(r)
}

// openFileName is Windows's OPENFILENAMEW.
type openFileName struct {
	size          uint32
	owner, _      uintptr
	_, _          *uint16
	_, _          uint32
	file          *uint16
	fileLength    uint32
	_             *uint16
	_             uint32
	folder, title *uint16
	flags         uint32
	_, _          uint16
	_, _, _, _, _ uintptr
	_, _          uint32
}

func askFile(r Request) (string, error) {
	const askToReplace, keepWorkingFolder, pathMustExist, fileMustExist, explorerStyle = 0x2, 0x8, 0x800, 0x1000, 0x80000
	path := make([]uint16, longestPath)
	copy(path[:longestPath-1], windows.StringToUTF16(r.Name))
	question := openFileName{
		owner: r.Owner, file: &path[0], fileLength: longestPath, folder: windows.StringToUTF16Ptr(r.Folder), title: windows.StringToUTF16Ptr(r.Title),
		flags: keepWorkingFolder | pathMustExist | explorerStyle,
	}
	question.size = uint32(unsafe.Sizeof(question))
	show, more := getOpenFileName, uint32(fileMustExist)
	if r.Kind == SaveFile {
		show, more = getSaveFileName, askToReplace
	}
	question.flags |= more
	isChosen, _, _ := show.Call(uintptr(unsafe.Pointer(&question)))
	if uint32(isChosen) != 0 {
		return windows.UTF16ToString(path), nil
	}
	code, _, _ := lastDialogError.Call()
	if uint32(code) != 0 {
		return "", fmt.Errorf("the system's file dialog has failed with the code %#x", code)
	}
	return "", nil
}

// browseInfo is Windows's BROWSEINFOW.
type browseInfo struct {
	owner, _    uintptr
	_, title    *uint16
	flags       uint32
	callback    uintptr
	forCallback *uint16
	_           int32
}

func askFolder(r Request) string {
	const onlyOnDisk, withNameField, newStyle = 0x1, 0x10, 0x40
	question := browseInfo{
		owner: r.Owner, title: windows.StringToUTF16Ptr(r.Title), flags: onlyOnDisk | withNameField | newStyle,
		callback: selectFirstFolder, forCallback: windows.StringToUTF16Ptr(r.Folder),
	}
	item, _, _ := browseForFolder.Call(uintptr(unsafe.Pointer(&question)))
	if item == 0 {
		return ""
	}
	defer func() { _, _, _ = freeItem.Call(item) }()
	path := make([]uint16, longestPath)
	_, _, _ = pathOfItem.Call(item, uintptr(unsafe.Pointer(&path[0])), longestPath, 0) // if it fails, the path stays empty
	return windows.UTF16ToString(path)
}
