//go:build cgo

package gui

import (
	"errors"
	"path/filepath"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
)

var (
	errNoDisplay = errors.New("there is no display for the window; 'maze --help' lists the commands that need none")
	errNoOpenGL  = errors.New("the window needs OpenGL 2.1, which this computer does not offer; " +
		"install its graphics driver or, in a virtual machine, turn on 3D acceleration. " +
		"The commands work without it: see 'maze --help'")
)

// Run opens the window on some files and folders, and returns when it is closed.
func Run(version string, icon []byte, paths []string) error {
	// On macOS, opening a window changes the working folder.
	for i, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			paths[i] = absolute
		}
	}
	nearby := nearbyFolders()
	startLog()
	debug.SetGCPercent(50) // a huge maze's garbage is huge too

	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: appName, Version: version, Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID(appID)
	program.SetIcon(fyne.NewStaticResource("Icon.png", icon))
	frame, ok := newFrame(program)
	if !ok {
		return errNoDisplay
	}
	w := newWindow(program, frame, version, fyne.Do)
	w.CenterOnScreen()
	if w.Show(); !exists(frame) {
		alert(errNoOpenGL)
		return errNoOpenGL
	}
	program.Lifecycle().SetOnStarted(func() { w.start(paths, nearby) })
	program.Run()
	return nil
}

// newFrame fails where there is no display, which Fyne shows by a panic.
func newFrame(program fyne.App) (frame fyne.Window, ok bool) {
	defer func() { ok = recover() == nil }()
	return program.NewWindow(appName), true
}

// exists reports whether the system has made the window. If it has not, Fyne only logs that and runs on.
func exists(frame fyne.Window) (made bool) {
	frame.(driver.NativeWindow).RunNative(func(context any) {
		made = context != driver.X11WindowContext{} && context != driver.WindowsWindowContext{} &&
			context != driver.MacWindowContext{} && context != driver.WaylandWindowContext{}
	})
	return made
}
