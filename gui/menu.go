package gui

import (
	"runtime"
	"slices"

	"maze/gui/internal/mazeview"
	"maze/gui/internal/state"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// command is an item of a menu. The menus and the list of shortcuts are both made from these.
type command struct {
	label    string // "" for a separator
	shortcut fyne.KeyboardShortcut
	run      func()
	enabled  func() bool // nil for always
	checked  func() bool
	children []command
}

type menuBar struct {
	*window
	main  *fyne.MainMenu
	items map[*fyne.MenuItem]command
}

func newMenuBar(w *window) *menuBar {
	m := &menuBar{window: w}
	m.rebuild()
	return m
}

// primary is a key with Ctrl or, on macOS, with Command.
func primary(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func shifted(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func (m *menuBar) hasMaze() bool { return m.bench.Maze != nil }

func (m *menuBar) menus() []command {
	return []command{
		{label: "File", children: m.fileMenu()}, {label: "Edit", children: m.editMenu()}, {label: "View", children: m.viewMenu()},
		{label: "Help", children: []command{
			{label: "Keys and mouse", shortcut: primary(fyne.KeySlash), run: m.showKeys},
			{label: "Open the log", run: m.showLog},
			{label: "About " + appName, run: m.showAbout},
		}},
	}
}

func (m *menuBar) fileMenu() []command {
	bench := m.bench
	var recent []command
	for _, path := range m.prefs.StringList(keyRecent) {
		recent = append(recent, command{label: path, run: func() { m.open(path) }})
	}
	return []command{
		{label: "New mazes", shortcut: primary(fyne.KeyN), run: func() { m.form.newSeed(); m.form.generate() }},
		{label: "Open file…", shortcut: primary(fyne.KeyO), run: m.chooseFile},
		{label: "Open folder…", shortcut: shifted(fyne.KeyO), run: m.chooseFolder},
		{label: "Open by name…", shortcut: primary(fyne.KeyL), run: m.askPath},
		{label: "Open recent", children: recent, enabled: func() bool { return len(recent) > 0 }},
		{},
		{label: "Save…", shortcut: primary(fyne.KeyS), run: m.saveMaze, enabled: m.hasMaze},
		{label: "Save all…", shortcut: shifted(fyne.KeyS), run: m.saveAll, enabled: func() bool { return bench.Batch != nil }},
		{label: "Save path", shortcut: primary(fyne.KeyP), run: m.savePath, enabled: func() bool { return bench.Path() != nil }},
		{label: "Save report…", run: m.saveReport, enabled: func() bool { return len(bench.Roots) > 0 }},
		{label: "Export…", shortcut: primary(fyne.KeyE), run: func() { m.showExport() }, enabled: m.hasMaze},
		{},
		{label: quitLabel, shortcut: primary(fyne.KeyQ), run: m.confirmClose},
	}
}

const quitLabel = "Quit"

func (m *menuBar) editMenu() []command {
	bench := m.bench
	var redo fyne.KeyboardShortcut = &fyne.ShortcutRedo{}
	if runtime.GOOS == "darwin" {
		redo = shifted(fyne.KeyZ)
	}
	return []command{
		{label: "Undo", shortcut: &fyne.ShortcutUndo{}, run: bench.Undo},
		{label: "Redo", shortcut: redo, run: bench.Redo},
		{label: "Revert", run: bench.Revert, enabled: bench.IsEdited},
		{},
		{label: "Paste maze", shortcut: &fyne.ShortcutPaste{Clipboard: m.app.Clipboard()}, run: func() { bench.Paste(m.app.Clipboard().Content()) }},
		{},
		{label: "Swap entry and exit", run: func() { bench.SetEnds(bench.Exit(), bench.Entry()) }, enabled: m.hasMaze},
		{label: "Clear entry and exit", run: func() { bench.SetEnds(nil, nil) }, enabled: m.hasMaze},
		{label: "Farthest entry and exit", run: bench.UseFarthestEnds, enabled: m.hasMaze},
	}
}

func (m *menuBar) viewMenu() []command {
	bench, view := m.bench, m.stage.view
	var modes, looks, themes []command
	for mode, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4} {
		modes = append(modes, command{label: modeNames[mode], shortcut: primary(key),
			run: func() { m.setMode(state.Mode(mode)) }, checked: func() bool { return bench.Mode == state.Mode(mode) }})
	}
	for i, label := range []string{"Left", "Right", "Up", "Down"} {
		looks = append(looks, command{label: label, run: func() { view.Pan(model.Left << i) }})
	}
	for _, choice := range []appearance{followSystem, alwaysLight, alwaysDark} {
		themes = append(themes, command{label: string(choice), checked: func() bool { return m.prefs.theme() == choice }, run: func() {
			m.prefs.SetString(keyTheme, string(choice))
			m.app.Settings().SetTheme(choice)
			m.refresh()
		}})
	}
	return slices.Concat(modes, []command{
		{},
		{label: "Zoom in", shortcut: primary(fyne.KeyEqual), run: func() { view.Zoom(mazeview.ZoomStep) }},
		{label: "Zoom out", shortcut: primary(fyne.KeyMinus), run: func() { view.Zoom(1 / mazeview.ZoomStep) }},
		{label: "Fit", shortcut: primary(fyne.Key0), run: view.Fit},
		{label: "Pan", children: looks},
		{label: "Go to x,y…", shortcut: primary(fyne.KeyG), run: m.askCell, enabled: m.hasMaze},
		{label: "Next finding", shortcut: primary(fyne.KeyF), run: m.findings.chooseNext},
		{},
		{label: "Statistics", shortcut: primary(fyne.KeyI), run: func() { bench.SetShowStatistics(!bench.ShowStatistics) }, checked: func() bool { return bench.ShowStatistics }},
		{label: "Colour by distance", shortcut: primary(fyne.KeyD), run: func() { bench.SetShowDistances(!bench.ShowDistances) }, checked: func() bool { return bench.ShowDistances }},
		{label: "Appearance", children: themes},
		{label: "Reload", shortcut: primary(fyne.KeyR), run: bench.Reload, enabled: func() bool { return len(bench.Roots) > 0 }},
	})
}

func (m *menuBar) rebuild() {
	m.items, m.main = map[*fyne.MenuItem]command{}, fyne.NewMainMenu()
	for _, menu := range m.menus() {
		m.main.Items = append(m.main.Items, m.build(menu))
	}
	m.update()
	m.SetMainMenu(m.main)
}

func (m *menuBar) build(parent command) *fyne.Menu {
	menu := fyne.NewMenu(parent.label)
	for _, c := range parent.children {
		item := &fyne.MenuItem{Label: c.label, IsSeparator: c.label == "", IsQuit: c.label == quitLabel}
		if c.run != nil {
			item.Action = func() { m.perform(c) }
		}
		if c.shortcut != nil {
			item.Shortcut = c.shortcut
		}
		if c.children != nil {
			item.ChildMenu = m.build(c)
		}
		m.items[item], menu.Items = c, append(menu.Items, item)
	}
	return menu
}

// perform guards a command, as Fyne sends a menu its shortcuts even while a text field or a dialog
// has the keyboard, and even if the item is disabled.
func (m *menuBar) perform(c command) {
	if typing, ok := m.Canvas().Focused().(fyne.Shortcutable); ok {
		switch c.shortcut.(type) {
		case *fyne.ShortcutPaste, *fyne.ShortcutUndo, *fyne.ShortcutRedo:
			typing.TypedShortcut(c.shortcut)
			return
		}
	}
	if (m.Canvas().Overlays().Top() == nil || c.label == quitLabel) && (c.enabled == nil || c.enabled()) {
		c.run()
	}
}

func (m *menuBar) update() (changed bool) {
	for item, c := range m.items {
		disabled, checked := c.enabled != nil && !c.enabled(), c.checked != nil && c.checked()
		changed = changed || disabled != item.Disabled || checked != item.Checked
		item.Disabled, item.Checked = disabled, checked
	}
	return changed
}

func (m *menuBar) refresh() {
	if m.update() {
		m.main.Refresh()
	}
}
