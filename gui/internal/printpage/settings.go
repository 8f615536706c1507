package printpage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/gallery"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book"
	"maze/internal/book/art"
	"maze/internal/book/puzzle"
	"maze/persistence"
)

const printLabelWidth = 78

// printSettings is the Print page's form: a few settings in sight, and the rest in folded sections.
type printSettings struct {
	state *printstate.Printing
	env   *kit.Env

	root                  fyne.CanvasObject
	scroll                *container.Scroll // all but the choice of book or poster
	book, poster, newSeed *kit.Button
	entries               map[printstate.Field]*kit.Field
	checks                map[printstate.Field]*kit.Check
	shapes                map[puzzle.Shape]*gallery.Tile
	posterShape           *gallery.Field
	images                [2]*imageRow
	rows                  map[printstate.Field]*settingRow
	sections              []*kit.Section
}

// settingRow is a setting, with room below it to say what is wrong.
type settingRow struct {
	root    *fyne.Container
	problem *widget.Label
	section *kit.Section      // nil for one that is always in sight
	show    func(text string) // brings the control in line with the form, as after Undo
}

func newPrintSettings(state *printstate.Printing, env *kit.Env) *printSettings {
	s := &printSettings{
		state: state, env: env,
		entries: map[printstate.Field]*kit.Field{}, checks: map[printstate.Field]*kit.Check{},
		shapes: map[puzzle.Shape]*gallery.Tile{}, rows: map[printstate.Field]*settingRow{},
	}
	s.book = kit.QuietButton("Book", nil, func() { state.Tick(printstate.IsPoster, false) })
	s.poster = kit.QuietButton("Poster", nil, func() { state.Tick(printstate.IsPoster, true) })
	kinds := kit.OnBackdrop(kit.Themed(theme.ColorNameInputBackground), 6, container.NewGridWithColumns(2, s.book, s.poster))
	s.images = [2]*imageRow{newImageRow(env, state, 0, "At Start"), newImageRow(env, state, 1, "At Finish")}
	all := container.NewVBox()
	for _, row := range s.rowsInSight() {
		all.Add(row.root)
	}
	all.Add(s.foldedSections())
	s.scroll = container.NewVScroll(kit.Inset(all))
	s.root = kit.Framed(container.New(layout.NewCustomPaddedLayout(8, 2, 8, 8), kinds), s.scroll, nil)
	return s
}

// The usual texts, which some fields offer in a menu.
var (
	bookPapers   = []string{"A4", "A5", "Letter", "6x9in", "8x10in", "210x210mm"}
	posterPapers = []string{"A3", "A2", "A1", "A0", "18x24in", "500x700mm"}
	sheetPapers  = []string{"", "A4", "Letter", "A3"}
	captions     = []string{"{number} {level}", "{number}", "Maze {number} {level}", "{number} {name}", "{number} ({size})", ""}
)

func (s *printSettings) rowsInSight() []*settingRow {
	return []*settingRow{
		s.text(printstate.Title, "Title", "none"),
		s.number(printstate.Count, "Puzzles", "in all"),
		s.number(printstate.Easiest, "Easiest", "cells"),
		s.number(printstate.Hardest, "Hardest", "cells"),
		s.shapesRow(),
		s.text(printstate.Paper, "Paper", "A4, or 6x9in", bookPapers...),
		s.tick(printstate.OnDemand, "For print on demand"),
		s.tick(printstate.PosterOfShown, "Use the Maze page's maze"),
		s.number(printstate.PosterSize, "Size", "cells"),
		s.posterShapeRow(),
		s.text(printstate.PosterPaper, "Paper", "A2, or 500x700mm", posterPapers...),
		s.text(printstate.Sheet, "Print on", "One whole sheet", sheetPapers...),
	}
}

func (s *printSettings) foldedSections() fyne.CanvasObject {
	return kit.Tight(
		s.section("Look",
			choice(s, printstate.CoverDesign, "Cover", book.Designs()),
			choice(s, printstate.Pictures, "Pictures", art.Pairs()),
			&settingRow{root: s.images[0].root}, &settingRow{root: s.images[1].root},
			s.number(printstate.Wall, "Walls", "mm thick"),
			s.tick(printstate.BlackOnly, "Black ink only")),
		s.section("Page",
			s.number(printstate.Margin, "Margin", "mm"),
			s.number(printstate.Gutter, "Gutter", "mm, for binding"),
			s.number(printstate.PerPage, "Puzzles", "a page"),
			s.number(printstate.AnswersPerPage, "Answers", "a page; 0 for none"),
			s.tick(printstate.Landscape, "Landscape"),
			s.tick(printstate.Cover, "Cover"),
			s.tick(printstate.BlankBacks, "Blank backs"),
			s.tick(printstate.PageNumbers, "Page numbers")),
		s.section("Words",
			s.text(printstate.Subtitle, "Subtitle", "none"),
			s.text(printstate.Author, "Author", "none"),
			s.lines(printstate.Copyright, "Copyright", "© and your name"),
			s.lines(printstate.Instructions, "How to", "A page of instructions"),
			s.text(printstate.Caption, "Caption", "none", captions...),
			s.text(printstate.Start, "Start", "none"),
			s.text(printstate.Finish, "Finish", "none"),
			s.text(printstate.Answers, "Answers", "none")),
		s.section("Seed", s.seedRow()))
}

func (s *printSettings) section(title string, rows ...*settingRow) fyne.CanvasObject {
	var folded *kit.Section
	folded = kit.NewSection(title, container.NewVBox(), func(open bool) {
		folded.SetOpen(open)
		s.scroll.Refresh()
		if open {
			s.bringIntoSight(folded.Root)
		}
	})
	for _, row := range rows {
		row.section = folded
		folded.Body.Add(row.root)
	}
	s.sections = append(s.sections, folded)
	return folded.Root
}

func (s *printSettings) row(field printstate.Field, control fyne.CanvasObject) *settingRow {
	row := &settingRow{problem: kit.ProblemLabel()}
	if s.entries[field] != nil {
		row.show = func(text string) { kit.SetFieldText(s.entries[field], text) }
	}
	row.root = kit.Tight(control, row.problem)
	s.rows[field] = row
	return row
}

// text has a menu of the usual texts, if there are any.
func (s *printSettings) text(field printstate.Field, label, placeholder string, usual ...string) *settingRow {
	entry := s.entry(field)
	entry.PlaceHolder = placeholder
	if len(usual) > 0 {
		suggest(entry, usual...)
	}
	return s.row(field, kit.Labelled(printLabelWidth, label, entry))
}

func (s *printSettings) lines(field printstate.Field, label, placeholder string) *settingRow {
	row := s.text(field, label, placeholder)
	s.entries[field].MultiLine, s.entries[field].Wrapping = true, fyne.TextWrapWord
	return row
}

func (s *printSettings) number(field printstate.Field, label, unit string) *settingRow {
	withUnit := container.NewHBox(kit.FixedWidth(76, s.entry(field)), &widget.Label{Text: unit, Importance: widget.LowImportance})
	return s.row(field, kit.Labelled(printLabelWidth, label, withUnit))
}

func (s *printSettings) tick(field printstate.Field, label string) *settingRow {
	row := s.row(field, kit.Labelled(printLabelWidth, "", s.check(field, label)))
	row.show = func(string) { s.checks[field].SetChecked(s.state.Form().IsTicked(field)) }
	return row
}

func (s *printSettings) seedRow() *settingRow {
	entry := s.entry(printstate.Seed)
	s.newSeed = kit.NewButtonWithIcon("New", theme.ViewRefreshIcon(), func() { entry.SetText(strconv.FormatInt(persistence.NewSeed(), 10)) })
	line := kit.Labelled(printLabelWidth, "Seed", container.NewBorder(nil, nil, nil, s.newSeed, entry))
	return s.row(printstate.Seed, kit.Tight(line, kit.Aside("The same settings and seed give the same mazes.")))
}

func (s *printSettings) refresh() {
	form, problems := s.state.Form(), s.state.Problems
	kit.SetChosen(s.book, !form.IsTicked(printstate.IsPoster))
	kit.SetChosen(s.poster, form.IsTicked(printstate.IsPoster))
	for end, row := range s.images {
		row.refresh(s.state.Images()[end] != nil)
		kit.SetVisible(row.root, !form.IsTicked(printstate.IsPoster))
	}
	var newlyWrong *settingRow
	hasMoved := false
	for field, row := range s.rows {
		row.show(form[field])
		isWrong, said := problems[field] != nil, row.problem.Text
		if isWrong && !row.problem.Visible() {
			newlyWrong = row
			if row.section != nil {
				row.section.SetOpen(true)
			}
		}
		hasMoved = kit.SetVisible(row.root, isWrong || form.Uses(field)) || hasMoved
		hasMoved = kit.SetVisible(row.problem, isWrong) || hasMoved
		kit.SetProblem(row.problem, problems[field])
		hasMoved = hasMoved || row.problem.Text != said
	}
	if hasMoved {
		s.scroll.Refresh()
	}
	if newlyWrong != nil {
		s.bringIntoSight(newlyWrong.root)
	}
}

// bringIntoSight scrolls no farther than it must.
func (s *printSettings) bringIntoSight(part fyne.CanvasObject) {
	s.scroll.Content.Resize(s.scroll.Content.MinSize().Max(s.scroll.Size())) // wrapped text has only now found its height
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(part).Y - driver.AbsolutePositionForObject(s.scroll.Content).Y
	kit.ScrollIntoSight(s.scroll, top, part.MinSize().Height)
}
