package printpage

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book/art"
	"maze/internal/masks"
)

// imageRow chooses the user's own image for the start or the finish.
type imageRow struct {
	root   *fyne.Container
	choose *kit.Button
	remove *kit.IconButton
	opener *kit.Opener
}

func newImageRow(env *kit.Env, state *printstate.Printing, end int, label string) *imageRow {
	lane := env.Jobs.NewLane()
	open := func(paths ...string) {
		lane.Replace("Reading the image", func(context.Context) (func(), error) {
			picture, err := masks.Open(paths[0])
			if err != nil {
				return nil, err
			}
			prepared := art.Prepare(picture)
			return func() { state.SetImage(end, prepared) }, nil
		})
	}
	r := &imageRow{opener: &kit.Opener{Places: env.Places, Title: "Choose an image", Verb: "Use it", Open: open}}
	r.choose = action("", theme.FileImageIcon(), r.opener.ChooseFile)
	r.remove = kit.NewIconButton(theme.DeleteIcon(), "Do without this image", "", func() { state.SetImage(end, nil) })
	r.root = kit.Labelled(printLabelWidth, label, container.NewBorder(nil, nil, nil, r.remove, r.choose))
	return r
}

func (r *imageRow) refresh(hasImage bool) {
	text := "Your own image…"
	if hasImage {
		text = "Another image…"
	}
	kit.SetButtonText(r.choose, text)
	kit.SetEnabled(r.remove, hasImage)
}
