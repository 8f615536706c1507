package testpage

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/internal/words"
)

// studentBar stands above the result of one of a class's students.
type studentBar struct {
	asking *markDialogs

	root                       fyne.CanvasObject
	name, look                 *widget.Label
	previous, next             *kit.IconButton
	toLook, override, takeBack *kit.Button
}

func newStudentBar(asking *markDialogs, focusPage func()) *studentBar {
	state := asking.marking
	b := &studentBar{asking: asking, name: kit.OneLine(), look: kit.Paragraph("")}
	b.name.TextStyle.Bold, b.look.Importance = true, widget.WarningImportance
	move := func(step int) func() {
		return func() {
			state.Class.OpenRow(state.Class.Neighbour(step))
			focusPage()
		}
	}
	back := kit.NewButtonWithIcon("Class", theme.NavigateBackIcon(), func() { state.Class.ShowGrid() })
	b.previous = kit.NewIconButton(theme.MoveUpIcon(), "Previous student", "Page Up", move(-1))
	b.next = kit.NewIconButton(theme.MoveDownIcon(), "Next student", "Page Down", move(1))
	b.toLook = kit.NewButtonWithIcon("", theme.VisibilityIcon(), asking.openNextToLookAt)
	b.override = kit.NewButtonWithIcon("Override mark…", theme.DocumentCreateIcon(), asking.override)
	b.takeBack = kit.NewButton("Take back", asking.takeOverrideBack)
	left, right := container.NewHBox(back, b.previous, b.next), container.NewHBox(b.takeBack, b.override, b.toLook)
	b.root = kit.Tight(kit.Inset(container.NewBorder(nil, nil, left, right, b.name)), b.look, widget.NewSeparator())
	return b
}

func (b *studentBar) refresh() {
	class, student := b.asking.marking.Class, b.asking.marking.Student()
	if class == nil {
		return
	}
	name := student.Name
	if student.ID != "" {
		name += " · " + student.ID
	}
	kit.SetText(b.name, words.Printable(name))
	// With a result, these stand beside the code.
	said := student.Look()
	if student.Override != nil {
		said = []string{"You gave " + words.Points(student.Override.Score) + ".", student.Override.Comment}
	}
	kit.SetText(b.look, words.Printable(strings.Join(said, " ")))
	kit.SetVisible(b.look, student.Result == nil && b.look.Text != "")
	kit.SetVisible(b.takeBack, b.asking.hasOverride())
	toLook := "Nobody needs a look"
	if len(class.Looks.Students) > 0 {
		toLook = "Next of " + words.Number(len(class.Looks.Students)) + " to look at (N)"
	}
	kit.SetButtonText(b.toLook, toLook)
	kit.SetEnabled(b.toLook, len(class.Looks.Students) > 0)
	kit.SetEnabled(b.previous, class.Neighbour(-1) >= 0)
	kit.SetEnabled(b.next, class.Neighbour(1) >= 0)
}
