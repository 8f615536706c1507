package mazepage

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/examples"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/recovery"
	"maze/gui/internal/mazepage/session"
	"maze/persistence"
)

const keyRecent = "recent"

// start opens what was asked for or else, like mazeDrawer, the mazes in a folder nearby, or else what was left.
func (p *page) start(paths []string) {
	p.open(paths...)
	if !p.hasFiles() {
		p.library.Start(p.env.Nearby, p.showFiles, p.comeBack)
	}
	p.store.FindLeftovers(p.offerLeftovers)
	p.env.App.Lifecycle().SetOnEnteredForeground(func() { p.env.Post(p.library.LookSoon) })
}

func (p *page) offerLeftovers(leftovers *recovery.Leftovers) {
	question := fmt.Sprintf("%s ended before the edits to %s were saved.", kit.AppName, namesOf(leftovers.Mazes))
	p.env.Dialogs.Choose("Restore unsaved edits?", question,
		kit.Answer{Text: "Restore", Importance: widget.HighImportance, IsDefault: true, Then: func() { p.store.Restore(leftovers) }},
		kit.Answer{Text: "Not now"},
		kit.Answer{Text: "Discard", Then: func() { p.env.Notices.Fail(leftovers.Discard()) }})
}

func (p *page) generate(batch persistence.Batch) {
	notice := ""
	if p.library.Batch != nil && *p.library.Batch == batch {
		notice = "The same mazes again, as the seed is one that you typed. The button beside it picks a new one"
	}
	p.library.Generate(batch)
	p.env.Notices.Say(notice)
	if !p.env.Current().FollowsMaze {
		p.env.Show(p.described)
	}
	p.env.Dialogs.FocusHome()
}

// open lists mazes. It runs nothing: for sources and archives, it offers the Test page.
func (p *page) open(paths ...string) {
	if len(paths) == 0 {
		return
	}
	p.env.Notices.Dismiss()
	p.offerToTest(kit.Absolute(paths))
	mazes := slices.DeleteFunc(slices.Clone(paths), handover.IsProgramFile)
	if len(mazes) > 0 {
		p.library.Open(mazes...)
		p.recent.Add(mazes...)
		p.showFiles()
	} else {
		p.env.Show(p.described)
	}
}

// showFiles folds the form, as the list needs the room.
func (p *page) showFiles() {
	p.form.section.SetOpen(false)
	p.env.Show(p.described)
}

func (p *page) openExample(example examples.Example) {
	path, ok := p.env.Unpack(example)
	if !ok {
		return
	}
	p.env.Show(p.described)
	p.stage.setMode(session.ModePick) // Play would hide the path
	p.library.Open(path)
	p.lessonFolder.OnTapped = func() { p.env.OpenOutside(filepath.Dir(path)) }
	p.teach(exampleLesson{text: example.Lesson, file: library.FileID(path)})
}
