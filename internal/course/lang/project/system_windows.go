package project

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// QuietCommand opens no console window.
func QuietCommand(path string, args ...string) *exec.Cmd {
	command := exec.Command(path, args...)
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return command
}

// Shell runs the command that follows it.
var Shell = []string{"cmd.exe", "/c"}

// PlainPath gives the short name of a path that is not ASCII, where it has one. MinGW's linker cannot open the long one.
func PlainPath(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil || !notASCII.MatchString(path) {
		return path
	}
	short := make([]uint16, windows.MAX_PATH)
	size, err := windows.GetShortPathName(long, &short[0], windows.MAX_PATH)
	if err != nil || size >= windows.MAX_PATH {
		return path
	}
	return windows.UTF16ToString(short)
}
