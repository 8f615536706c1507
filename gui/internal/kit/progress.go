package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// ProgressLine shows slow work, with a button that cancels it.
type ProgressLine struct {
	Root   fyne.CanvasObject
	label  *widget.Label
	bar    *widget.ProgressBar
	Cancel *Button
}

// NewProgressLine returns a line whose button calls cancel.
func NewProgressLine(cancel func()) *ProgressLine {
	p := &ProgressLine{label: widget.NewLabel(""), bar: widget.NewProgressBar(), Cancel: QuietButton("Cancel", nil, cancel)}
	p.bar.TextFormatter = func() string { return "" }
	p.Root = container.NewHBox(p.label, FixedWidth(160, container.New(layout.NewCustomPaddedLayout(11, 11, 0, 0), container.New(thin{}, p.bar))), p.Cancel)
	return p
}

// Show hides the line if there is no label.
func (p *ProgressLine) Show(label string, fraction float64) {
	SetVisible(p.Root, label != "")
	SetText(p.label, label)
	if p.bar.Value != fraction {
		p.bar.SetValue(fraction)
	}
}

// thin lets a progress bar be lower than the text that it does not show.
type thin struct{}

func (thin) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 8) }

func (thin) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
