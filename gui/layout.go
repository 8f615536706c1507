package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func inset(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(4, 4, 8, 8), content)
}

// fixedWidth keeps a panel from growing and shrinking with its text.
func fixedWidth(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(widthLayout(width), content)
}

type widthLayout float32

func (l widthLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(l), objects[0].MinSize().Height)
}

func (widthLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// labelled is a line of a form.
func labelled(width float32, label string, field fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, fixedWidth(width, widget.NewLabel(label)), nil, field)
}

// tight stacks things from the top down with no gaps.
func tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// framed fills the room between a top and a bottom, with no gaps. Either may be nil, but not hidden.
func framed(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(top, bottom, nil, nil, container.New(layout.NewCustomPaddedLayout(overGap(top), overGap(bottom), 0, 0), middle))
}

// columns fills the room between a left and a right panel, with no gaps. Either may be nil.
func columns(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, left, right, container.New(layout.NewCustomPaddedLayout(0, 0, overGap(left), overGap(right)), middle))
}

// overGap is the padding that covers the gap which Fyne leaves beside a border.
func overGap(border fyne.CanvasObject) float32 {
	if border == nil {
		return 0
	}
	return -theme.Padding()
}

// backdrop is a rectangle whose colour follows the theme.
type backdrop struct {
	widget.BaseWidget
	colour func() color.Color
	box    *canvas.Rectangle
}

func onBackdrop(colour func() color.Color, radius float32, content fyne.CanvasObject) *fyne.Container {
	b := &backdrop{colour: colour, box: &canvas.Rectangle{FillColor: colour(), CornerRadius: radius}}
	b.ExtendBaseWidget(b)
	return container.NewStack(b, content)
}

func themed(name fyne.ThemeColorName) func() color.Color {
	return func() color.Color { return theme.Color(name) }
}

func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	return backdropRenderer{widget.NewSimpleRenderer(b.box), b}
}

type backdropRenderer struct {
	fyne.WidgetRenderer
	*backdrop
}

func (r backdropRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r backdropRenderer) Refresh() {
	r.box.FillColor = r.colour()
	r.box.Refresh()
}

// thin lets a progress bar be lower than the text that it does not show.
type thin struct{}

func (thin) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 8) }

func (thin) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// sidePanel scrolls what is too tall for the window.
func sidePanel(width float32, content fyne.CanvasObject) *fyne.Container {
	return fixedWidth(width, container.NewVScroll(inset(content)))
}

// layOutAgain makes room for what was shown or hidden. Refresh would also redraw all that is inside.
func layOutAgain(box *fyne.Container) { box.Layout.Layout(box.Objects, box.Size()) }
