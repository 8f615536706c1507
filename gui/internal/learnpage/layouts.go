package learnpage

import (
	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
)

// learnLayout widens the panel on a large screen. It asks for less room than the Maze page, whatever
// it shows, so that turning to Learn never enlarges the window.
type learnLayout struct{}

func (learnLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(800, 340) }

func (learnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	panelWidth := float32(int(min(max(size.Width*0.22, kit.LeftWidth), 400)))
	place(objects[0], 0, 0, panelWidth, size.Height)
	place(objects[1], panelWidth, 0, size.Width-panelWidth, size.Height)
}

// panelLayout gives the pseudocode what the controls leave.
type panelLayout struct{}

func (panelLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const leastCodeHeight = 170
	return fyne.NewSize(0, objects[0].MinSize().Height+leastCodeHeight)
}

func (panelLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const gap = 8
	controls, code := objects[0], objects[1]
	place(controls, 0, 0, size.Width, 0) // wrapped text knows its height only once it has its width
	height := controls.MinSize().Height
	place(controls, 0, 0, size.Width, height)
	place(code, 0, height+gap, size.Width, size.Height-height-gap)
}

// sharedRow gives each of a row's buttons the width of its text, and an equal share of what is left.
type sharedRow struct{}

func (sharedRow) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		size = fyne.NewSize(size.Width+object.MinSize().Width, max(size.Height, object.MinSize().Height))
	}
	return size
}

func (r sharedRow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := (size.Width - r.MinSize(objects).Width) / float32(len(objects))
	left := float32(0)
	for _, object := range objects {
		width := object.MinSize().Width + spare
		place(object, left, 0, width, size.Height)
		left += width
	}
}

// place keeps to whole units, where a raster is not resampled.
func place(object fyne.CanvasObject, x, y, width, height float32) {
	whole := func(length float32) float32 { return float32(int(max(0, length))) }
	object.Move(fyne.NewPos(whole(x), whole(y)))
	object.Resize(fyne.NewSize(whole(width), whole(height)))
}
