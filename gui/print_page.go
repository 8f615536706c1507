package gui

import (
	"context"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"maze/gui/internal/draft"
	"maze/gui/internal/jobs"
	"maze/gui/internal/mazeview"
	"maze/gui/internal/workbench"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// printPage makes a booklet of the list's mazes.
type printPage struct {
	saving *saveDialogs
	lane   *jobs.Lane

	root           fyne.CanvasObject
	title          *field
	paper, perPage *widget.Select
	note, problem  *widget.Label
	saveButton     *widget.Button
	preview        *preview

	previewed bookletInput
	isDrawn   bool  // its preview has come
	err       error // why that booklet cannot be made, or nil
}

// bookletInput changes whenever the booklet may have.
type bookletInput struct {
	booklet  persistence.Booklet
	revision int // of the list
	maze     *draft.Version
	ends     model.Ends
}

// newPrintPage takes showMazes, which turns to the Maze page.
func newPrintPage(saving *saveDialogs, runner *jobs.Runner, showMazes func()) *printPage {
	p := &printPage{saving: saving, lane: runner.NewLane(), title: saving.dialogs.newField(""), note: paragraph(""), problem: problemLabel(), preview: newPreview(0)}
	changed := func(string) { p.refresh() }
	p.title.PlaceHolder, p.title.OnChanged, p.title.OnSubmitted = "none", changed, func(string) { p.save() }
	p.paper = &widget.Select{Options: []string{"A4", "Letter"}, Selected: "A4", OnChanged: changed}
	p.perPage = &widget.Select{Options: []string{"1", "2", "4", "6"}, Selected: "2", OnChanged: changed}
	p.saveButton = &widget.Button{Text: "Save booklet…", Icon: theme.DocumentSaveIcon(), Importance: widget.HighImportance, OnTapped: p.save}

	const width = 96
	settings := container.NewVBox(heading("Booklet"), aside("A PDF of puzzles, with the answers at the end."),
		labelled(width, "Title", p.title), labelled(width, "Paper", p.paper), labelled(width, "Mazes a page", p.perPage),
		p.note, p.problem, p.saveButton)
	source := container.NewVBox(aside("The puzzles are the mazes in the list on the Maze page."), widget.NewButton("Change the mazes", showMazes))
	p.root = columns(sidePanel(leftWidth, container.NewBorder(nil, source, nil, nil, settings)), p.preview.root, nil)
	return p
}

func (p *printPage) content() fyne.CanvasObject { return p.root }
func (p *printPage) mazeView() *mazeview.View   { return nil }
func (p *printPage) focus()                     { p.saving.dialogs.parent.Canvas().Unfocus() }

func (p *printPage) input() bookletInput {
	perPage, _ := strconv.Atoi(p.perPage.Selected) // every option is a number
	booklet := persistence.Booklet{Title: p.title.Text, Paper: persistence.Paper(strings.ToLower(p.paper.Selected)), PerPage: perPage}
	input := bookletInput{booklet: booklet, revision: p.saving.library.Revision(), maze: p.saving.session.Maze()}
	ends := p.saving.session.Route.Ends()
	if ends != nil {
		input.ends = *ends
	}
	return input
}

func (p *printPage) canSave() bool { return p.previewed.maze != nil && p.err == nil }

func (p *printPage) refresh() {
	input := p.input()
	wasCancelled := !p.isDrawn && !p.lane.Active()
	if input != p.previewed || wasCancelled {
		p.previewed = input
		p.startPreview()
	}
	setProblem(p.problem, p.err)
	setVisible(p.note, p.canSave())
	setEnabled(p.saveButton, p.canSave())
}

func (p *printPage) startPreview() {
	p.lane.Stop()
	booklet, maze := p.previewed.booklet, p.previewed.maze
	p.isDrawn, p.err = maze == nil, nil
	if maze == nil {
		p.preview.set(nil, "", "There is no maze to print. Generate or open some on the Maze page.")
		return
	}
	mazes := p.saving.saver.Collection()
	setText(p.note, bookletNote(booklet, mazes, p.saving.session.Route.Ends()))
	p.lane.Replace("", func(ctx context.Context) (func(), error) {
		var picture image.Image
		err := booklet.FitsMaze(mazes.Len(), maze.Base())
		if err == nil {
			picture, err = booklet.FirstPage(ctx, mazes.Len(), mazes.Sheet)
		}
		return func() { p.showPreview(picture, err) }, nil
	})
}

func (p *printPage) showPreview(firstPage image.Image, err error) {
	p.isDrawn, p.err = true, err
	message := "The first page"
	if err != nil {
		message = "These settings give no booklet; the reason is on the left"
	}
	p.preview.set(firstPage, "", message)
}

func bookletNote(booklet persistence.Booklet, mazes workbench.Collection, picked *model.Ends) string {
	pages := (mazes.Len() + booklet.PerPage - 1) / booklet.PerPage
	note := fmt.Sprintf("%s on %s, and as many with the answers.", words.Count(mazes.Len(), "maze"), words.Count(pages, "page"))
	if picked != nil {
		note += fmt.Sprintf(" Those as large as the maze on show run from %v to %v, as picked.", picked.Entry, picked.Exit)
	}
	return note
}

func (p *printPage) save() {
	if !p.canSave() {
		return
	}
	booklet, mazes := p.previewed.booklet, p.saving.saver.Collection()
	write := func(ctx context.Context, w io.Writer) error { return booklet.Write(ctx, w, mazes.Len(), mazes.Sheet) }
	p.saving.askDestination("Save the booklet", "booklet.pdf", nil, func(folder, name string) { p.saving.saveFile(folder, name, write) })
}
