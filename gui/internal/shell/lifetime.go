package shell

import (
	"errors"
	"slices"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/jobs"
)

// Start tells the pages that the window is there, and which paths it was asked to open. Without any, it
// turns to the page on which it was left.
func (w *Window) Start(paths []string) {
	left := w.prefs.String(keyPage)
	for _, page := range w.Pages {
		isAnothers := func(path string) bool {
			return slices.ContainsFunc(w.Pages, func(other *kit.Page) bool { return other != page && other.Claims != nil && other.Claims(path) })
		}
		if page.Start != nil {
			page.Start(slices.DeleteFunc(slices.Clone(paths), isAnothers))
		}
		if page.Name == left && len(paths) == 0 {
			w.show(page)
		}
	}
}

// Remember stores how the window and its pages are now, for the next start.
func (w *Window) Remember() {
	w.prefs.SetString(keyPage, w.current.Name)
	for _, page := range w.Pages {
		call(page.Remember)
	}
}

func (w *Window) confirmClose() {
	w.Env.Dialogs.CloseAll() // the question is not asked above another, or above itself
	goOn := func() { w.askAndQuit(w.Pages) }
	isSaving := func(page *kit.Page) bool { return page.IsSaving != nil && page.IsSaving() }
	if w.Env.Writer.Busy() || slices.ContainsFunc(w.Pages, isSaving) {
		w.Env.Dialogs.Confirm("Close now?", "A file is still being saved.", "Close anyway", goOn)
		return
	}
	goOn()
}

// askAndQuit lets one page after another ask about its unsaved documents.
func (w *Window) askAndQuit(pages []*kit.Page) {
	for i, page := range pages {
		if page.BeforeClosing != nil {
			page.BeforeClosing(func() { w.askAndQuit(pages[i+1:]) })
			return
		}
	}
	w.fillScreen(nil)
	w.prefs.setWindowSize(w.frame.Canvas().Size())
	w.Remember()
	for _, page := range w.Pages {
		call(page.Quit)
	}
	w.frame.Close()
}

// Close stops all work and waits for it.
func (w *Window) Close() (err error) {
	w.Env.Jobs.StopAll()
	for _, page := range w.Pages {
		if page.Close != nil {
			err = errors.Join(err, page.Close())
		}
	}
	w.Env.Jobs.Wait(jobs.LastWait)
	return err
}
