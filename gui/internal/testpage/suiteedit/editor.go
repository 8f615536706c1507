// Package suiteedit is the state of the suite editor. The file's text is all that it holds: the form's
// fields are read from the text, and write to it. It knows nothing of Fyne.
package suiteedit

import (
	"path/filepath"
	"slices"
	"strings"

	"maze/gui/internal/kit/jobs"
	"maze/internal/course/assignment"
)

const mostUndone = 200

// Editor edits one suite at a time.
type Editor struct {
	// Only the methods change these.
	Text   string
	Draft  *assignment.Draft // nil while the text is not TOML
	Path   string            // "" until the suite is in a file
	Saved  string            // the text as it was opened, or last saved
	Chosen int               // the case's place

	isOpen  bool
	listed  *assignment.Draft // the last that there was, so that the list of cases does not blink
	newName string            // for a suite that is in no file
	changed func()
	notices *jobs.Notices

	undo, redo   []version
	typingIn     string // what the last change was typed into; more typing there is undone with it
	beforeTyping *assignment.Draft

	checking   *jobs.Result[string, Check]
	previewing *jobs.Result[previewInput, Preview]
	lastGood   *assignment.Suite
}

// version is what Undo goes back to.
type version struct {
	text   string
	chosen int
}

// New returns an editor with nothing open. changed must call Update.
func New(runner *jobs.Runner, changed func(), notices *jobs.Notices) *Editor {
	return &Editor{changed: changed, notices: notices, checking: jobs.NewResult(runner, "", check), previewing: jobs.NewResult(runner, "", preview)}
}

// Open starts on a text. One without a path is offered a name when it is saved.
func (e *Editor) Open(text, path, newName string) {
	e.forget()
	e.isOpen, e.Saved, e.Path, e.newName = true, text, path, newName
	e.show(version{text: text})
}

// Close drops the text, saved or not.
func (e *Editor) Close() {
	e.forget()
	e.changed()
}

func (e *Editor) forget() {
	e.checking.Drop()
	e.previewing.Drop()
	*e = Editor{changed: e.changed, notices: e.notices, checking: e.checking, previewing: e.previewing}
}

// IsOpen reports whether a suite is being edited.
func (e *Editor) IsOpen() bool { return e.isOpen }

// IsUnsaved reports whether closing would lose a change.
func (e *Editor) IsUnsaved() bool { return e.Text != e.Saved }

// Name is that of the suite's file, or of the file that it may become.
func (e *Editor) Name() string {
	if e.Path == "" {
		return e.newName
	}
	return filepath.Base(e.Path)
}

// MarkSaved notes that a text is in a file. What has been typed since stays unsaved.
func (e *Editor) MarkSaved(text, path string) { e.Saved, e.Path = text, path }

// CountCases returns the length of the list of cases.
func (e *Editor) CountCases() int {
	if e.listed == nil {
		return 0
	}
	return e.listed.Count(assignment.CaseList)
}

// Choose chooses a case, if there is one at that place.
func (e *Editor) Choose(place int) {
	if 0 <= place && place < e.CountCases() {
		e.Chosen = place
		e.changed()
	}
}

// PlainText is the text with plain line ends, which are all that a text field knows.
func (e *Editor) PlainText() string { return strings.ReplaceAll(e.Text, "\r\n", "\n") }

// TypeText replaces the whole text. The file keeps its kind of line ends.
func (e *Editor) TypeText(plain string) {
	text := strings.ReplaceAll(plain, "\r\n", "\n") // what is pasted may have either kind
	if strings.Contains(e.Text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	e.change(version{text, e.Chosen}, "the text")
}

// Type gives a field's key the value that was typed.
func (e *Editor) Type(f Field, typed string) {
	if e.Draft == nil { // a list of choices can outlast its form
		return
	}
	// Each keystroke starts from the text before the first. So a key that is emptied on the way keeps its place.
	if e.typingIn != f.ID() {
		e.beforeTyping = e.Draft
	}
	edited, err := e.beforeTyping.Set(f.Key, f.Kind.valueOf(typed))
	e.apply(edited, err, e.Chosen, f.ID())
}

// AddCase adds a copy of the chosen case, and chooses it.
func (e *Editor) AddCase() {
	edited, err := e.Draft.Duplicate(assignment.CaseList, e.Chosen)
	if e.CountCases() == 0 {
		edited, err = e.Draft.Add(assignment.CaseList, "new case")
	}
	e.apply(edited, err, e.Chosen+1, "")
}

// AddLine adds a line to the rubric.
func (e *Editor) AddLine() {
	edited, err := e.Draft.Add(assignment.RubricList, "New line")
	line := assignment.Item(assignment.RubricList, e.Draft.Count(assignment.RubricList))
	if err == nil {
		edited, err = edited.Set(line.With("checks"), "ending") // which any suite can show
	}
	if err == nil {
		edited, err = edited.Set(line.With("points"), int64(0))
	}
	e.apply(edited, err, e.Chosen, "")
}

// Remove takes out a case, or a line of the rubric.
func (e *Editor) Remove(list string, place int) {
	edited, err := e.Draft.Remove(list, place)
	e.apply(edited, err, e.Chosen, "")
}

func (e *Editor) apply(edited *assignment.Draft, err error, chosen int, typingIn string) {
	if err != nil {
		e.notices.Fail(err)
		return
	}
	e.change(version{edited.Text, chosen}, typingIn)
}

func (e *Editor) change(next version, typingIn string) {
	if next.text == e.Text {
		return
	}
	if typingIn == "" || typingIn != e.typingIn {
		e.undo = append(e.undo, version{e.Text, e.Chosen})
		e.undo = slices.Delete(e.undo, 0, max(0, len(e.undo)-mostUndone))
	}
	e.redo, e.typingIn = nil, typingIn
	e.show(next)
}

func (e *Editor) show(v version) {
	e.Text, e.Chosen = v.text, v.chosen
	e.Draft, _ = assignment.NewDraft(v.text) // the check tells of the mistake
	if e.Draft != nil {
		e.listed = e.Draft
		e.Chosen = max(0, min(e.Chosen, e.CountCases()-1))
	}
	e.changed()
}

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether there is a change to make again.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes back the last change.
func (e *Editor) Undo() { e.replay(&e.undo, &e.redo) }

// Redo makes again what Undo took back.
func (e *Editor) Redo() { e.replay(&e.redo, &e.undo) }

func (e *Editor) replay(from, to *[]version) {
	last := len(*from) - 1
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, version{e.Text, e.Chosen})
	e.typingIn = ""
	e.show(next)
}
