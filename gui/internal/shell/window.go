// Package shell is the window around the pages: tabs, menus, the status bar and the guide. It knows a
// page only by what its kit.Page says.
package shell

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
)

// Window shows one page at a time.
type Window struct {
	Env   *kit.Env
	Pages []*kit.Page

	current    *kit.Page
	fullScreen *kit.Page // shown in place of all else, or nil
	usualSize  fyne.Size // the window's before that

	frame   fyne.Window
	root    fyne.CanvasObject
	all     *fyne.Container // within the root
	prefs   preferences
	tabs    *tabBar
	failure *kit.Banner
	status  *statusBar
	menu    *menuBar
}

// New fills the system's window with pages, and shows the first.
func New(system kit.System, pages ...func(*kit.Env) *kit.Page) *Window {
	w := &Window{frame: system.Window, prefs: preferences{system.App.Preferences()}}
	system.App.Settings().SetTheme(w.prefs.theme())
	w.Env = kit.NewEnv(system, kit.Shell{
		Changed: w.changed, Show: w.show, FillScreen: w.fillScreen, TypedKey: w.typedKey, BackOut: w.backOut,
		Current:      func() *kit.Page { return w.current },
		ShowCell:     func(line string) { kit.SetText(w.status.cell, line) },
		RebuildMenus: func() { w.menu.rebuild() },
	}, w.focusHome)
	for _, newPage := range pages {
		w.Pages = append(w.Pages, newPage(w.Env))
	}
	w.current = w.Pages[0]
	w.layOut()
	w.listen()
	w.show(w.current)
	return w
}

func (w *Window) layOut() {
	w.failure = kit.NewBanner(failureColour, theme.NewErrorThemedResource(theme.ErrorIcon()), w.Env.Notices.Dismiss)
	w.status = newStatusBar(w.Env, w.cancel)
	w.tabs = newTabBar(w.Pages, w.show)
	w.menu = &menuBar{frame: w.frame, menus: w.menus}
	w.menu.rebuild()
	w.all = kit.Framed(kit.Tight(w.tabs.row, w.failure.Root), w.tabs.contents, w.status.root)
	w.root = container.New(&rootLayout{window: w}, w.all)
	w.frame.SetContent(w.root)
	w.frame.SetPadded(false)
	w.frame.Resize(w.prefs.windowSize())
	w.frame.SetMaster()
}

// rootLayout asks for the same room whatever a page shows, or Fyne would enlarge the window.
type rootLayout struct {
	window    *Window
	size      fyne.Size
	isWaiting bool
}

func (*rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return leastSize }

// Layout has the page refreshed soon, as a small window shows less.
func (l *rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	if size != l.size && !l.isWaiting {
		l.isWaiting = true
		l.window.Env.Post(func() {
			l.isWaiting = false
			l.window.changed()
		})
	}
	l.size = size
}

func failureColour() color.Color { return kit.Tint(mazeview.Palette().Fault) }

// call calls a function that a page may have left out.
func call(f func()) {
	if f != nil {
		f()
	}
}

func (w *Window) show(next *kit.Page) {
	w.fillScreen(nil)
	if next != w.current {
		call(w.current.Leave)
		call(next.Enter)
		w.current = next
		w.menu.rebuild()
	}
	kit.HideTips(w.frame.Canvas())
	w.tabs.show(next)
	w.Env.ShowCell("")
	w.changed()
	w.focusHome()
}

func (w *Window) fillScreen(page *kit.Page) {
	if page == w.fullScreen {
		return
	}
	w.fullScreen = page
	if page != nil {
		w.usualSize = w.frame.Canvas().Size()
		w.frame.SetMainMenu(nil)
		w.frame.SetContent(page.Content)
		w.frame.SetFullScreen(true)
	} else {
		w.frame.SetFullScreen(false)
		w.frame.SetContent(w.root)
		w.frame.SetMainMenu(w.menu.main)
		w.frame.Resize(w.usualSize) // Fyne would keep the screen's
	}
	w.changed()
	w.focusHome()
}

func (w *Window) onScreen() *kit.Page { return cmp.Or(w.fullScreen, w.current) }

func (w *Window) changed() {
	if w.current == nil { // the pages are still being made
		return
	}
	for _, page := range w.Pages {
		call(page.Update)
	}
	w.Env.Guard.During(w.refresh)
}

func (w *Window) refresh() {
	if w.frame.Title() != w.title() {
		w.frame.SetTitle(w.title())
	}
	call(w.onScreen().Refresh)
	if w.fullScreen == nil {
		wasShown := w.failure.Root.Visible()
		w.failure.Show(w.Env.Notices.Failure)
		if w.failure.Root.Visible() != wasShown {
			kit.LayOutAgain(w.all)
		}
		w.status.refresh()
		w.menu.refresh()
		kit.RefreshTips(w.frame.Canvas())
	}
}

func (w *Window) title() string {
	title := w.current.Title
	if title == nil {
		title = w.Pages[0].Title
	}
	if title() == "" {
		return kit.AppName
	}
	return title() + " – " + kit.AppName
}
