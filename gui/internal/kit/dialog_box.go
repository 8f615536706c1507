package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	dialogMargin     = 10
	leastButtonWidth = 88
	buttonHeight     = 32
)

// DialogBox is the frame of all our dialogs: a title, the content, and buttons at the right.
// Fyne's own frame centres its buttons.
type DialogBox struct {
	popUp    *widget.PopUp
	buttons  *fyne.Container
	body     *container.Scroll
	onEnter  *Button // what Enter presses, unless another button has the keyboard
	onClosed []func()
}

// NewBox returns a dialog that has no buttons yet.
func (d *Dialogs) NewBox(title string, content fyne.CanvasObject) *DialogBox {
	box := &DialogBox{buttons: container.NewHBox(), body: container.NewVScroll(content)}
	top := Heading(title)
	top.SizeName, top.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	inset := theme.InnerPadding() // in line with the text of labels
	bottom := container.New(layout.NewCustomPaddedLayout(dialogMargin, inset, inset, inset), box.buttons)
	margins := layout.NewCustomPaddedLayout(dialogMargin, dialogMargin, dialogMargin, dialogMargin)
	body := container.New(bodyLayout{d.window.Canvas()}, box.body)
	box.popUp = widget.NewModalPopUp(container.New(margins, container.NewBorder(top, bottom, nil, nil, body)), d.window.Canvas())
	return box
}

// bodyLayout gives a dialog's content the height that it needs or, in a low window, lets it scroll.
type bodyLayout struct{ window fyne.Canvas }

func (l bodyLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const aroundBody = 128 // the title, the buttons and the margins
	needed := objects[0].(*container.Scroll).Content.MinSize()
	return fyne.NewSize(needed.Width, min(needed.Height, l.window.Size().Height-aroundBody))
}

func (bodyLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// typedKey presses the dialog's button, or scrolls its content.
func (b *DialogBox) typedKey(key fyne.KeyName) {
	const line = 40
	page := b.body.Size().Height - line
	steps := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}
	switch {
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		b.onEnter.Tapped(nil)
	case steps[key] != 0:
		b.body.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: steps[key]}})
	}
}

// setButtons takes the buttons from left to right: any others, the one that backs out, the one that goes on.
func (b *DialogBox) setButtons(onEnter *Button, buttons ...fyne.CanvasObject) {
	b.onEnter = onEnter
	b.buttons.Add(layout.NewSpacer())
	for _, button := range buttons {
		size := button.MinSize().Max(fyne.NewSize(leastButtonWidth, buttonHeight))
		b.buttons.Add(container.NewGridWrap(size, button))
	}
}

// Resize asks for more room than the content needs, as far as the window has it.
func (b *DialogBox) Resize(size fyne.Size) {
	b.popUp.Resize(size.Min(b.popUp.Canvas.Size().SubtractWidthHeight(20, 20)))
}

// Show opens the dialog.
func (b *DialogBox) Show() {
	b.popUp.Show()
	b.popUp.Refresh() // wrapped text knows its height only once it has its width
}

// Hide closes the dialog.
func (b *DialogBox) Hide() {
	b.popUp.Hide()
	for _, closed := range slices.Backward(b.onClosed) {
		closed()
	}
	b.onClosed = nil
}

// SetOnClosed adds to what is done on closing.
func (b *DialogBox) SetOnClosed(closed func()) { b.onClosed = append(b.onClosed, closed) }
