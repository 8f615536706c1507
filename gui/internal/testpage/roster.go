package testpage

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/internal/course/roster"
	"maze/internal/words"
)

func (d *markDialogs) canReturnMarks() bool {
	return d.marking.Class != nil && d.marking.Class.IsComplete() && !d.marking.IsTesting()
}

// returnMarks says which file goes where, and in what order.
func (d *markDialogs) returnMarks() {
	class := d.marking.Class
	back := roster.ReturnOf(class.Class)
	content := container.NewVBox()
	for i, step := range back.Steps {
		number := kit.Heading(fmt.Sprint(i + 1))
		content.Add(container.NewBorder(nil, nil, number, nil, kit.Paragraph(words.Printable(step))))
	}
	for _, note := range back.Notes {
		warning := kit.Paragraph(words.Printable(note))
		warning.Importance = widget.WarningImportance
		content.Add(warning)
	}
	if !class.IsSaved() {
		content.Add(kit.Aside("The files do not show the newest marks yet. Save the reports first."))
	}
	choose := kit.NewButton("Choose the roster…", d.chooseRoster)
	show := kit.NewButton("Show the files", func() { d.OpenOutside(class.Folder) })
	if class.Roster.Text != "" {
		choose.Text = "Another roster…"
	}
	d.Dialogs.Inform("Return the marks", kit.FixedWidth(600, content), choose, show)
}

func (d *markDialogs) chooseRoster() {
	d.Dialogs.CloseAll()
	chooser := kit.Opener{Places: d.Places, Open: func(paths ...string) { d.useRoster(kit.Absolute(paths)[0], "") }}
	chooser.ChooseFile()
}

func (d *markDialogs) useRoster(path, column string) {
	if d.marking.Class == nil {
		return // it was closed while the dialog was open
	}
	d.marking.SetRoster(path, column, func(err error) {
		several, needsColumn := errors.AsType[*roster.ColumnError](err)
		switch {
		case needsColumn:
			d.chooseColumn(path, several.Columns)
		case err != nil:
			d.Dialogs.Inform("This roster cannot be used", kit.FixedWidth(520, kit.Paragraph(words.Printable(words.Sentence(err))+".")))
		default:
			d.wantsSteps = true
		}
	})
}

// showStepsWhenSaved follows a new roster, once the files have its marks.
func (d *markDialogs) showStepsWhenSaved() {
	class := d.marking.Class
	if d.wantsSteps && (class == nil || class.IsSaved()) {
		d.wantsSteps = false
		if class != nil && !d.Dialogs.IsOpen() {
			d.returnMarks()
		}
	}
}

func (d *markDialogs) chooseColumn(path string, columns []string) {
	choice := kit.NewSelect()
	choice.PlaceHolder = "Choose an assignment"
	for _, column := range columns {
		choice.Options = append(choice.Options, words.Printable(column))
	}
	box := d.Dialogs.NewBox("Which assignment takes the marks?", kit.FixedWidth(440, choice))
	d.Dialogs.SetActions(box, kit.NewButton("Fill it in", func() {
		if choice.SelectedIndex() >= 0 {
			box.Hide()
			d.useRoster(path, columns[choice.SelectedIndex()])
		}
	}))
	d.Dialogs.Show(box, choice)
}

// chooseStarter asks for the folder with the code that everybody was given.
func (d *markDialogs) chooseStarter(folder string) {
	if d.marking.Class != nil {
		d.marking.SetStarter(folder)
	}
}
