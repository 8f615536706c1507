package gui

import (
	"maze/gui/internal/mazeview"

	"fyne.io/fyne/v2"
)

// presentation is the Learn page's board, alone on the whole screen.
type presentation struct {
	board *board
	// What the window held before, and how large it was.
	pages fyne.CanvasObject
	size  fyne.Size
}

func (w *window) present() {
	if w.presentation != nil || !w.hasRun() {
		return
	}
	typedKey := func(key fyne.KeyName) {
		if key == fyne.KeyEscape {
			w.endPresentation()
			return
		}
		w.learn.timeline.typedKey(key)
	}
	w.presentation = &presentation{board: newBoard(w.bench.Session, true, typedKey), pages: w.Content(), size: w.Canvas().Size()}
	w.SetMainMenu(nil)
	w.SetContent(onBackdrop(canvasColour, 0, w.presentation.board.root))
	w.SetFullScreen(true)
	w.refresh()
	w.focusHome()
}

func (w *window) endPresentation() {
	if w.presentation == nil {
		return
	}
	ended := w.presentation
	w.presentation = nil
	w.SetFullScreen(false)
	w.SetContent(ended.pages)
	w.SetMainMenu(w.menu.main)
	w.Resize(ended.size) // Fyne would keep the screen's
	w.refresh()
	w.focusHome()
}

// mazeView returns the canvas on screen, or nil if there is none.
func (w *window) mazeView() *mazeview.View {
	if w.presentation != nil {
		return w.presentation.board.view()
	}
	return w.current.mazeView()
}

// focusHome gives the keyboard to the main part of what is on screen.
func (w *window) focusHome() {
	if w.presentation != nil {
		w.presentation.board.view().Focus()
		return
	}
	w.current.focus()
}
