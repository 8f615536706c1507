package testpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/suiteedit"
	"maze/internal/course/assignment"
	"maze/internal/words"
)

const checkWidth, pointsWidth, removeWidth = 128, 56, 30

// rubricForm is the suite's title, and a row for each line of its rubric.
type rubricForm struct {
	env    *kit.Env
	editor *suiteedit.Editor

	root   *fyne.Container
	scroll *container.Scroll
	box    *fyne.Container
	title  *control
	rows   []*rubricRow // they are kept, so that the keyboard stays where it is
	add    *kit.Button
	total  *widget.Label
}

type rubricRow struct {
	root                fyne.CanvasObject
	name, check, points *control
	remove              *kit.IconButton
}

func newRubricForm(env *kit.Env, editor *suiteedit.Editor) *rubricForm {
	f := &rubricForm{env: env, editor: editor, box: container.NewVBox(), total: kit.Heading("")}
	content := container.NewVBox()
	f.scroll = container.NewVScroll(kit.Inset(content))
	f.title = newControl(env, editor, suiteedit.Field{}, f.scroll)
	content.Add(kit.Labelled(48, "Title", f.title.object))
	content.Add(rubricColumns(kit.GroupHeading("LINE OF THE RUBRIC"), kit.GroupHeading("CHECK"), kit.GroupHeading("POINTS"), layout.NewSpacer()))
	content.Add(f.box)
	f.add = kit.QuietButton("Add a line", theme.ContentAddIcon(), f.addLine)
	f.root = kit.Framed(nil, f.scroll, kit.Inset(container.NewHBox(f.add, layout.NewSpacer(), f.total)))
	return f
}

func rubricColumns(name, check, points, remove fyne.CanvasObject) fyne.CanvasObject {
	right := container.NewHBox(kit.FixedWidth(checkWidth, check), kit.FixedWidth(pointsWidth, points), kit.FixedWidth(removeWidth, remove))
	return container.NewBorder(nil, nil, nil, right, name)
}

func (f *rubricForm) addLine() {
	before := len(f.box.Objects)
	f.editor.AddLine()
	if len(f.box.Objects) > before {
		name := f.rows[before].name.entry
		f.env.Window.Canvas().Focus(name)
		name.TypedShortcut(&fyne.ShortcutSelectAll{})
		f.scroll.ScrollToBottom()
	}
}

func (f *rubricForm) newRow(place int, line suiteedit.Line) *rubricRow {
	newCell := func(field suiteedit.Field) *control { return newControl(f.env, f.editor, field, f.scroll) }
	row := &rubricRow{name: newCell(line.Name), check: newCell(line.Check), points: newCell(line.Points)}
	row.remove = kit.NewIconButton(theme.DeleteIcon(), "Remove this line", "", func() {
		f.env.Window.Canvas().Focus(f.add) // as this row may go
		f.editor.Remove(assignment.RubricList, place)
	})
	row.root = rubricColumns(row.name.object, row.check.object, row.points.object, row.remove)
	return row
}

func (f *rubricForm) refresh() {
	lines, total := f.editor.Rubric()
	f.title.show(f.editor.Title())
	kit.SetText(f.total, "Total: "+words.Points(total))
	var shown []fyne.CanvasObject
	for place, line := range lines {
		if place == len(f.rows) {
			f.rows = append(f.rows, f.newRow(place, line))
		}
		row := f.rows[place]
		row.name.show(line.Name)
		row.check.show(line.Check)
		row.points.show(line.Points)
		kit.SetEnabled(row.remove, len(lines) > 1)
		shown = append(shown, row.root)
	}
	if len(shown) != len(f.box.Objects) {
		f.box.Objects = shown
		fitContent(f.scroll)
	}
}
