package testpage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/words"
)

// keyedDeductions have the keys 1 to 9.
const keyedDeductions = 9

// handBar stands below a student's code: what a grader can do by hand, and the class's deductions.
type handBar struct {
	asking *markDialogs

	root    fyne.CanvasObject
	buttons map[*kit.Button]kit.Command
	chips   *fyne.Container
	none    *widget.Label
	chipRow fyne.CanvasObject

	deductions []results.Deduction // that the chips were made for
}

func newHandBar(asking *markDialogs) *handBar {
	b := &handBar{asking: asking, buttons: map[*kit.Button]kit.Command{}, chips: container.NewHBox(), none: kit.Aside("Deductions that you name stand here, for the whole class.")}
	row := container.NewHBox()
	for _, command := range asking.handCommands() {
		button := kit.NewButton(command.labelled().Label, command.Run)
		b.buttons[button] = command.Command
		row.Add(button)
	}
	b.chipRow = container.NewStack(container.NewHScroll(b.chips), b.none)
	b.root = kit.Tight(widget.NewSeparator(), kit.Inset(container.NewVBox(b.chipRow, container.NewHScroll(row))))
	return b
}

func deductionText(d results.Deduction) string {
	return words.Printable(d.Name) + " −" + words.Points(d.Points)
}

func (b *handBar) refresh() {
	state := b.asking.marking
	if state.Class == nil {
		return
	}
	for button, command := range b.buttons {
		kit.SetEnabled(button, command.IsEnabled())
	}
	if !slices.Equal(b.deductions, state.Class.Marking.Deductions) {
		b.makeChips(state.Class)
	}
	kit.SetVisible(b.none, len(b.deductions) == 0)
	kit.SetVisible(b.chipRow, len(b.deductions) > 0 || !b.asking.IsLow())
	taken := state.Student().Hand().Deductions
	for i, chip := range b.chips.Objects {
		kit.SetChosen(chip.(*kit.Button), slices.Contains(taken, b.deductions[i].ID))
	}
}

func (b *handBar) makeChips(class *teststate.Class) {
	b.deductions, b.chips.Objects = class.Marking.Deductions, nil
	for i, d := range b.deductions {
		text := deductionText(d)
		if i < keyedDeductions {
			text += fmt.Sprintf(" (%d)", i+1)
		}
		b.chips.Add(kit.QuietButton(text, nil, func() { b.asking.toggleDeduction(i) }))
	}
	b.root.Refresh()
}
