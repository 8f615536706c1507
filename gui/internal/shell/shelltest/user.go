// Package shelltest lets a test use a whole window as a person does: by its menus, keys and labels.
package shelltest

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/shell"
)

// User drives a window under Fyne's test driver, with the test's goroutine as the main thread.
type User struct {
	fyne.Window
	Shell  *shell.Window
	Env    *kit.Env
	T      testing.TB
	Folder string   // where dialogs offer to save
	Opened []string // what was handed to the desktop's programs
	Closed bool
	IsBusy func() bool // for a page that has jobs of its own

	queue chan func()
	menu  *fyne.MainMenu // the last that the window had
}

// NewUser starts a window with some pages, and waits until it is at rest.
func NewUser(t testing.TB, app fyne.App, pages ...func(*kit.Env) *kit.Page) *User {
	u := &User{Window: app.NewWindow(kit.AppName), T: t, Folder: t.TempDir(), IsBusy: func() bool { return false }, queue: make(chan func(), 1000)}
	app.Preferences().SetString(kit.KeySaveFolder, u.Folder)
	storage := app.Preferences().StringWithFallback("test.storage", t.TempDir()) // the same at an app's next start
	app.Preferences().SetString("test.storage", storage)
	u.Shell = shell.New(kit.System{
		App: app, Window: u.Window, Version: "1.2.3", Storage: storage, Cache: t.TempDir(),
		Post:    func(f func()) { u.queue <- f },
		CopyPNG: func([]byte) error { return nil },
		OpenPath: func(path string) error {
			u.Opened = append(u.Opened, path)
			return nil
		},
	}, pages...)
	u.Env, u.menu = u.Shell.Env, u.MainMenu()
	u.SetOnClosed(func() { u.Closed = true })
	t.Cleanup(func() { u.Expect(u.Shell.Close() == nil) })
	u.Shell.Start(nil)
	u.Settle()
	return u
}

// Expect ends the test unless something holds.
func (u *User) Expect(holds bool, arguments ...any) {
	u.T.Helper()
	if !holds {
		u.T.Fatal(arguments...)
	}
}

// Until lets the window work until something holds.
func (u *User) Until(what string, holds func() bool) {
	u.T.Helper()
	for giveUp := time.After(time.Minute); !holds(); {
		select {
		case f := <-u.queue:
			f()
		case <-giveUp:
			u.T.Fatal("gave up waiting for ", what, " in\n", u.PageText())
		}
	}
}

// Settle lets all work end.
func (u *User) Settle() {
	u.T.Helper()
	u.Until("the work to end", func() bool { return !u.Env.Jobs.Busy() && !u.IsBusy() })
}

// Keys types keys where the keyboard is.
func (u *User) Keys(names ...fyne.KeyName) {
	for _, name := range names {
		if u.Canvas().Focused() == nil {
			u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		} else {
			u.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
		}
		u.Settle()
	}
}

// Tap taps a control, and lets the work end.
func (u *User) Tap(control fyne.Tappable) {
	test.Tap(control)
	u.Settle()
}

// Drag drags across the maze on screen.
func (u *User) Drag(view *mazeview.View, from, to fyne.Position) {
	view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	view.DragEnd()
}

// MenuItems lists the items of all menus and their submenus.
func (u *User) MenuItems() (items []*fyne.MenuItem) {
	u.menu = cmp.Or(u.MainMenu(), u.menu)
	for _, menu := range u.menu.Items {
		items = append(items, menu.Items...)
	}
	for i := 0; i < len(items); i++ {
		if items[i].ChildMenu != nil {
			items = append(items, items[i].ChildMenu.Items...)
		}
	}
	return items
}

// MenuItem returns the command with a label.
func (u *User) MenuItem(label string) *fyne.MenuItem {
	u.T.Helper()
	items := u.MenuItems()
	i := slices.IndexFunc(items, func(item *fyne.MenuItem) bool { return item.Label == label && item.Action != nil })
	u.Expect(i >= 0, "no menu has ", label)
	return items[i]
}

// Offers reports whether a menu has a command that can be given now.
func (u *User) Offers(label string) bool {
	return slices.ContainsFunc(u.MenuItems(), func(item *fyne.MenuItem) bool { return item.Label == label && !item.Disabled })
}

// Choose gives a command, and lets the work end.
func (u *User) Choose(label string) {
	u.MenuItem(label).Action()
	u.Settle()
}

// TurnTo shows a page, and does not wait for it.
func (u *User) TurnTo(name string) {
	u.Env.Show(u.Shell.Pages[slices.IndexFunc(u.Shell.Pages, func(page *kit.Page) bool { return page.Name == name })])
}

// Press presses a button of the topmost dialog.
func (u *User) Press(label string) {
	_, buttons := u.InDialog()
	u.Expect(buttons[label] != nil, "the dialog has no button ", label)
	u.Tap(buttons[label])
}

// Cancel presses the status bar's Cancel, without waiting for it to show.
func (u *User) Cancel() { test.Tap(ButtonIn(u.aroundPages(always), "Cancel")) }

// Files lists the user's folder.
func (u *User) Files() (names []string) {
	entries, _ := os.ReadDir(u.Folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Put writes a file in the user's folder, and returns its path.
func (u *User) Put(name, text string) string {
	path := filepath.Join(u.Folder, filepath.FromSlash(name))
	u.Expect(errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)) == nil)
	return path
}

// ContentOf reads a file.
func (u *User) ContentOf(path string) string {
	content, err := os.ReadFile(path)
	u.Expect(err == nil, err)
	return string(content)
}
