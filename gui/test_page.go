package gui

import (
	"maze/gui/internal/mazeview"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// testPage tests a student's program.
type testPage struct{ root fyne.CanvasObject }

func newTestPage() *testPage {
	return &testPage{container.NewCenter(widget.NewLabel("In a terminal, maze test runs a program and marks it."))}
}

func (p *testPage) content() fyne.CanvasObject { return p.root }
func (p *testPage) mazeView() *mazeview.View   { return nil }
func (p *testPage) focus()                     {}
func (p *testPage) refresh()                   {}
