//go:build cgo

package gui

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
	images "golang.design/x/clipboard"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/filedialog"
	"maze/gui/internal/shell"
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
	paths, nearby := kit.Absolute(paths), nearbyFolders()
	startLog()
	debug.SetGCPercent(50) // a huge maze's garbage is huge too
	preferencesFile := filepath.Join(storageFolder(), "preferences.json")
	err := mendPreferences(preferencesFile)
	if err != nil {
		return err
	}

	app.SetMetadata(fyne.AppMetadata{ID: appID, Name: kit.AppName, Version: version, Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID(appID)
	program.SetIcon(fyne.NewStaticResource("Icon.png", icon))
	frame, ok := newFrame(program)
	if !ok {
		return errNoDisplay
	}
	var thread mainThread
	w := shell.New(kit.System{
		App: program, Window: frame, Version: version, Storage: storageFolder(), Cache: cacheFolder(), Nearby: nearby,
		Post: thread.post, OpenPath: func(path string) error { return openOutside(program, path) }, CopyPNG: copyPNG,
	}, pages...)
	frame.CenterOnScreen()
	frame.Show()
	if !exists(frame) {
		alert(errNoOpenGL)
		return errNoOpenGL
	}
	fitToScreen(frame)
	program.Lifecycle().SetOnStarted(func() { w.Start(paths) })
	useSystemDialogs(w.Env)
	quitOnHangUp(program)
	program.Run()
	thread.end()
	w.Remember() // also after a signal
	return errors.Join(w.Close(), flushPreferences(program.Preferences(), preferencesFile))
}

// mainThread runs functions where Fyne wants them. Once its loop has ended, Fyne would run them on
// the caller's goroutine, while the pages are being closed on another.
type mainThread struct {
	mutex    sync.Mutex
	hasEnded bool
}

func (t *mainThread) post(f func()) {
	fyne.Do(func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if !t.hasEnded {
			f()
		}
	})
}

func (t *mainThread) end() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.hasEnded = true
}

// useSystemDialogs gives the window the system's file dialogs, once it is known that there are some.
func useSystemDialogs(env *kit.Env) {
	var owner uintptr
	env.Window.(driver.NativeWindow).RunNative(func(native any) {
		x11, _ := native.(driver.X11WindowContext)
		windows, _ := native.(driver.WindowsWindowContext)
		owner = cmp.Or(x11.WindowHandle, windows.HWND)
	})
	ask := func(ctx context.Context, request filedialog.Request) (string, error) {
		request.Owner = owner
		return filedialog.Ask(ctx, request)
	}
	go func() {
		if filedialog.Available() {
			env.Post(func() { env.Places.System = &kit.SystemDialogs{Ask: ask, Post: env.Post} })
		}
	}()
}

// quitOnHangUp ends in good order when the terminal closes, as Fyne does for SIGINT and SIGTERM.
func quitOnHangUp(program fyne.App) {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		fyne.Do(program.Quit)
	}()
}

// newFrame fails where there is no display, which Fyne shows by a panic.
func newFrame(program fyne.App) (frame fyne.Window, ok bool) {
	defer func() { ok = recover() == nil }()
	return program.NewWindow(kit.AppName), true
}

// exists reports whether the system has made the window. If it has not, Fyne only logs that and runs on.
func exists(frame fyne.Window) (made bool) {
	frame.(driver.NativeWindow).RunNative(func(context any) {
		made = context != driver.X11WindowContext{} && context != driver.WindowsWindowContext{} &&
			context != driver.MacWindowContext{} && context != driver.WaylandWindowContext{}
	})
	return made
}

// openOutside hands a file or a folder to the desktop's program for it.
func openOutside(app fyne.App, path string) error {
	fromRoot := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/") // on Windows, a path begins with its drive
	return app.OpenURL(&url.URL{Scheme: "file", Path: fromRoot})
}

func copyPNG(png []byte) error {
	if images.Init() != nil || images.Write(images.FmtImage, png) == nil {
		return errors.New("the clipboard did not take the image; save it as a file instead")
	}
	return nil
}

// nearbyFolders returns the working folder and the one in which the user sees the program.
func nearbyFolders() (folders []string) {
	working, err := os.Getwd()
	if err == nil {
		folders = append(folders, working)
	}
	executable, err := os.Executable()
	if err == nil {
		executable, _, _ = strings.Cut(executable, ".app/Contents/MacOS/")
		folders = append(folders, filepath.Dir(executable))
	}
	return folders
}
