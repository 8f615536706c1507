package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit/mazeview"
)

// Inset leaves the usual margin around a panel's content.
func Inset(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(4, 4, 8, 8), content)
}

// FixedWidth keeps a panel from growing and shrinking with its text.
func FixedWidth(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(WidthLayout(width), content)
}

// WidthLayout is the layout of FixedWidth.
type WidthLayout float32

// MinSize implements fyne.Layout.
func (l WidthLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(l), objects[0].MinSize().Height)
}

// Layout implements fyne.Layout.
func (WidthLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Within is a layout that asks for no room. It gives its content all there is or, around the middle, at most a size.
type Within struct{ Most fyne.Size }

// MinSize implements fyne.Layout.
func (Within) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout implements fyne.Layout.
func (l Within) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	inner := size
	if !l.Most.IsZero() {
		inner = size.Min(l.Most)
	}
	objects[0].Resize(inner)
	objects[0].Move(fyne.NewPos((size.Width-inner.Width)/2, (size.Height-inner.Height)/2))
}

// Labelled is a line of a form.
func Labelled(width float32, label string, field fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, FixedWidth(width, widget.NewLabel(label)), nil, field)
}

// Tight stacks things from the top down with no gaps.
func Tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// Framed fills the room between a top and a bottom, with no gaps. Either may be nil, but not hidden.
func Framed(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(top, bottom, nil, nil, container.New(layout.NewCustomPaddedLayout(overGap(top), overGap(bottom), 0, 0), middle))
}

// Columns fills the room between a left and a right panel, with no gaps. Either may be nil.
func Columns(left, middle, right fyne.CanvasObject) *fyne.Container {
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

// OnBackdrop puts content on a colour, with corners of some radius.
func OnBackdrop(colour func() color.Color, radius float32, content fyne.CanvasObject) *fyne.Container {
	b := &backdrop{colour: colour, box: &canvas.Rectangle{FillColor: colour(), CornerRadius: radius}}
	b.ExtendBaseWidget(b)
	return container.NewStack(b, content)
}

// Outlined draws a frame in the primary colour around content.
func Outlined(content fyne.CanvasObject) *fyne.Container {
	b := &backdrop{colour: Themed(theme.ColorNamePrimary), box: &canvas.Rectangle{CornerRadius: 6, StrokeWidth: 1}}
	b.ExtendBaseWidget(b)
	b.Refresh()
	return container.NewStack(content, b)
}

// Themed is a colour that follows the theme.
func Themed(name fyne.ThemeColorName) func() color.Color {
	return func() color.Color { return theme.Color(name) }
}

func (b *backdrop) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.box) }

func (b *backdrop) MinSize() fyne.Size { return fyne.Size{} }

func (b *backdrop) Refresh() {
	if b.box.StrokeWidth > 0 {
		b.box.StrokeColor = b.colour()
	} else {
		b.box.FillColor = b.colour()
	}
	b.box.Refresh()
}

// SidePanel scrolls what is too tall for the window.
func SidePanel(width float32, content fyne.CanvasObject) *fyne.Container {
	return FixedWidth(width, container.NewVScroll(Inset(content)))
}

// LayOutAgain makes room for what was shown or hidden. Refresh would also redraw all that is inside.
func LayOutAgain(box *fyne.Container) { box.Layout.Layout(box.Objects, box.Size()) }

// CanvasColour is the colour around a maze.
func CanvasColour() color.Color { return mazeview.Palette().Background }

// LeftWidth is that of the panel at the left of a page.
const LeftWidth = 248
