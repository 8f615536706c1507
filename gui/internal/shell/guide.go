package shell

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
)

const guideWidth = 820

// guideShortcut is only shown in the menu. Fyne sends a plain key to the control that has the keyboard.
var guideShortcut = &desktop.CustomShortcut{KeyName: fyne.KeyF1}

// numberWords count the pages in the guide's title.
var numberWords = map[int]string{2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}

func (w *Window) showGuide() {
	dialogs := w.Env.Dialogs
	if dialogs.IsOpen() {
		return
	}
	rows := container.NewVBox()
	var instead []kit.Command
	for pair := range slices.Chunk(w.Pages, 2) {
		row := container.NewGridWithColumns(2)
		for _, page := range pair {
			row.Add(chapterCard(page))
			instead = append(instead, page.Guide.Try...)
		}
		rows.Add(row)
	}
	rows.Add(kit.Paragraph("Nothing to open yet? The File menu has examples. To learn what a small button does, point at it."))
	content := kit.FixedWidth(guideWidth, rows)
	var buttons []fyne.CanvasObject
	for _, c := range append(instead, kit.Command{Label: "Keys and mouse", Run: w.showKeys}) {
		buttons = append(buttons, kit.NewButton(c.Label, func() {
			dialogs.CloseAll()
			c.Run()
		}))
	}
	dialogs.Inform(cmp.Or(numberWords[len(w.Pages)], "Many")+" pages, one for each job", content, buttons...)
	content.Refresh() // wrapped text knows its height only once it has its width
}

func chapterCard(page *kit.Page) fyne.CanvasObject {
	title, keys := kit.Heading(page.Name), kit.Aside(kit.ShortcutText(kit.Primary(page.Key)))
	title.SizeName, title.Importance = theme.SizeNameSubHeadingText, widget.HighImportance
	keys.Wrapping = fyne.TextWrapOff
	purpose := kit.Heading(page.Guide.Purpose)
	purpose.Wrapping = fyne.TextWrapWord
	top := container.NewHBox(title, layout.NewSpacer(), container.NewCenter(keys))
	lines := container.New(layout.NewCustomPaddedVBoxLayout(-6), top, purpose)
	for i, step := range page.Guide.Steps {
		number := &widget.Label{Text: fmt.Sprint(i + 1), Importance: widget.LowImportance}
		lines.Add(kit.Columns(number, kit.Paragraph(step), nil))
	}
	return kit.OnBackdrop(kit.Themed(theme.ColorNameInputBackground), 8, kit.Inset(lines))
}
