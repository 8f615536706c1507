package printpage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/gallery"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/shapes"
	"maze/gui/internal/printpage/printstate"
	"maze/internal/book/puzzle"
	"maze/internal/masks"
	"maze/internal/words"
	"maze/model"
	"maze/persistence"
)

const puzzlePanelWidth = 212

// puzzlePanel says what the chosen puzzle is, and changes it.
type puzzlePanel struct {
	*page
	cover                       *coverPreview
	root, body, tools, misfit   *fyne.Container
	heading, about, problem     *widget.Label
	name                        *kit.Field
	printsNames, alone          *kit.Check
	earlier, later, remove      *kit.IconButton
	mend, redraw, replace, edit *kit.Button
	add, exportPage             *kit.Button
}

func newPuzzlePanel(of *page) *puzzlePanel {
	state := of.state
	p := &puzzlePanel{page: of, heading: kit.Heading(""), about: kit.Aside(""), problem: kit.Aside(""), name: newField("")}
	p.problem.Importance = widget.DangerImportance
	p.mend = kit.PrimaryButton("", nil, state.ApplyMend)
	p.misfit = container.NewVBox(p.problem, p.mend)
	p.name.OnChanged = kit.ByUser(of.env.Guard, state.Rename)
	p.alone = kit.NewCheck("A page of its own", kit.ByUser(of.env.Guard, state.SetAlone))
	p.printsNames = kit.NewCheck("Print the names", kit.ByUser(of.env.Guard, state.SetPrintsNames))
	p.earlier = kit.NewIconButton(theme.NavigateBackIcon(), "Move it earlier, or drag it", "Alt+Up", func() { of.move(-1) })
	p.later = kit.NewIconButton(theme.NavigateNextIcon(), "Move it later, or drag it", "Alt+Down", func() { of.move(1) })
	p.remove = kit.NewIconButton(theme.DeleteIcon(), "Take it out of the book", "Delete", state.Delete)
	p.redraw = action("Draw another", theme.ViewRefreshIcon(), of.redrawChosen)
	p.replace = action("Replace…", theme.GridIcon(), of.askReplacement)
	p.edit = action("Edit on the Maze page", theme.DocumentCreateIcon(), of.lendChosen)
	p.add = action("Add a puzzle…", theme.ContentAddIcon(), of.askAddition)
	p.exportPage = action("Save page as picture…", theme.FileImageIcon(), of.files.exportPage)

	p.cover = newCoverPreview(of.env)
	moves := container.NewHBox(p.earlier, p.later, layout.NewSpacer(), p.remove)
	p.tools = container.NewVBox(p.misfit, kit.Labelled(46, "Name", p.name), p.printsNames, moves, p.redraw, p.replace, p.edit, p.alone)
	p.body = container.NewVBox(kit.Tight(p.heading, p.about), p.tools, widget.NewSeparator(), p.add, p.exportPage, p.cover.root)
	p.root = kit.SidePanel(puzzlePanelWidth, p.body)
	return p
}

func action(text string, icon fyne.Resource, tapped func()) *kit.Button {
	button := kit.NewButtonWithIcon(text, icon, tapped)
	button.Alignment = widget.ButtonAlignLeading
	return button
}

func (p *puzzlePanel) refresh() {
	state := p.state
	chosen, place, exists := state.Chosen()
	mend, isMisfit := state.Mend()
	heading, about := "No puzzle is chosen", "Click one to change it, or drag it to another place."
	if exists {
		heading = fmt.Sprint("Puzzle ", place+1)
		about = fmt.Sprintf("%s, with a solution of %s", words.Count(chosen.Maze.CellCount(), "cell"), words.Number(len(chosen.Path)))
		kit.SetFieldText(p.name, chosen.Name)
		p.printsNames.SetChecked(state.PrintsNames())
		p.alone.SetChecked(chosen.IsAlone)
	}
	hasMoved := p.about.Text != about
	kit.SetText(p.heading, heading)
	kit.SetText(p.about, about)
	kit.SetText(p.problem, mend.Problem)
	kit.SetButtonText(p.mend, mend.Title)
	hasMoved = kit.SetVisible(p.tools, exists) || hasMoved
	hasMoved = kit.SetVisible(p.misfit, isMisfit) || hasMoved
	hasMoved = kit.SetVisible(p.alone, strings.TrimSpace(state.Form()[printstate.PerPage]) != "1") || hasMoved
	hasMoved = p.cover.refresh(state.Book, p.files.hasWrapCover()) || hasMoved
	kit.SetEnabled(p.earlier, place > 0)
	kit.SetEnabled(p.later, place < len(state.Puzzles)-1)
	kit.SetEnabled(p.remove, len(state.Puzzles) > 1)
	kit.SetEnabled(p.redraw, chosen.Recipe.IsKnown())
	kit.SetEnabled(p.add, state.CanArrange())
	kit.SetEnabled(p.exportPage, state.Book != nil)
	if hasMoved {
		p.body.Refresh()
		kit.LayOutAgain(p.body) // wrapped text has only now found its height
	}
}

func (p *page) hasChosen() bool {
	_, _, exists := p.state.Chosen()
	return exists
}

func (p *page) move(by int) {
	_, place, _ := p.state.Chosen()
	p.state.MoveTo(place + by)
}

func (p *page) redrawChosen() {
	chosen, _, _ := p.state.Chosen()
	p.state.Redraw(chosen.Recipe)
}

func (p *page) askAddition() {
	wholeList := p.sourceButton("The whole list", func() printstate.Source { return printstate.FromList(p.env.Mazes.Listed()) }, p.state.Add)
	p.askSource("Add a puzzle", p.state.Add, wholeList)
}

func (p *page) askReplacement() {
	chosen, place, exists := p.state.Chosen()
	if exists {
		p.askSource(fmt.Sprint("Replace puzzle ", place+1), func(from printstate.Source) { p.state.Replace(chosen.Maze, from, nil) })
	}
}

// askSource offers a new puzzle of each shape, a word, and the Maze page's maze.
func (p *page) askSource(title string, use func(printstate.Source), more ...fyne.CanvasObject) {
	if !p.state.CanArrange() {
		return
	}
	recipes := map[shapes.Shape]puzzle.Recipe{}
	for _, shape := range puzzle.Shapes() {
		recipes[shapes.Named(shape.Title())] = p.state.RecipeFor(shape)
	}
	chosen := func(shape shapes.Shape) {
		if shape == shapes.Word {
			p.askWord(use)
		} else {
			use(printstate.FromRecipe(recipes[shape]))
		}
	}
	shown := p.sourceButton("The maze on show", func() printstate.Source { return printstate.FromShown(p.shown()) }, use)
	others := container.NewHBox(append([]fyne.CanvasObject{widget.NewLabel("From the Maze page:"), shown}, more...)...)
	gallery.Ask(p.env.Dialogs, title, append(puzzleShapes(), shapes.Word), shapes.Shape{}, chosen, others)
}

// sourceButton is for mazes of the Maze page.
func (p *page) sourceButton(text string, source func() printstate.Source, use func(printstate.Source)) *kit.Button {
	button := kit.NewButton(text, func() {
		p.env.Dialogs.CloseAll()
		if p.shown().Maze != nil {
			use(source())
		}
	})
	kit.SetEnabled(button, p.shown().Maze != nil)
	return button
}

func (p *page) askWord(use func(printstate.Source)) {
	p.env.Dialogs.Ask("A word", "a name, such as ADA", "Draw", func(word string) error {
		_, err := masks.Text(word)
		if err == nil {
			use(printstate.FromRecipe(puzzle.Recipe{Word: strings.TrimSpace(word)}))
		}
		return err
	})
}

// lendChosen hands the puzzle to the Maze page, which gives it back as often as the user likes.
func (p *page) lendChosen() {
	chosen, place, exists := p.state.Chosen()
	if !exists {
		return
	}
	inBook := chosen.Maze
	giveBack := func(edited handover.Maze, taken func()) {
		maze := printstate.ShownOf(edited)
		maze.Name = chosen.Name
		p.state.Tick(printstate.IsPoster, false)
		p.state.Update(printstate.Shown{})
		p.state.Replace(inBook, printstate.FromShown(maze), func(now *model.Maze) {
			inBook = now
			p.env.Show(p.described)
			taken()
		})
	}
	p.env.Mazes.Borrow(handover.Loan{
		Name: fmt.Sprint("puzzle ", place+1), Sheet: persistence.Sheet{Maze: chosen.Maze, Ends: &chosen.Ends},
		Note: "This is a puzzle of your book. Click its walls to change them, or move its ends in Pick.", Verb: "Put it back in the book",
		GiveBack: giveBack,
	})
}
