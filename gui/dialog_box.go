package gui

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

// dialogBox is the frame of all our dialogs: a title, the content, and buttons at the right.
// Fyne's own frame centres its buttons.
type dialogBox struct {
	popUp    *widget.PopUp
	buttons  *fyne.Container
	onEnter  *dialogButton // what Enter presses, unless another button has the keyboard
	onClosed []func()
}

func (d *dialogs) newBox(title string, content fyne.CanvasObject) *dialogBox {
	box := &dialogBox{buttons: container.NewHBox()}
	top := heading(title)
	top.SizeName, top.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	inset := theme.InnerPadding() // in line with the text of labels
	bottom := container.New(layout.NewCustomPaddedLayout(dialogMargin, inset, inset, inset), box.buttons)
	margins := layout.NewCustomPaddedLayout(dialogMargin, dialogMargin, dialogMargin, dialogMargin)
	box.popUp = widget.NewModalPopUp(container.New(margins, container.NewBorder(top, bottom, nil, nil, content)), d.parent.Canvas())
	return box
}

// setButtons takes the buttons from left to right: any others, the one that backs out, the one that goes on.
func (b *dialogBox) setButtons(onEnter *dialogButton, buttons ...fyne.CanvasObject) {
	b.onEnter = onEnter
	b.buttons.Add(layout.NewSpacer())
	for _, button := range buttons {
		size := button.MinSize().Max(fyne.NewSize(leastButtonWidth, buttonHeight))
		b.buttons.Add(container.NewGridWrap(size, button))
	}
}

// Resize asks for more room than the content needs.
func (b *dialogBox) Resize(size fyne.Size) { b.popUp.Resize(size) }

func (b *dialogBox) Show() {
	b.popUp.Show()
	b.popUp.Refresh() // wrapped text knows its height only once it has its width
}

func (b *dialogBox) Hide() {
	b.popUp.Hide()
	for _, closed := range slices.Backward(b.onClosed) {
		closed()
	}
	b.onClosed = nil
}

// SetOnClosed adds to what is done on closing, as it does in Fyne's dialogs.
func (b *dialogBox) SetOnClosed(closed func()) { b.onClosed = append(b.onClosed, closed) }
