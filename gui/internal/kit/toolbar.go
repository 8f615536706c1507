package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Toolbar has tools at its two ends, and a caption between them. As it gets narrower, it first leaves out the
// caption and then the spare tools, which the menus must have too.
func Toolbar(needed, caption, spare fyne.CanvasObject) *fyne.Container {
	return container.New(toolbarLayout{}, needed, container.NewStack(caption), container.NewStack(spare))
}

type toolbarLayout struct{}

func (toolbarLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (toolbarLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastCaption = 70
	needed, caption, spare := objects[0], objects[1], objects[2]
	left, right := needed.MinSize().Width+theme.Padding(), size.Width-spare.MinSize().Width
	SetVisible(spare, left <= right)
	SetVisible(caption, left+leastCaption <= right)
	needed.Resize(fyne.NewSize(needed.MinSize().Width, size.Height))
	caption.Move(fyne.NewPos(left, 0))
	caption.Resize(fyne.NewSize(max(leastCaption, right-left), size.Height))
	spare.Move(fyne.NewPos(right, 0))
	spare.Resize(fyne.NewSize(spare.MinSize().Width, size.Height))
}
