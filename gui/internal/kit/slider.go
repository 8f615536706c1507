package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// PointerSlider hands the keyboard back after a click or a drag, even one that moved nothing.
type PointerSlider struct {
	widget.Slider
	released func()
}

// NewPointerSlider returns a slider from 0 to most.
func NewPointerSlider(most, step float64, changed func(float64), released func()) *PointerSlider {
	s := &PointerSlider{released: released}
	s.Max, s.Step, s.OnChanged = most, step, changed
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *PointerSlider) Tapped(event *fyne.PointEvent) {
	s.Slider.Tapped(event)
	s.released()
}

// DragEnd implements fyne.Draggable.
func (s *PointerSlider) DragEnd() {
	s.Slider.DragEnd()
	s.released()
}

// TypedKey implements fyne.Focusable.
func (s *PointerSlider) TypedKey(event *fyne.KeyEvent) {
	s.Slider.TypedKey(event)
	HandOn(event.Name)
}

// ShowValue moves the slider without calling back.
func (s *PointerSlider) ShowValue(value, most float64) {
	if s.Value != value || s.Max != most {
		s.Value, s.Max = value, most
		s.Refresh()
	}
}
