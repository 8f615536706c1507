package testpage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/disk"
	"maze/internal/words"
)

const keySuite, keyMarksFolder = "test.suite", "test.marks"

// markDialogs asks the Test page's questions, and remembers the answers that outlast a run of the window.
type markDialogs struct {
	*kit.Env
	marking *teststate.Marking
}

func (d *markDialogs) setSuite(choice teststate.SuiteChoice) {
	d.Prefs.SetString(keySuite, choice.String())
	d.marking.SetSuite(choice)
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
	showMenuBelow(below, d.Window, fyne.NewMenuItem("A later download…", chooser.ChooseFile), fyne.NewMenuItem("A folder of students' folders…", chooser.ChooseFolder))
}

func showMenuBelow(button fyne.CanvasObject, window fyne.Window, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), window.Canvas(), fyne.NewPos(0, button.Size().Height), button)
}

// override asks for the mark of the student who is open.
func (d *markDialogs) override() {
	class, student := d.marking.Class, d.marking.Student()
	score, comment, problem := d.Dialogs.NewField(words.Points(student.Score())), d.Dialogs.NewField(""), kit.ProblemLabel()
	comment.PlaceHolder = "Why; the student reads this"
	comment.Text = student.Comment
	if student.Override != nil {
		comment.Text = student.Override.Comment
	}
	const width = 110
	box := d.Dialogs.NewBox("Override the mark", kit.FixedWidth(520, container.NewVBox(
		kit.Paragraph(words.Printable(student.Name)),
		kit.Labelled(width, "Mark, out of "+words.Points(class.MaxScore()), score),
		kit.Labelled(width, "Comment", comment),
		kit.Aside("It holds for this work and this total. If either changes, you are asked to look again."), problem)))
	submit := func() {
		points, err := class.ParseScore(score.Text)
		if err == nil {
			err = class.SetOverride(student, &results.Override{Score: points, Comment: strings.TrimSpace(comment.Text)})
		}
		kit.SetProblem(problem, err)
		if err == nil {
			box.Hide()
		}
	}
	score.OnSubmitted = func(string) { submit() }
	comment.OnSubmitted = score.OnSubmitted
	d.Dialogs.SetActions(box, d.Dialogs.NewButton("Override", submit))
	d.Dialogs.Show(box, score)
	score.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (d *markDialogs) takeOverrideBack() {
	class, student := d.marking.Class, d.marking.Student()
	question := fmt.Sprintf("%s gets the rubric's mark again, and your comment is dropped.", words.Printable(student.Name))
	d.Dialogs.Confirm("Take the override back?", question, "Take back", func() { d.Notices.Fail(class.SetOverride(student, nil)) })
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
