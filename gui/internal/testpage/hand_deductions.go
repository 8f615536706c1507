package testpage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/words"
)

// deductionRow is one of the class's deductions in their dialog, or with ID 0 a new one.
type deductionRow struct {
	id           int
	has, remove  *kit.Check
	name, points *kit.Field
}

// toggleDeduction takes a place in the class's list.
func (d *markDialogs) toggleDeduction(place int) {
	class := d.marking.Class
	if place < len(class.Marking.Deductions) {
		d.settled(func() { d.Notices.Fail(class.ToggleDeduction(d.marking.Student(), class.Marking.Deductions[place])) })()
	}
}

// editDeductions changes the class's deductions, adds one, and chooses the open student's.
func (d *markDialogs) editDeductions() {
	class, student := d.marking.Class, d.marking.Student()
	lines := container.NewVBox()
	var rows []deductionRow
	var fields [][]*kit.Field
	for _, deduction := range append(slices.Clone(class.Marking.Deductions), results.Deduction{}) {
		isNew := deduction.ID == 0
		row := deductionRow{id: deduction.ID, name: d.field(deduction.Name, "Name a new deduction"), points: d.field("", "Points")}
		row.has = kit.NewOption("", isNew || slices.Contains(student.Hand().Deductions, deduction.ID), func() {})
		row.remove = kit.NewOption("Delete", false, func() {})
		rest := container.NewHBox()
		if !isNew {
			row.points.Text = words.Points(deduction.Points)
			users := &widget.Label{Text: words.Count(class.CountWith(deduction.ID), "student"), Importance: widget.LowImportance}
			rest = container.NewHBox(kit.FixedWidth(90, users), row.remove)
		}
		lines.Add(container.NewHBox(row.has, kit.FixedWidth(220, row.name), kit.FixedWidth(numberWidth, row.points), rest))
		rows, fields = append(rows, row), append(fields, []*kit.Field{row.name, row.points})
	}
	save := func() error {
		marking := class.Marking
		for _, row := range rows {
			var err error
			marking, err = row.applyTo(marking, student, class.MaxScore())
			if err != nil {
				return err
			}
		}
		return class.SetMarking(student, "the deductions", marking)
	}
	d.form("Deductions of the class", "Save", rows[len(rows)-1].name, save, scrolling(lines, fields),
		kit.Aside(words.Printable(student.Name)+" has those that are ticked. A change of name or points, or a deletion, holds for every student who has that one."))
}

func (r deductionRow) applyTo(marking results.Marking, student results.Student, most float64) (results.Marking, error) {
	name := strings.TrimSpace(r.name.Text)
	points, err := teststate.ParseNumber(strings.TrimLeft(r.points.Text, " -−"), most)
	switch {
	case r.remove.Checked:
		return marking.WithoutDeduction(r.id), nil
	case r.id == 0 && name == "" && r.points.Text == "":
		return marking, nil
	case name == "":
		return marking, errors.New("a deduction needs a name, which the student reads")
	case err != nil:
		return marking, fmt.Errorf("for “%s”, %w", words.Printable(name), err)
	}
	marking, id := marking.WithDeduction(results.Deduction{ID: r.id, Name: name, Points: points})
	return marking.WithHand(student, func(h *results.Hand) {
		if !r.has.Checked {
			h.Drop(id)
		} else if !slices.Contains(h.Deductions, id) {
			h.Deductions = append(h.Deductions, id)
		}
	}), nil
}
