package mazepage

import (
	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
)

// leftLayout puts the form above the list. Where both do not fit, the form's fields scroll, and its button stays in sight.
type leftLayout struct{ form *generateForm }

func (leftLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l leftLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const shortWindow = 300
	top, list, fields := objects[0].(*fyne.Container), objects[1], l.form.fields
	fields.SetMinSize(fyne.Size{})
	aroundFields := top.MinSize().Height - fields.MinSize().Height
	listHeight := list.MinSize().Height + 0.4*max(0, size.Height-shortWindow)
	room := size.Height - aroundFields - listHeight
	fields.SetMinSize(fyne.NewSize(0, min(fields.Content.MinSize().Height, room)))

	height := top.MinSize().Height
	top.Resize(fyne.NewSize(size.Width, height))
	for _, box := range []*fyne.Container{top, l.form.section.Root, l.form.section.Body} {
		kit.LayOutAgain(box)
	}
	list.Move(fyne.NewPos(0, height))
	list.Resize(fyne.NewSize(size.Width, size.Height-height))
}
