package gui

func (w *window) confirmClose() {
	w.dialogs.closeAll() // the question is not asked above another, or above itself
	askAboutEdits := func() { w.saver.beforeClosing(w.quit) }
	if w.bench.Saver.Busy() || w.bench.Marking.IsSaving() {
		w.dialogs.confirm("Close now?", "A file is still being saved.", "Close anyway", askAboutEdits)
		return
	}
	askAboutEdits()
}

func (w *window) quit() {
	w.endPresentation()
	w.prefs.setWindowSize(w.Canvas().Size())
	w.maze.form.remember()
	w.print.remember()
	w.bench.AbandonEdits()
	w.Close()
}
