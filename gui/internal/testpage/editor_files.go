package testpage

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/suiteedit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/assignment"
	"maze/internal/words"
)

// suiteFiles opens and saves the editor's suite.
type suiteFiles struct {
	*markDialogs
	editor *suiteedit.Editor
	opened int // counts the suites, as a save may end after its suite has been closed
}

// open edits a suite, or a copy of it. What was being tested is closed, so that a save runs nobody's program.
func (f *suiteFiles) open(choice teststate.SuiteChoice, asCopy bool) {
	text, err := choice.Read()
	if err != nil {
		f.Notices.Fail(err)
		return
	}
	path, name := choice.File, choice.Title()
	if choice.File == "" {
		name = "my-" + string(choice.Course) + ".toml"
	}
	if asCopy {
		path = ""
	}
	f.opened++
	f.marking.Clear()
	f.editor.Open(text, path, name)
}

// openAnother edits a file in place of the suite that is open, and makes it the chosen one.
func (f *suiteFiles) openAnother(path string) {
	f.beforeDropping(func() {
		f.open(teststate.SuiteChoice{File: path}, false)
		if f.editor.Path == path {
			f.setSuite(teststate.SuiteChoice{File: path})
		}
	})
}

// beforeDropping goes on once the changes are saved, or the user has let them go.
func (f *suiteFiles) beforeDropping(goOn func()) {
	if !f.editor.IsUnsaved() {
		goOn()
		return
	}
	askAgain := func() { f.beforeDropping(goOn) } // for what was typed during the save
	f.Dialogs.OfferToSave("Save the suite?", fmt.Sprintf("Your changes to %s will be lost unless you save them.", words.Printable(f.editor.Name())), func() { f.save(askAgain) }, goOn)
}

// save calls then only if the file has been written.
func (f *suiteFiles) save(then func()) {
	path := f.editor.Path
	if path == "" {
		f.saveAs(then)
		return
	}
	inFile, err := assignment.ReadText(path)
	if err == nil && inFile != f.editor.Saved {
		question := words.Printable(f.editor.Name()) + " has been changed by another program since you opened it."
		f.Saver.ConfirmReplace("Replace?", question, func(replace bool) { f.write(path, replace, then) })
		return
	}
	f.write(path, true, then)
}

func (f *suiteFiles) saveAs(then func()) {
	folder, _ := filepath.Split(f.editor.Path)
	f.Saver.AskDestination("Save the suite", filepath.Clean(cmp.Or(folder, f.Places.UsualFolder())), f.editor.Name(), func(to kit.Target) {
		if !isSuiteFile(to.Name) { // dropped on the page, it would be taken for a program
			to = kit.Target{Folder: to.Folder, Name: to.Name + ".toml"}
		}
		f.Saver.AskReplaceTarget(to, func(replace bool) { f.write(to.Path(), replace, then) })
	})
}

func isSuiteFile(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

func (f *suiteFiles) write(path string, replace bool, then func()) {
	text, opened := f.editor.Text, f.opened
	writing := func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
	f.Writer.Save(path, replace, writing, func() {
		if opened != f.opened || !f.editor.IsOpen() {
			return
		}
		f.editor.MarkSaved(text, path)
		f.marking.Clear() // a new suite would test again what is open
		f.setSuite(teststate.SuiteChoice{File: path})
		then()
	})
}
