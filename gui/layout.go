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

// columns lays out a left, a middle and a right panel above a bar, with no gaps between them.
type columns struct{}

func (columns) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, panel := range objects[:3] {
		size = fyne.NewSize(size.Width+panel.MinSize().Width, max(size.Height, panel.MinSize().Height))
	}
	return size.AddWidthHeight(0, objects[3].MinSize().Height)
}

func (columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := objects[0].MinSize().Width, size.Width-objects[2].MinSize().Width
	bottom := size.Height - objects[3].MinSize().Height
	for i, box := range [][4]float32{{0, 0, left, bottom}, {left, 0, right, bottom}, {right, 0, size.Width, bottom}, {0, bottom, size.Width, size.Height}} {
		objects[i].Move(fyne.NewPos(box[0], box[1]))
		objects[i].Resize(fyne.NewSize(box[2]-box[0], box[3]-box[1]))
	}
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
