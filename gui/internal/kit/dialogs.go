package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Dialogs opens dialogs with the keyboard in them, and closes them on Escape.
type Dialogs struct {
	window    fyne.Window
	FocusHome func() // gives the keyboard to the page
	help      func() // answers F1
	open      []*DialogBox
}

// IsOpen reports whether any dialog is.
func (d *Dialogs) IsOpen() bool { return len(d.open) > 0 }

func (d *Dialogs) isTopmost(box *DialogBox) bool {
	return d.IsOpen() && d.open[len(d.open)-1] == box
}

// CloseAll closes every dialog, as Escape would.
func (d *Dialogs) CloseAll() {
	for d.IsOpen() {
		d.Escape()
	}
}

// Show opens a dialog. first gets the keyboard, and may be nil.
func (d *Dialogs) Show(box *DialogBox, first fyne.Focusable) {
	if !d.IsOpen() {
		d.FocusHome() // where the keyboard comes back to
	}
	d.open = append(d.open, box)
	box.Show()
	canvas := d.window.Canvas()
	canvas.Focus(first)
	overlay := canvas.Overlays().Top()
	box.SetOnClosed(func() {
		d.open = slices.DeleteFunc(d.open, func(open *DialogBox) bool { return open == box })
		stopCursors(overlay)
	})
}

// stopCursors tells the text fields of a closed dialog that they have lost the keyboard. Fyne does not,
// and a cursor that goes on blinking unseen repaints the whole window for a minute.
func stopCursors(object fyne.CanvasObject) {
	field, isField := object.(*Field)
	if isField {
		field.FocusLost()
	}
	for _, part := range partsOf(object) {
		stopCursors(part)
	}
}

// Escape closes the topmost dialog or, with none, gives the keyboard to the page.
func (d *Dialogs) Escape() {
	if d.IsOpen() {
		d.open[len(d.open)-1].Hide()
	} else {
		d.FocusHome()
	}
}

// TypedKey takes the keys that a control has no use for.
func (d *Dialogs) TypedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyF1:
		d.help()
	case key == fyne.KeyEscape:
		d.Escape()
	case d.IsOpen():
		d.open[len(d.open)-1].typedKey(key)
	}
}

// Answer is a button that closes a question.
type Answer struct {
	Text       string
	Importance widget.Importance
	IsDefault  bool   // it has the keyboard
	Then       func() // may be nil
}

// Choose asks a question. The first answer stands on the right.
func (d *Dialogs) Choose(title, question string, answers ...Answer) *DialogBox {
	box := d.NewBox(title, FixedWidth(440, Paragraph(question)))
	var buttons []fyne.CanvasObject
	var first *Button
	for _, a := range slices.Backward(answers) {
		button := NewButton(a.Text, func() {
			box.Hide()
			if a.Then != nil {
				a.Then()
			}
		})
		button.Importance = a.Importance
		buttons = append(buttons, button)
		if a.IsDefault {
			first = button
		}
	}
	box.setButtons(first, buttons...)
	d.Show(box, first)
	return box
}

// Confirm asks before something is lost.
func (d *Dialogs) Confirm(title, question, yes string, then func()) {
	d.Choose(title, question, Answer{Text: yes, Importance: widget.DangerImportance, Then: then}, Answer{Text: "Cancel", IsDefault: true})
}

// OfferToSave asks before unsaved work is dropped.
func (d *Dialogs) OfferToSave(title, question string, save, drop func()) {
	d.Choose(title, question,
		Answer{Text: "Save", Importance: widget.HighImportance, IsDefault: true, Then: save},
		Answer{Text: "Cancel"},
		Answer{Text: "Don't save", Then: drop})
}

// SetActions gives a form's dialog its buttons: any others, Cancel, and the one that submits it.
func (d *Dialogs) SetActions(box *DialogBox, submit *Button, others ...fyne.CanvasObject) {
	submit.Importance = widget.HighImportance
	cancel := NewButton("Cancel", box.Hide)
	box.setButtons(submit, append(others, cancel, submit)...)
}

// SetCancel gives a dialog whose content has the answers its one button.
func (d *Dialogs) SetCancel(box *DialogBox) {
	cancel := NewButton("Cancel", box.Hide)
	box.setButtons(cancel, cancel)
}

// Ask asks for one line of text, until accept takes it.
func (d *Dialogs) Ask(title, example, verb string, accept func(text string) error) {
	line, problem := NewField(""), ProblemLabel()
	line.PlaceHolder = example
	box := d.NewBox(title, FixedWidth(380, container.NewVBox(line, problem)))
	submit := func() {
		err := accept(line.Text)
		SetProblem(problem, err)
		if err == nil {
			box.Hide()
			d.FocusHome()
		}
	}
	line.OnSubmitted = func(string) { submit() }
	d.SetActions(box, NewButton(verb, submit))
	d.Show(box, line)
}

// Inform shows something, with a Close button after any others.
func (d *Dialogs) Inform(title string, content fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	box := d.NewBox(title, content)
	done := NewButton("Close", box.Hide)
	done.Importance = widget.HighImportance
	box.setButtons(done, append(buttons, done)...)
	d.Show(box, done)
}
