package testpage

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/words"
)

// These dialogs mark the student who is open.

const formWidth, numberWidth = 520, 72

// form asks until save takes the answers. Enter saves, and the first field's text is ready to be typed over.
func (d *markDialogs) form(title, verb string, first *kit.Field, save func() error, rows ...fyne.CanvasObject) {
	problem := kit.ProblemLabel()
	box := d.Dialogs.NewBox(words.Printable(title), kit.FixedWidth(formWidth, container.NewVBox(append(rows, problem)...)))
	d.Dialogs.SetActions(box, kit.NewButton(verb, func() {
		err := save()
		kit.SetProblem(problem, err)
		if err == nil {
			box.Hide()
		}
	}))
	d.Dialogs.Show(box, first)
	if first.MultiLine {
		first.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // to its end
	} else {
		first.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// field hands Enter to its form.
func (d *markDialogs) field(text, placeHolder string) *kit.Field {
	f := kit.NewField(text)
	f.PlaceHolder, f.HandedOn = placeHolder, append(f.HandedOn, fyne.KeyReturn, fyne.KeyEnter)
	return f
}

func (d *markDialogs) paragraphField(text string) *kit.Field {
	f := d.field(text, "The student reads this")
	f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	return f
}

// scrolling keeps a form of many rows within a small window, and the field that has the keyboard in sight.
func scrolling(rows *fyne.Container, fieldsOf [][]*kit.Field) fyne.CanvasObject {
	scroll := container.NewVScroll(rows)
	scroll.SetMinSize(fyne.NewSize(0, min(rows.MinSize().Height, 350)))
	for i, fields := range fieldsOf {
		for _, field := range fields {
			field.OnFocus = func() {
				top, height := rows.Objects[i].Position().Y, rows.Objects[i].Size().Height
				scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(scroll.Offset.Y, top+height-scroll.Size().Height))))
			}
		}
	}
	return scroll
}

// settled first asks what becomes of the marking of a student's earlier work, which any new marking would replace.
func (d *markDialogs) settled(then func()) func() {
	return func() {
		class, student := d.marking.Class, d.marking.Student()
		if !student.HasEarlierHand() {
			then()
			return
		}
		choose := func(what string, marking results.Marking) func() {
			return func() { d.Notices.Fail(class.SetMarking(student, what, marking)) }
		}
		keep := choose("the earlier marking", class.Marking.WithEarlierHand(student))
		drop := choose("the fresh start", class.Marking.WithHand(student, func(*results.Hand) {}))
		d.Dialogs.Choose("This is newer work", words.Printable(student.Name)+" has points, deductions or comments from earlier work. Do they hold for this work too?",
			kit.Answer{Text: "Keep them", Importance: widget.HighImportance, IsDefault: true, Then: keep}, kit.Answer{Text: "Drop them", Then: drop}, kit.Answer{Text: "Cancel"})
	}
}

// givePoints begins at the line of a name, or else at the first that is open.
func (d *markDialogs) givePoints(name string) {
	class, student := d.marking.Class, d.marking.Student()
	rubric, rows := student.Rubric(), container.NewVBox()
	var fields [][]*kit.Field
	for i, line := range rubric {
		field, title := d.field("", words.Points(student.Result.Rubric[i].Score)), kit.OneLine()
		title.Text = words.Printable(line.Name)
		if student.Result.Rubric[i].IsOpen {
			field.PlaceHolder = "open"
		}
		if line.IsByHand {
			field.Text = words.Points(line.Score)
		}
		fields = append(fields, []*kit.Field{field})
		rows.Add(kit.Columns(nil, title, container.NewHBox(kit.FixedWidth(numberWidth, field), kit.FixedWidth(numberWidth, widget.NewLabel("of "+words.Points(line.Max))))))
	}
	save := func() error {
		given := map[string]results.Given{}
		for i, line := range rubric {
			if strings.TrimSpace(fields[i][0].Text) == "" {
				continue
			}
			score, err := teststate.ParseNumber(fields[i][0].Text, line.Max)
			if err != nil {
				return fmt.Errorf("for “%s”, %w", words.Printable(line.Name), err)
			}
			given[line.Name] = results.Given{Score: score, OutOf: line.Max}
		}
		return class.ChangeHand(student, "the points", func(h *results.Hand) { h.Lines = given })
	}
	first := slices.IndexFunc(rubric, func(line results.Line) bool { return line.Name == name || name == "" && line.IsOpen })
	d.form("Points for "+student.Name, "Save", fields[max(0, first)][0], save,
		scrolling(rows, fields), kit.Aside("An empty field keeps what the test gave, which is shown in grey. Tab goes to the next line."))
}

// comment is about the chosen line. Line 0 has those whose lines are gone.
func (d *markDialogs) comment() {
	class, student, review := d.marking.Class, d.marking.Student(), d.marking.Review
	comment, place := teststate.CommentAt(student, review.InCode.File, review.InCode.Line)
	if review.InCode.Line == 0 && place < 0 {
		review.ShowTab(teststate.CodeTab)
		d.Notices.Say("First choose a line, with a click or with Up and Down")
		return
	}
	review.ShowCode(review.InCode)
	text, quote, choice := d.paragraphField(comment.Text), kit.OneLine(), kit.NewSelect()
	quote.Text, quote.TextStyle.Monospace = shownLine(strings.TrimSpace(comment.Quote)), true
	deductions := append([]results.Deduction{{}}, class.Marking.Deductions...)
	choice.Options = []string{"None"}
	for i, deduction := range deductions[1:] {
		choice.Options = append(choice.Options, fmt.Sprintf("%s (%d)", deductionText(deduction), i+1))
	}
	choice.SetSelectedIndex(max(0, slices.IndexFunc(deductions, func(other results.Deduction) bool { return other.ID == comment.Deduction })))
	save := func() error {
		comment.Text, comment.Deduction = strings.TrimSpace(text.Text), deductions[choice.SelectedIndex()].ID
		return class.SetComment(student, comment)
	}
	d.form("Comment on "+report.PlaceText(comment.File, comment.Line), "Save", text, save,
		quote, text, kit.Labelled(90, "Deduction", choice), kit.Aside("A deduction counts once, however many lines show it. An empty comment without one is removed."))
}

func (d *markDialogs) remark() {
	class, student := d.marking.Class, d.marking.Student()
	text := d.paragraphField(student.Hand().Remark)
	save := func() error {
		return class.ChangeHand(student, "the remark", func(h *results.Hand) { h.Remark = strings.TrimSpace(text.Text) })
	}
	d.form("Remark on the work of "+student.Name, "Save", text, save, text)
}

func (d *markDialogs) lateness() {
	class, student := d.marking.Class, d.marking.Student()
	days, percent := d.field(strconv.Itoa(student.DaysLate()), "0"), d.field(words.Points(class.Marking.LatePercent), "0")
	save := func() error {
		count, err := strconv.Atoi(cmp.Or(strings.TrimSpace(days.Text), "0"))
		if err != nil || count < 0 {
			return errors.New("type the days as a whole number, from 0 up")
		}
		// Days that nobody has typed must not excuse work that is handed in late afterwards.
		marking := class.Marking
		if student.Late || count != student.DaysLate() {
			marking = marking.WithHand(student, func(h *results.Hand) { h.DaysLate = &count })
		}
		marking.LatePercent, err = teststate.ParseNumber(cmp.Or(strings.TrimSpace(percent.Text), "0"), 100)
		if err != nil {
			return fmt.Errorf("for the penalty, %w", err)
		}
		return class.SetMarking(student, "the lateness", marking)
	}
	row := func(field *kit.Field, text string) fyne.CanvasObject {
		return container.NewHBox(kit.FixedWidth(numberWidth, field), widget.NewLabel(text))
	}
	d.form("Lateness of "+student.Name, "Save", days, save, row(days, "days late"), row(percent, "% of the total is taken off for each day, in the whole class"),
		kit.Aside("Where the platform says only “late”, that counts as one day until you say otherwise."))
}

func (d *markDialogs) hasUnseen() bool {
	student := d.marking.Student()
	return student.Override == nil && len(student.Unseen()) > 0
}

func (d *markDialogs) markSeen() {
	student := d.marking.Student()
	d.Notices.Fail(d.marking.Class.ChangeHand(student, "your look", func(h *results.Hand) { h.Seen = append(h.Seen, student.Unseen()...) }))
}

func (d *markDialogs) override() {
	class, student := d.marking.Class, d.marking.Student()
	score, comment := d.field(words.Points(student.Score()), ""), d.field(student.Comment, "Why; the student reads this")
	if student.Override != nil {
		comment.Text = student.Override.Comment
	}
	save := func() error {
		points, err := teststate.ParseNumber(score.Text, class.MaxScore())
		if err != nil {
			return err
		}
		return class.SetOverride(student, &results.Override{Score: points, Comment: strings.TrimSpace(comment.Text)})
	}
	const width = 110
	d.form("Override the mark of "+student.Name, "Override", score, save,
		kit.Labelled(width, "Mark, out of "+words.Points(class.MaxScore()), score), kit.Labelled(width, "Comment", comment),
		kit.Aside("Nothing is taken off it. It holds for this work and this total. If either changes, you are asked to look again."))
}

func (d *markDialogs) hasOverride() bool {
	student := d.marking.Student()
	return student.Override != nil || student.SetAside != ""
}

func (d *markDialogs) takeOverrideBack() {
	class, student := d.marking.Class, d.marking.Student()
	question := fmt.Sprintf("%s gets the rubric's mark again, and your comment is dropped.", words.Printable(student.Name))
	d.Dialogs.Confirm("Take the override back?", question, "Take back", func() { d.Notices.Fail(class.SetOverride(student, nil)) })
}
