package testpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/examples"
	"maze/gui/internal/kit/jobs"
)

var guide = kit.Guide{
	Purpose: "Check a program that makes or solves mazes, or grade a class.",
	Steps: []string{
		"Choose the course, then drop in a program or a class's download. It is built and run.",
		"Click a problem to see its line, maze or file. Mend your code and save, and it is tested again.",
		"In a class, N opens the next student who needs a look. P gives points, C comments on a line, D and 1 to 9 deduct, and S says that you have looked.",
		"For your own assignment, press Edit suite, and change a course's points, cases and input.",
	},
	Keys: [][2]string{
		{"Arrows, Space, Home, End", "On Test, choose a tab, and a line, run or case"},
		{"J, G, F", "Next marked line; go to a line; next file"},
		{"N, S", "Next student to look at; I have looked"},
		{"P, C, R, L", "Points, comment, remark, lateness"},
		{"D; 1 to 9", "Name deductions; give one, or take it back"},
	},
}

var editShortcut = kit.Shifted(fyne.KeyE)

func (p *page) describe() *kit.Page {
	return &kit.Page{
		Name: "Test", Key: fyne.Key2, Content: p.root, Guide: guide,
		Actions: map[kit.Action]kit.Command{
			kit.Save:        {Run: p.save, Enabled: func() bool { return p.showsEditor() || p.hasReport() }},
			kit.SaveReport:  {Run: p.saveReport, Enabled: p.hasReport},
			kit.Undo:        {Run: p.unfocused(p.undo), Enabled: p.canUndo},
			kit.Redo:        {Run: p.unfocused(p.redo), Enabled: p.canRedo},
			kit.NextFinding: {Run: p.chooseNextProblem, Enabled: p.hasResult},
			kit.Reload:      {Run: p.marking.Again},
		},
		Commands: p.commands, Opener: p.opener, Drop: p.drop, Title: p.title, View: p.mazeView, TypedKey: p.typedKey, TypedRune: p.typedRune,
		Update: p.update, Refresh: p.refresh, IsSaving: p.marking.IsSaving, BeforeClosing: p.beforeClosing, Close: p.close,
		Recent: p.recent, Enter: p.comeBack, Remember: p.remember,
	}
}

func (p *page) commands() map[kit.Place][]kit.Command {
	return map[kit.Place][]kit.Command{
		kit.InExamples: {{Label: examples.FaultyProgram.Title + "…", Run: p.offerExample}},
		kit.InEdit: {
			kit.Separator,
			{Label: "Edit suite…", Shortcut: editShortcut, Run: p.editSuite, Enabled: p.canEditSuite},
			{Label: "Override mark…", Shortcut: kit.Shifted(fyne.KeyM), Run: p.asking.override, Enabled: p.hasStudent},
			{Label: "Take the override back…", Run: p.asking.takeOverrideBack, Enabled: p.asking.hasOverride},
			{Label: "Return marks…", Run: p.asking.returnMarks, Enabled: p.asking.canReturnMarks},
			p.submenu("Mark by hand", p.markingCommands()),
		},
		kit.InView: {
			p.submenu("In the code", p.readingCommands()),
			{Label: "Alike pairs", Run: p.unfocused(func() { p.class.likeness.goTo(true, noPair) }), Enabled: p.showsWholeClass},
		},
	}
}

func (p *page) showsWholeClass() bool { return p.asking.canReturnMarks() && !p.hasStudent() }

// Undo and redo are the class's while one is open, and else the editor's.

func (p *page) canUndo() bool {
	if p.marking.Class != nil {
		return p.marking.Class.CanUndo()
	}
	return p.showsEditor() && p.editor.CanUndo()
}

func (p *page) canRedo() bool {
	if p.marking.Class != nil {
		return p.marking.Class.CanRedo()
	}
	return p.showsEditor() && p.editor.CanRedo()
}

func (p *page) undo() {
	if p.marking.Class != nil {
		p.env.Notices.Fail(p.marking.Class.Undo())
	} else {
		p.editor.Undo()
	}
}

func (p *page) redo() {
	if p.marking.Class != nil {
		p.env.Notices.Fail(p.marking.Class.Redo())
	} else {
		p.editor.Redo()
	}
}

func (p *page) update() {
	p.marking.Update()
	p.editor.Update()
	p.asking.showStepsWhenSaved()
}

// unfocused first takes the keyboard from a control, which the command may hide.
func (p *page) unfocused(run func()) func() {
	return func() {
		p.focus()
		run()
	}
}

func (p *page) hasReport() bool { return p.hasResult() || p.marking.CanSaveReports() }

func (p *page) save() {
	if p.showsEditor() {
		p.editor.files.save(func() {})
	} else {
		p.saveReport()
	}
}

func (p *page) beforeClosing(quit func()) {
	if p.editor.IsUnsaved() {
		p.env.Show(p.described)
	}
	p.editor.files.beforeDropping(quit)
}

func (p *page) hasResult() bool { return p.marking.Review.Result != nil }

// saveReport reports on what is on show: one program, or a class.
func (p *page) saveReport() {
	if p.hasResult() {
		p.asking.saveFeedback()
	} else {
		p.asking.saveReports()
	}
}

func (p *page) title() string {
	if p.showsEditor() {
		return p.editor.Name()
	}
	if p.marking.Path == "" {
		return ""
	}
	return p.marking.Name()
}

func (p *page) drop(paths ...string) {
	p.env.Dialogs.CloseAll() // they are about what was there before
	p.open(paths...)
}

// offerExample asks first, as a menu does not say that a program will run.
func (p *page) offerExample() {
	p.env.Dialogs.Choose(examples.FaultyProgram.Title, examples.FaultyProgram.Lesson,
		kit.Answer{Text: "Build and run it", Importance: widget.HighImportance, IsDefault: true, Then: p.tryExample},
		kit.Answer{Text: "Cancel"})
}

func (p *page) tryExample() {
	path, ok := p.env.Unpack(examples.FaultyProgram)
	if ok {
		p.marking.TryExample(path)
		p.env.Show(p.described)
	}
}

func (p *page) close() error {
	p.marking.Close(jobs.LastWait)
	return nil
}
