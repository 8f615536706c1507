package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// modal is a dialogBox, or Fyne's file dialog.
type modal interface {
	Show()
	Hide()
	SetOnClosed(func())
}

// dialogs opens dialogs with the keyboard in them, and closes them on Escape.
type dialogs struct {
	parent    fyne.Window
	focusHome func() // gives the keyboard to the page
	help      func() // answers F1
	open      []modal
}

func (d *dialogs) isOpen() bool { return len(d.open) > 0 }

func (d *dialogs) isTopmost(box modal) bool {
	return d.isOpen() && d.open[len(d.open)-1] == box
}

func (d *dialogs) closeAll() {
	for d.isOpen() {
		d.escape()
	}
}

// show opens a dialog. first gets the keyboard, and may be nil.
func (d *dialogs) show(box modal, first fyne.Focusable) {
	if !d.isOpen() {
		d.focusHome() // where the keyboard comes back to
	}
	d.open = append(d.open, box)
	box.Show()
	canvas := d.parent.Canvas()
	canvas.Focus(first)
	overlay := canvas.Overlays().Top()
	box.SetOnClosed(func() {
		d.open = slices.DeleteFunc(d.open, func(open modal) bool { return open == box })
		stopCursors(overlay)
	})
}

// stopCursors tells the text fields of a closed dialog that they have lost the keyboard. Fyne does not,
// and a cursor that goes on blinking unseen repaints the whole window for a minute.
func stopCursors(object fyne.CanvasObject) {
	switch object := object.(type) {
	case *field:
		object.FocusLost()
	case *widget.PopUp:
		stopCursors(object.Content)
	case *fyne.Container:
		for _, child := range object.Objects {
			stopCursors(child)
		}
	}
}

// escape closes the topmost dialog or, with none, gives the keyboard to the page.
func (d *dialogs) escape() {
	if d.isOpen() {
		d.open[len(d.open)-1].Hide()
	} else {
		d.focusHome()
	}
}

// typedKey takes the keys that a control has no use for: Escape, and Enter for the topmost dialog's button.
func (d *dialogs) typedKey(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		d.escape()
	}
	isEnter := key == fyne.KeyReturn || key == fyne.KeyEnter
	if !isEnter || !d.isOpen() {
		return
	}
	box, isOurs := d.open[len(d.open)-1].(*dialogBox)
	if isOurs {
		box.onEnter.Tapped(nil)
	}
}

// answer is a button that closes a question.
type answer struct {
	text       string
	importance widget.Importance
	isDefault  bool   // it has the keyboard
	then       func() // may be nil
}

// choose asks a question. The first answer stands on the right.
func (d *dialogs) choose(title, question string, answers ...answer) *dialogBox {
	box := d.newBox(title, fixedWidth(440, paragraph(question)))
	var buttons []fyne.CanvasObject
	var first *dialogButton
	for _, a := range slices.Backward(answers) {
		button := d.newButton(a.text, func() {
			box.Hide()
			if a.then != nil {
				a.then()
			}
		})
		button.Importance = a.importance
		buttons = append(buttons, button)
		if a.isDefault {
			first = button
		}
	}
	box.setButtons(first, buttons...)
	d.show(box, first)
	return box
}

// confirm asks before something is lost.
func (d *dialogs) confirm(title, question, yes string, then func()) {
	d.choose(title, question, answer{text: yes, importance: widget.DangerImportance, then: then}, answer{text: "Cancel", isDefault: true})
}

// setActions gives a form's dialog its buttons: any others, Cancel, and the one that submits it.
func (d *dialogs) setActions(box *dialogBox, submit *dialogButton, others ...fyne.CanvasObject) {
	submit.Importance = widget.HighImportance
	cancel := d.newButton("Cancel", box.Hide)
	box.setButtons(submit, append(others, cancel, submit)...)
}

// ask asks for one line of text, until accept takes it.
func (d *dialogs) ask(title, example, verb string, accept func(text string) error) {
	line, problem := d.newField(""), problemLabel()
	line.PlaceHolder = example
	box := d.newBox(title, fixedWidth(380, container.NewVBox(line, problem)))
	submit := func() {
		err := accept(line.Text)
		setProblem(problem, err)
		if err == nil {
			box.Hide()
			d.focusHome()
		}
	}
	line.OnSubmitted = func(string) { submit() }
	d.setActions(box, d.newButton(verb, submit))
	d.show(box, line)
}

// inform shows something, with a Close button after any others.
func (d *dialogs) inform(title string, content fyne.CanvasObject, buttons ...fyne.CanvasObject) {
	box := d.newBox(title, content)
	done := d.newButton("Close", box.Hide)
	done.Importance = widget.HighImportance
	box.setButtons(done, append(buttons, done)...)
	d.show(box, done)
}
