package mazepage

import (
	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/examples"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/session"
)

func (p *page) guide() kit.Guide {
	return kit.Guide{
		Purpose: "Make a maze, solve it, or find what is wrong with it.",
		Steps: []string{
			"Choose a size and press Generate. The same seed always gives the same mazes.",
			"Click two cells to see the way between them. Edit moves walls, and Play lets you walk.",
			"Drop your own maze files on the window. Findings shows each fault and its likely cause.",
		},
		Keys: [][2]string{{"Comma, full stop; P", "On Maze, step through a path; go to its parting"}},
		Try:  []kit.Command{{Label: "Try a broken maze", Run: func() { p.openExample(examples.BrokenMaze) }}},
	}
}

func (p *page) describe() *kit.Page {
	editor := p.session.Editor
	return &kit.Page{
		Name: "Maze", Key: fyne.Key1, Content: p.root, Guide: p.guide(), FollowsMaze: true,
		Actions: map[kit.Action]kit.Command{
			kit.Save:        {Run: p.saver.saveMaze, Enabled: p.hasMaze},
			kit.SaveReport:  {Run: p.saver.saveReport, Enabled: p.hasFiles},
			kit.Export:      {Run: func() { p.showExport() }, Enabled: p.hasMaze},
			kit.Print:       {Run: p.print, Enabled: p.hasMaze},
			kit.Undo:        {Run: editor.Undo, Enabled: editor.CanUndo},
			kit.Redo:        {Run: editor.Redo, Enabled: editor.CanRedo},
			kit.GoToCell:    {Run: p.askCell, Enabled: p.hasMaze},
			kit.NextFinding: {Run: p.findings.chooseNext},
			kit.Reload:      {Run: p.reload},
		},
		Commands: p.commands, Opener: p.opener, Drop: p.open, Title: p.title, Recent: p.recent,
		View: func() *mazeview.View { return p.view }, Focus: p.view.Focus, TypedKey: p.typedKey,
		Update: p.update, Refresh: p.refresh, Start: p.start, Cancel: p.session.CancelLoading,
		Leave:         func() { p.pointed = nil },
		BeforeClosing: p.saver.beforeClosing, Remember: p.remember, Quit: func() { p.store.IsAbandoned = true }, Close: p.store.Close,
	}
}

func (p *page) hasMaze() bool  { return p.session.Maze() != nil }
func (p *page) hasFiles() bool { return len(p.library.Roots()) > 0 }

func (p *page) commands() map[kit.Place][]kit.Command {
	insight := p.session.Insight
	var samples []kit.Command
	for _, example := range []examples.Example{examples.SoundMaze, examples.BrokenMaze, examples.WrongPath} {
		samples = append(samples, kit.Command{Label: example.Title, Run: func() { p.openExample(example) }})
	}
	return map[kit.Place][]kit.Command{
		kit.BeforeOpen: {{Label: "New mazes", Shortcut: kit.Primary(fyne.KeyN), Run: p.form.generateNew}},
		kit.InExamples: samples,
		kit.AfterSave: {
			{Label: "Save all…", Shortcut: kit.Shifted(fyne.KeyS), Run: p.saver.saveAll, Enabled: func() bool { return p.library.Batch != nil }},
			{Label: "Save path", Shortcut: kit.Shifted(fyne.KeyP), Run: p.saver.savePath, Enabled: func() bool { return p.session.Route.Path() != nil }},
		},
		kit.InEdit: p.editCommands(),
		kit.InView: {
			toggle("Statistics", kit.Primary(fyne.KeyI), func() bool { return insight.ShowsStatistics }, insight.SetShowStatistics),
			toggle("Colour by distance", kit.Primary(fyne.KeyD), func() bool { return insight.ShowsDistances }, insight.SetShowDistances),
			toggle("Loops are fine", nil, p.session.Findings.LoopsAreFine, p.session.Findings.SetLoopsAreFine),
		},
	}
}

func toggle(label string, shortcut fyne.KeyboardShortcut, isOn func() bool, set func(bool)) kit.Command {
	return kit.Command{Label: label, Shortcut: shortcut, Run: func() { set(!isOn()) }, Checked: isOn}
}

func (p *page) editCommands() []kit.Command {
	route, clipboard := p.session.Route, p.env.App.Clipboard()
	commands := []kit.Command{
		{Label: "Revert", Run: p.saver.revert, Enabled: p.session.Editor.IsEdited},
		kit.Separator,
		{Label: "Paste maze", Shortcut: &fyne.ShortcutPaste{Clipboard: clipboard}, Run: func() { p.library.Paste(clipboard.Content()) }},
		kit.Separator,
	}
	for mode, look := range modeLooks {
		commands = append(commands, kit.Command{
			Label: look.name, Shortcut: kit.Primary(look.key),
			Run:     func() { p.stage.setMode(session.Mode(mode)) },
			Checked: func() bool { return p.session.Mode == session.Mode(mode) },
		})
	}
	return append(commands, []kit.Command{
		kit.Separator,
		{Label: "Swap entry and exit", Run: route.Swap, Enabled: func() bool { return route.Ends() != nil }},
		{Label: "Clear entry and exit", Run: route.Clear, Enabled: func() bool { return route.Entry() != nil || route.Exit() != nil }},
		{Label: "Farthest entry and exit", Run: route.UseFarthestEnds, Enabled: p.hasMaze},
	}...)
}

func (p *page) typedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyEscape:
		p.backOut()
	case fyne.KeyPageDown:
		p.library.SelectNext(1)
	case fyne.KeyPageUp:
		p.library.SelectNext(-1)
	default:
		return p.stage.steps.typedKey(key) || p.stage.choices.typedKey(key)
	}
	return true
}

// backOut ends the most recent thing: slow work, a failure, stepping, a mode or a path.
func (p *page) backOut() {
	switch {
	case p.env.BackOut():
	case p.session.Stepper.IsStepping():
		p.session.Stepper.ShowWhole()
	case p.session.Mode != session.ModePick:
		p.session.SetMode(session.ModePick)
	default:
		p.session.Route.Clear()
	}
}

func (p *page) askCell() {
	p.env.Dialogs.Ask("Go to", "x, y", "Go", func(text string) error {
		cell, err := parseCell(text, p.session.Maze())
		if err == nil {
			p.view.GoTo(*cell)
		}
		return err
	})
}

func (p *page) reload() {
	p.library.Reload()
	p.session.Reload()
}
