package testpage

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/report"
	"maze/internal/disk"
	"maze/internal/words"
)

const (
	keySuite, keyMarksFolder = "test.suite", "test.marks"
	keyStudent               = "test.student"
	keyOpen, keyRecent       = "test.open", "test.recent"
)

// markDialogs asks the Test page's questions, and remembers the answers that outlast a run of the window.
type markDialogs struct {
	*kit.Env
	marking    *teststate.Marking
	wantsSteps bool // of returning the marks, once a new roster has been filled in
}

func (d *markDialogs) setSuite(choice teststate.SuiteChoice) {
	d.Prefs.SetString(keySuite, choice.String())
	d.marking.SetSuite(choice)
}

func (d *markDialogs) explainConfinement() {
	text := cmp.Or(confinementText(d.marking.Confinement()), "That is still being found out. Ask again in a moment.")
	d.Dialogs.Inform("What a program can and cannot do", kit.FixedWidth(560, kit.Paragraph(text)))
}

func (d *markDialogs) chooseSuiteFile() {
	use := func(paths ...string) { d.setSuite(teststate.SuiteChoice{File: filepath.FromSlash(paths[0])}) }
	chooser := kit.Opener{Places: d.Places, Open: use}
	chooser.ChooseFile()
}

func (d *markDialogs) chooseElsewhere() {
	d.Places.Browse("Choose a folder for the marks", d.Places.UsualFolder(), func(folder string) {
		if !disk.IsWritable(folder) {
			d.Notices.Fail(errors.New("that folder cannot be written to either"))
			return
		}
		d.Prefs.SetString(keyMarksFolder, folder)
		d.marking.Elsewhere = folder
		d.marking.Again()
	})
}

// chooseMoreWork asks for a further download for the open class, with a menu below a button.
func (d *markDialogs) chooseMoreWork(below fyne.CanvasObject) {
	chooser := kit.Opener{Places: d.Places, Open: func(paths ...string) { d.marking.AddWork(kit.Absolute(paths)[0]) }}
	kit.DropMenu(below, fyne.NewMenuItem("A later download…", chooser.ChooseFile), fyne.NewMenuItem("A folder of students' folders…", chooser.ChooseFolder))
}

func (d *markDialogs) saveReports() {
	class := d.marking.Class
	replace := func() {
		if d.marking.Class == class {
			d.marking.SaveReports(true, nil)
		}
	}
	d.marking.SaveReports(false, func(reason error) {
		d.Dialogs.Confirm("Replace?", words.Sentence(reason)+".", "Replace", replace)
	})
}

// saveFeedback saves the result on show as a page that stands alone.
func (d *markDialogs) saveFeedback() {
	test := d.marking.Report()
	write := func(ctx context.Context, w io.Writer) error { return report.TestWriters["html"](ctx, w, test) }
	d.Saver.AskDestination("Save this result as a page", d.Places.UsualFolder(), "feedback.html", func(to kit.Target) { d.Saver.SaveFile(to, write) })
}

func (d *markDialogs) openIndex() {
	d.OpenOutside(filepath.Join(d.marking.Class.Folder, "index.html"))
}
