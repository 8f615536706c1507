// Package mazepage is the Maze page, which makes, opens, solves, checks and edits mazes.
package mazepage

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/examples"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/gui/internal/mazepage/store"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

// page is the form and the list, the canvas, and the path and findings of the maze on it.
type page struct {
	env       *kit.Env
	described *kit.Page
	library   *library.Library
	session   *session.Session
	store     *store.Store
	saver     *mazeSaver
	opener    *kit.Opener
	recent    *kit.Recent
	loans     *loans

	exportLane *jobs.Lane
	exported   exportSettings // as Export was last used
	pointed    *model.Cell

	root     *fyne.Container
	view     *mazeview.View
	form     *generateForm
	list     *listPanel
	stage    *stage
	reading  *readingPanel
	path     *pathPanel
	findings *findingsPanel
	insight  *statisticsPanel

	returning *returning // nil unless the page is coming back as it was left

	offer   *kit.Banner
	accept  *kit.Button
	offered string // what the Test page would be given

	lesson       *kit.Banner
	lessonFolder *kit.Button
	taught       exampleLesson
	lessonOnShow string
	empty        fyne.CanvasObject
	example      *kit.Button
	links        *kit.RecentLinks
}

const rightWidth = 272

// New makes the page. The other pages find its mazes in env.Mazes.
func New(env *kit.Env) *kit.Page { return newPage(env).described }

func newPage(env *kit.Env) *page {
	p := &page{env: env, exportLane: env.Jobs.NewLane()}
	p.library = library.New(env.Jobs, env.Changed)
	p.session = session.New(env.Jobs, p.library, env.Changed, env.Notices.Set)
	p.store = store.New(env.Jobs, env.Writer, env.Notices, p.library, p.session, filepath.Join(env.Storage, "unsaved"))
	*env.Mazes = handover.Mazes{Shown: p.session.Shown, Listed: p.store.List, FillEnds: p.session.FillEnds, Reload: p.reload, Borrow: p.borrow}
	p.recent = &kit.Recent{Env: env, Key: keyRecent, Open: func(path string) { p.open(path) }}
	p.loans = p.newLoans()
	p.saver = &mazeSaver{Env: env, store: p.store, session: p.session, library: p.library, giveBack: p.giveBack}
	p.opener = &kit.Opener{Places: env.Places, Title: "Open a file or folder", Verb: "Open", Open: p.open}
	p.layOut()
	p.described = p.describe()
	return p
}

func (p *page) layOut() {
	shown, guard := p.session, p.env.Guard
	left, inspector := container.NewStack(), container.NewVBox()
	p.view = mazeview.New()
	p.view.OnKey = p.env.TypedKey
	p.form = newGenerateForm(p.env, p.generate, func() { kit.LayOutAgain(left) })
	p.list = newListPanel(p.library, guard, p.opener.ChooseFolder, p.saver.saveReport, p.view.Focus)
	choices := newChoicesPanel(shown, func(chosen persistence.ReadOptions) {
		p.saver.readAs(chosen)
		p.view.Focus()
	})
	p.stage = newStage(shown, p.view, choices, guard, p.point)
	p.reading = newReadingPanel(shown, p.changeReading, inspector.Refresh)
	p.path = newPathPanel(shown, p.view, guard, p.saver.savePath)
	p.findings = newFindingsPanel(shown.Findings, p.view, guard, shown.Retry, inspector.Refresh)
	p.insight = newStatisticsPanel(shown.Insight, shown.Game, guard)

	inspector.Objects = []fyne.CanvasObject{p.reading.root, p.findings.root, widget.NewSeparator(), p.path.root, widget.NewSeparator(), p.insight.section.Root}
	top := container.NewVBox(p.form.section.Root, widget.NewSeparator())
	left.Layout, left.Objects = leftLayout{p.form}, []fyne.CanvasObject{top, p.list.root}
	p.accept = kit.NewButton("Build and run it", func() {
		p.offer.Show("")
		p.env.TestProgram(p.offered)
	})
	p.offer = kit.NewBanner(kit.Themed(theme.ColorNameSelection), theme.InfoIcon(), func() { p.offer.Show("") }, p.accept)
	p.lessonFolder = kit.QuietButton("Open its folder", nil, nil)
	p.lesson = kit.NewBanner(kit.Themed(theme.ColorNameSelection), theme.InfoIcon(), func() { p.teach(exampleLesson{}) }, p.lessonFolder)
	p.example = kit.NewButton("Try an example", func() { p.openExample(examples.SoundMaze) })
	p.links = kit.NewRecentLinks(p.recent)
	p.empty = container.NewCenter(container.NewVBox(container.NewCenter(widget.NewLabel("Drop maze files here, or generate some.")), container.NewCenter(p.example), container.NewCenter(p.links.Root)))
	p.root = kit.Framed(kit.Tight(p.offer.Root, p.lesson.Root, p.loans.banner.Root), kit.Columns(kit.FixedWidth(kit.LeftWidth, kit.Inset(left)), container.NewStack(p.stage.root, p.empty), kit.SidePanel(rightWidth, inspector)), nil)
}

// offerToTest points to the Test page if some opened paths are, or hold, sources or archives.
func (p *page) offerToTest(paths []string) {
	isProgram := func(path string) bool { return handover.IsProgramFile(path) || handover.HoldsPrograms(path) }
	text := ""
	switch {
	case len(paths) == 1 && isProgram(paths[0]):
		p.offered = paths[0]
		text = "This page shows mazes, and runs nothing. To test or grade " + words.Printable(filepath.Base(paths[0])) + ", the Test page must build and run it."
	case slices.ContainsFunc(paths, handover.IsProgramFile):
		text = "This page shows mazes, and runs nothing. To test these sources, drop their folder on the Test page."
	}
	kit.SetVisible(p.accept, len(paths) == 1)
	p.offer.Show(text)
	kit.LayOutAgain(p.root)
}

// exampleLesson is what an example shows, and the file that it is about.
type exampleLesson struct {
	text string
	file library.ID
}

// teach shows an example's lesson for as long as its file is what is open.
func (p *page) teach(lesson exampleLesson) {
	p.taught = lesson
	p.refreshLesson()
}

func (p *page) refreshLesson() {
	text := ""
	if slices.Equal(p.library.Roots(), []string{p.taught.file.Path}) {
		text = p.taught.text
	}
	if text == p.lessonOnShow {
		return
	}
	p.lessonOnShow = text
	if text != "" {
		p.offer.Show("")
	}
	p.lesson.Show(text)
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.root.Refresh()
	kit.LayOutAgain(p.root)
}

func (p *page) point(c *model.Cell) {
	p.pointed = c
	p.env.ShowCell(p.session.CellLine(c))
}

func (p *page) title() string {
	name := p.library.Choice.Row.Title()
	if p.session.Editor.IsUnsaved() {
		return "• " + name
	}
	return name
}

func (p *page) update() {
	p.session.Update()
	p.finishReturning()
	p.store.KeepEdits()
}

func (p *page) refresh() {
	p.point(p.pointed)
	p.refreshLesson()
	p.refreshLoan()
	kit.SetVisible(p.empty, p.library.IsListed() && p.library.Len() == 0 && p.session.Maze() == nil)
	if p.empty.Visible() {
		p.links.Refresh()
	}
	p.list.refresh()
	p.stage.refresh()
	p.reading.refresh()
	p.path.refresh()
	p.findings.refresh()
	p.insight.refresh()
}
