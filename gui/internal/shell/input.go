package shell

import (
	"cmp"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
)

func (w *Window) listen() {
	w.frame.SetCloseIntercept(w.confirmClose)
	w.frame.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		var paths []string
		for _, uri := range dropped {
			paths = append(paths, uri.Path())
		}
		w.Drop(paths...)
	})
	w.frame.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		switch {
		case w.Env.Dialogs.IsOpen():
			w.Env.Dialogs.TypedKey(event.Name)
		case w.frame.Canvas().Focused() != nil:
			w.keyFromControl(event.Name)
		case w.hasView():
			w.view().TypedKey(event)
		default:
			w.typedKey(event.Name)
		}
	})
	w.frame.Canvas().SetOnTypedRune(func(char rune) {
		if w.current.TypedRune != nil && w.frame.Canvas().Overlays().Top() == nil {
			w.current.TypedRune(char)
		}
	})
}

// Drop hands files to the page on show or, if it takes none, to the first.
func (w *Window) Drop(paths ...string) {
	if w.current.Drop != nil {
		w.unlessClaimed(w.current.Drop)(paths...)
	} else {
		w.unlessClaimed(w.Pages[0].Drop)(paths...)
	}
}

func (w *Window) opener() *kit.Opener {
	opener := *cmp.Or(w.current.Opener, w.Pages[0].Opener)
	opener.Open = w.unlessClaimed(opener.Open)
	return &opener
}

// unlessClaimed wraps a way to open files, so that a page's own kind of file goes to that page.
func (w *Window) unlessClaimed(open func(paths ...string)) func(paths ...string) {
	return func(paths ...string) {
		for _, page := range w.Pages {
			if len(paths) == 1 && page.Claims != nil && page.Claims(paths[0]) {
				page.Recent.Open(paths[0])
				return
			}
		}
		open(paths...)
	}
}

func (w *Window) view() *mazeview.View { return w.onScreen().View() }
func (w *Window) hasView() bool        { return w.onScreen().View != nil && w.view() != nil }

func (w *Window) focusHome() {
	if w.onScreen().Focus == nil {
		w.frame.Canvas().Unfocus() // and so every key comes to the window
		return
	}
	w.onScreen().Focus()
}

// keyFromControl takes those keys that mean the same wherever the keyboard is.
func (w *Window) keyFromControl(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		w.focusHome()
	case fyne.KeyF1, fyne.KeyF5, fyne.KeyPageUp, fyne.KeyPageDown:
		w.typedKey(key)
	}
}

// typedKey takes the keys of the page's main part.
func (w *Window) typedKey(key fyne.KeyName) {
	if w.current.TypedKey != nil && w.current.TypedKey(key) {
		return
	}
	switch key {
	case fyne.KeyF1:
		w.showGuide()
	case fyne.KeyEscape:
		w.backOut()
	}
}

func (w *Window) backOut() bool {
	slowWork, _ := w.Env.Jobs.Progress()
	switch {
	case slowWork != "":
		w.cancel()
	case w.Env.Notices.Failure != "":
		w.Env.Notices.Dismiss()
	default:
		return false
	}
	return true
}

func (w *Window) cancel() {
	for _, page := range w.Pages {
		call(page.Cancel)
	}
	w.Env.Jobs.StopAll()
	w.Env.Notices.Say("Cancelled")
}
