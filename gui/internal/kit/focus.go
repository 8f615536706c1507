package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// windowCanvas returns that of the program's one window. Fyne knows a control's own only once that was painted.
func windowCanvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

// Focus gives a control the keyboard.
func Focus(control fyne.Focusable) { windowCanvas().Focus(control) }

// HandOn gives the window a key that the control in focus has no use for.
func HandOn(key fyne.KeyName) { windowCanvas().OnTypedKey()(&fyne.KeyEvent{Name: key}) }

// reveal scrolls a control into sight, which Fyne does not do when Tab leads to it.
func reveal(control fyne.CanvasObject) {
	layer := windowCanvas().Overlays().Top()
	if layer == nil {
		layer = windowCanvas().Content()
	}
	way := wayTo(control, layer)
	top := float32(0) // of the control, within each part on the way out
	for _, part := range way {
		scroll, isScroll := part.(*container.Scroll)
		if isScroll {
			top -= scroll.Content.Position().Y
			ScrollIntoSight(scroll, top, control.Size().Height)
			top -= scroll.Offset.Y
		}
		top += part.Position().Y
	}
}

// ScrollIntoSight scrolls no farther than it must to show a part of the content.
func ScrollIntoSight(scroll *container.Scroll, top, height float32) {
	margin := 2 * theme.Padding()
	offset := min(top-margin, max(scroll.Offset.Y, top+height+margin-scroll.Size().Height))
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, max(0, offset)))
}

// wayTo returns a control and all that it lies in, from the inside out. It is nil if it is not within an object.
func wayTo(control, within fyne.CanvasObject) []fyne.CanvasObject {
	if within == control {
		return []fyne.CanvasObject{control}
	}
	for _, part := range partsOf(within) {
		way := wayTo(control, part)
		if way != nil {
			return append(way, within)
		}
	}
	return nil
}

// partsOf returns what lies directly in an object that only holds others.
func partsOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{object.Content}
	case *widget.PopUp:
		return []fyne.CanvasObject{object.Content}
	}
	return nil
}

// focusRing is a frame in the colour of text. Fyne's own tint cannot be seen on a blue button.
type focusRing struct {
	isOn  bool
	frame *canvas.Rectangle
}

func newFocusRing() *focusRing {
	return &focusRing{frame: &canvas.Rectangle{StrokeWidth: 2, CornerRadius: 6}}
}

func (r *focusRing) around(inner fyne.WidgetRenderer) fyne.WidgetRenderer {
	r.follow()
	return ringedRenderer{inner, r}
}

func (r *focusRing) follow() {
	r.frame.StrokeColor = theme.Color(theme.ColorNameForeground)
}

type ringedRenderer struct {
	fyne.WidgetRenderer
	ring *focusRing
}

func (r ringedRenderer) Objects() []fyne.CanvasObject {
	if !r.ring.isOn {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clone(r.WidgetRenderer.Objects()), r.ring.frame)
}

func (r ringedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.frame.Resize(size)
}

func (r ringedRenderer) Refresh() {
	r.ring.follow()
	r.WidgetRenderer.Refresh()
}
