// Package printpage is the Print page, which makes a book of puzzles or a poster.
package printpage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book/mazebook"
	"maze/internal/words"
)

const printSettingsWidth = 316

// page makes a book of puzzles, or a poster.
type page struct {
	env       *kit.Env
	described *kit.Page
	state     *printstate.Printing
	files     *bookFiles

	root, footer             *fyne.Container
	settings                 *printSettings
	preview                  *leafPreview
	puzzle                   *puzzlePanel
	summary                  *widget.Label
	saveButton, exportButton *kit.Button
	misfitButton             *kit.Button
}

// keyPrefix and the name of a printstate.Field make the key of a preference.
const keyPrefix = "print."

var guide = kit.Guide{
	Purpose: "Make a book of puzzles, or a poster.",
	Steps: []string{
		"Choose how many puzzles you want, and how hard.",
		"Click a puzzle to replace or edit it, or drag it to another place.",
		"Save book keeps it for later. Save PDF is for the printer.",
	},
	Keys: [][2]string{{"Arrows, Enter; Delete", "On Print, choose a page, enlarge it; take its puzzle out"}},
}

// New makes the page.
func New(env *kit.Env) *kit.Page { return newPage(env).described }

func newPage(env *kit.Env) *page {
	form := printstate.Recall(func(field printstate.Field, fallback string) string {
		return env.Prefs.StringWithFallback(keyPrefix+string(field), fallback)
	})
	p := &page{env: env, state: printstate.New(form, env.Jobs, env.Changed, env.Notices), summary: kit.Aside("")}
	p.files = newBookFiles(env, p.state, func() { env.Show(p.described) })
	p.preview = newLeafPreview(p.state, env.Guard, p.focus)
	p.settings = newPrintSettings(p.state, env)
	p.puzzle = newPuzzlePanel(p)
	p.summary.Alignment = fyne.TextAlignCenter
	p.saveButton = kit.NewButton("Save book", p.files.save)
	p.exportButton = kit.PrimaryButton("", nil, p.files.exportPDF)
	p.misfitButton = kit.NewButton("Show it", p.showMisfit)
	p.misfitButton.Importance = widget.DangerImportance

	p.footer = container.NewGridWithRows(1, p.saveButton, p.exportButton, p.misfitButton)
	bottom := kit.Tight(widget.NewSeparator(), kit.Inset(kit.Tight(p.summary, p.footer)))
	left := kit.FixedWidth(printSettingsWidth, kit.Framed(nil, p.settings.root, bottom))
	p.root = kit.Columns(left, p.preview.root, p.puzzle.root)
	p.described = p.describe()
	return p
}

func (p *page) describe() *kit.Page {
	return &kit.Page{
		Name: "Print", Key: fyne.Key4, Content: p.root, Guide: guide, FollowsMaze: true,
		Actions: map[kit.Action]kit.Command{
			kit.Save:   {Run: p.save, Enabled: p.canSave},
			kit.Export: {Run: p.files.exportPDF, Enabled: p.state.CanPrint},
			kit.Print:  {Run: p.files.print, Enabled: p.state.CanPrint},
			kit.Undo:   {Run: p.state.Undo, Enabled: p.state.CanUndo},
			kit.Redo:   {Run: p.state.Redo, Enabled: p.state.CanRedo},
			kit.Reload: {Run: p.env.Mazes.Reload},
		},
		Commands: p.commands, Recent: p.files.recent, Claims: mazebook.IsNamed, Title: p.title,
		Focus: p.focus, TypedKey: p.typedKey, Update: p.files.keep, Refresh: p.refresh, Start: p.files.start,
		BeforeClosing: func(quit func()) { p.files.beforeLosing("Save the book before closing?", quit) },
		Quit:          func() { p.files.isAbandoned = true }, Remember: p.remember, Close: p.files.close,
	}
}

func (p *page) commands() map[kit.Place][]kit.Command {
	withAlt := func(key fyne.KeyName) fyne.KeyboardShortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierAlt}
	}
	return map[kit.Place][]kit.Command{
		kit.BeforeOpen: {{Label: "New book", Run: p.files.beginNew}},
		kit.AfterSave: {
			{Label: "Save book as…", Shortcut: kit.Shifted(fyne.KeyS), Run: p.files.saveAs, Enabled: p.canSaveBook},
			{Label: "Save page as picture…", Run: p.files.exportPage, Enabled: func() bool { return p.state.Book != nil }},
		},
		kit.InEdit: {
			kit.Separator,
			{Label: "Add a puzzle…", Run: p.askAddition, Enabled: p.state.CanArrange},
			{Label: "Replace the puzzle…", Run: p.askReplacement, Enabled: p.hasChosen},
			{Label: "Draw another", Shortcut: kit.Primary(fyne.KeyD), Run: p.redrawChosen, Enabled: p.hasChosen},
			{Label: "Edit it on the Maze page", Run: p.lendChosen, Enabled: p.hasChosen},
			{Label: "Move it earlier", Shortcut: withAlt(fyne.KeyUp), Run: func() { p.move(-1) }, Enabled: p.hasChosen},
			{Label: "Move it later", Shortcut: withAlt(fyne.KeyDown), Run: func() { p.move(1) }, Enabled: p.hasChosen},
			{Label: "Take it out", Run: p.state.Delete, Enabled: p.hasChosen},
		},
	}
}

func (p *page) title() string {
	switch {
	case p.state.IsUnsaved():
		return "• " + p.files.name()
	case p.state.Path != "":
		return p.files.name()
	}
	return ""
}

func (p *page) focus() {
	p.env.Window.Canvas().Unfocus()
	p.state.Resume()
}

func (p *page) typedKey(key fyne.KeyName) bool {
	if key == fyne.KeyDelete || key == fyne.KeyBackspace {
		p.state.Delete()
		return true
	}
	return p.preview.typedKey(key)
}

func (p *page) shown() printstate.Shown { return printstate.ShownOf(p.env.Mazes.Shown()) }

func (p *page) canSaveBook() bool { return p.state.IsWhole() && !p.files.isPoster() }

// A poster is no document, so Save writes its PDF.
func (p *page) canSave() bool { return p.canSaveBook() || p.state.CanPrint() }

func (p *page) save() {
	if p.files.isPoster() {
		p.files.exportPDF()
	} else {
		p.files.save()
	}
}

func (p *page) hasMisfit() bool { return p.state.Book != nil && !p.state.CanPrint() }

func (p *page) showMisfit() {
	if p.hasMisfit() {
		p.state.Leaves.Choose(p.state.Book.Misfits()[0])
	}
}

func (p *page) refresh() {
	p.state.Update(p.shown())
	p.files.keep()
	p.settings.refresh()
	p.puzzle.refresh()
	if kit.SetVisible(p.puzzle.root, !p.files.isPoster()) {
		kit.LayOutAgain(p.root)
	}
	p.preview.refresh()
	kit.SetText(p.summary, p.summaryText())
	exportText := "Save PDF…"
	if p.files.hasWrapCover() {
		exportText = "Save both PDFs…"
	}
	kit.SetButtonText(p.exportButton, exportText)
	kit.SetEnabled(p.exportButton, p.state.CanPrint())
	kit.SetEnabled(p.saveButton, p.canSaveBook())
	hasMoved := kit.SetVisible(p.saveButton, !p.files.isPoster())
	hasMoved = kit.SetVisible(p.exportButton, !p.hasMisfit()) || hasMoved
	if kit.SetVisible(p.misfitButton, p.hasMisfit()) || hasMoved {
		kit.LayOutAgain(p.footer)
	}
}

func (p *page) summaryText() string {
	made := p.state.Book
	switch {
	case len(p.state.Problems) > 0:
		return "First mend what is marked in red."
	case made == nil && p.state.IsWorking():
		return "Making the pages…"
	case made == nil:
		return "Cancelled. Change a setting to go on."
	case p.hasMisfit():
		return fmt.Sprintf("Puzzle %d does not fit its page.", made.Misfits()[0]+1)
	}
	pages := fmt.Sprintf("%s of %.0f × %.0f mm", words.Count(made.PageCount(), "page"), made.Paper().Width, made.Paper().Height)
	if p.files.isPoster() {
		return pages
	}
	return words.Count(len(p.state.Puzzles), "puzzle") + ", " + pages
}

func (p *page) remember() {
	p.files.rememberBookmark()
	for field, text := range p.state.Stored() {
		p.env.Prefs.SetString(keyPrefix+string(field), text)
	}
}
