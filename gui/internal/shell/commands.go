package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/model"
)

const quitLabel = "Quit"

// menus is every command of the window.
func (w *Window) menus() []kit.Command {
	return []kit.Command{
		{Label: "File", Children: w.fileMenu()},
		{Label: "Edit", Children: w.editMenu()},
		{Label: "View", Children: w.viewMenu()},
		{Label: "Help", Children: []kit.Command{
			{Label: "Guide", Shortcut: guideShortcut, Run: w.showGuide},
			{Label: "Keys and mouse", Shortcut: kit.Primary(fyne.KeyK), Aliases: primaries(fyne.KeySlash), Run: w.showKeys},
			{Label: "Open the log", Run: func() { showLog(w.Env) }},
			{Label: "About " + kit.AppName, Run: func() { showAbout(w.Env.Dialogs, w.Env.App.Icon(), w.Env.Version) }},
		}},
	}
}

// action is a command that does what the page on show means by it.
func (w *Window) action(action kit.Action, label string, shortcut fyne.KeyboardShortcut, aliases ...fyne.KeyboardShortcut) kit.Command {
	isOffered := func() bool {
		offer, exists := w.current.Actions[action]
		return exists && offer.IsEnabled()
	}
	run := func() { w.current.Actions[action].Run() }
	return kit.Command{Label: label, Shortcut: shortcut, Aliases: aliases, Run: run, Enabled: isOffered}
}

// commandsAt returns what the pages have for a place in the menus.
func (w *Window) commandsAt(place kit.Place) (commands []kit.Command) {
	for _, page := range w.Pages {
		isOffered := place <= kit.InExamples || page == w.current
		if isOffered && page.Commands != nil {
			commands = append(commands, page.Commands()[place]...)
		}
	}
	return commands
}

// recentCommands lists each page's recent work, with a line between two pages.
func (w *Window) recentCommands() (commands []kit.Command) {
	for _, page := range w.Pages {
		if page.Recent == nil {
			continue
		}
		for i, path := range page.Recent.Paths() {
			if i == 0 && commands != nil {
				commands = append(commands, kit.Separator)
			}
			commands = append(commands, kit.Command{Label: path, Run: func() { page.Recent.Open(path) }})
		}
	}
	return commands
}

func (w *Window) fileMenu() []kit.Command {
	recent := w.recentCommands()
	return slices.Concat(w.commandsAt(kit.BeforeOpen), []kit.Command{
		{Label: "Open file…", Shortcut: kit.Primary(fyne.KeyO), Run: func() { w.opener().ChooseFile() }},
		{Label: "Open folder…", Shortcut: kit.Shifted(fyne.KeyO), Run: func() { w.opener().ChooseFolder() }},
		{Label: "Open by name…", Shortcut: kit.Primary(fyne.KeyL), Run: func() { w.opener().AskPath() }},
		{Label: "Open recent", Children: recent, Enabled: func() bool { return len(recent) > 0 }},
		{Label: "Examples", Children: w.commandsAt(kit.InExamples)},
		kit.Separator,
		w.action(kit.Save, "Save…", kit.Primary(fyne.KeyS)),
	}, w.commandsAt(kit.AfterSave), []kit.Command{
		w.action(kit.SaveReport, "Save report…", kit.Shifted(fyne.KeyR)),
		w.action(kit.Export, "Export…", kit.Primary(fyne.KeyE)),
		w.action(kit.Print, "Print…", kit.Primary(fyne.KeyP)),
		kit.Separator,
		{Label: quitLabel, Shortcut: kit.Primary(fyne.KeyQ), Run: w.confirmClose},
	})
}

func (w *Window) editMenu() []kit.Command {
	return append([]kit.Command{
		w.action(kit.Undo, "Undo", &fyne.ShortcutUndo{}),
		w.action(kit.Redo, "Redo", kit.RedoShortcut(), kit.Shifted(fyne.KeyZ)),
	}, w.commandsAt(kit.InEdit)...)
}

func (w *Window) viewMenu() []kit.Command {
	zoom := func(factor float64) func() { return func() { w.view().Zoom(factor) } }
	pan := func(label string, side model.Walls) kit.Command {
		return kit.Command{Label: label, Run: func() { w.view().Pan(side) }, Enabled: w.hasView}
	}
	return slices.Concat(w.pageCommands(), []kit.Command{
		kit.Separator,
		{Label: "Zoom in", Shortcut: kit.Primary(fyne.KeyUp), Aliases: primaries(fyne.KeyEqual, fyne.KeyPlus), Run: zoom(mazeview.ZoomStep), Enabled: w.hasView},
		{Label: "Zoom out", Shortcut: kit.Primary(fyne.KeyDown), Aliases: primaries(fyne.KeyMinus), Run: zoom(1 / mazeview.ZoomStep), Enabled: w.hasView},
		{Label: "Fit", Shortcut: kit.Primary(fyne.Key0), Run: func() { w.view().Fit() }, Enabled: w.hasView},
		{Label: "Pan", Children: []kit.Command{pan("Left", model.Left), pan("Right", model.Right), pan("Up", model.Up), pan("Down", model.Down)}},
		w.action(kit.Present, "Present", nil),
		w.action(kit.GoToCell, "Go to x,y…", kit.Primary(fyne.KeyG)),
		w.action(kit.NextFinding, "Next finding", kit.Primary(fyne.KeyF)),
		kit.Separator,
	}, w.commandsAt(kit.InView), []kit.Command{
		{Label: "Appearance", Children: w.appearanceCommands()},
		w.action(kit.Reload, "Reload", kit.Primary(fyne.KeyR)),
	})
}

func (w *Window) pageCommands() (commands []kit.Command) {
	for _, page := range w.Pages {
		commands = append(commands, kit.Command{
			Label: page.Name, Shortcut: kit.Primary(page.Key),
			Run:     func() { w.show(page) },
			Checked: func() bool { return w.current == page },
		})
	}
	return commands
}

func (w *Window) appearanceCommands() (commands []kit.Command) {
	for _, choice := range appearances {
		choose := func() {
			w.prefs.SetString(keyTheme, string(choice))
			w.Env.App.Settings().SetTheme(choice)
			w.menu.refresh()
		}
		commands = append(commands, kit.Command{Label: string(choice), Run: choose, Checked: func() bool { return w.prefs.theme() == choice }})
	}
	return commands
}

func primaries(keys ...fyne.KeyName) (shortcuts []fyne.KeyboardShortcut) {
	for _, key := range keys {
		shortcuts = append(shortcuts, kit.Primary(key))
	}
	return shortcuts
}
