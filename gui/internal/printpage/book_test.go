package printpage

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/printpage/printstate"
	"maze/gui/internal/shell/shelltest"
	"maze/model"
)

func (u *user) pdf() []byte {
	var file bytes.Buffer
	u.Expect(u.print.state.CanPrint() && u.print.state.Book.WritePDF(u.T.Context(), &file) == nil, u.print.summary.Text)
	return file.Bytes()
}

func (u *user) addWord(word string) {
	u.add("A word")
	test.Type(u.Canvas().Focused(), word)
	u.Press("Draw")
}

func (u *user) expectOwn(names string) {
	u.T.Helper()
	u.Expect(u.ownNames() == names, "the user's own are ", u.ownNames(), ", not ", names)
}

func (u *user) mazes() (mazes []*model.Maze) {
	for _, each := range u.print.state.Puzzles {
		mazes = append(mazes, each.Maze)
	}
	return mazes
}

func TestAPuzzleIsAddedMovedRenamedAndDeletedAndAllIsUndone(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	before := u.pdf()
	u.choose(3)
	u.addWord("ADA")
	u.add("Heart")
	u.expectOwn("4 ADA, 5 Heart")
	u.Choose("Move it earlier")
	u.Choose("Move it earlier")
	test.Type(u.print.puzzle.name, "My ")
	u.expectOwn("3 My Heart, 5 ADA")
	u.Env.Dialogs.FocusHome()
	u.Keys(fyne.KeyRight, fyne.KeyDelete)
	u.expectOwn("3 My Heart, 4 ADA")
	u.Expect(u.print.settings.entries[printstate.Count].Text == "21", "the form has not followed")
	after := u.pdf()

	for range 6 {
		u.Choose("Undo")
	}
	u.Expect(bytes.Equal(before, u.pdf()) && !u.Offers("Undo") && !u.print.state.IsUnsaved(), "six steps back is not the start")
	for range 6 {
		u.Choose("Redo")
	}
	u.Expect(bytes.Equal(after, u.pdf()), "six steps on is not the end")
}

func TestADraggedPuzzleLandsWhereItIsDropped(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.typeSetting(printstate.PerPage, "4")
	o, before := u.print.preview.overview, u.mazes()
	over := func(place int) fyne.PointEvent {
		corner, size := o.areaOf(u.print.state.Book.Places()[place].Page, place)
		return fyne.PointEvent{Position: corner.AddXY(size.Width/2, size.Height/2)}
	}
	o.MouseDown(&desktop.MouseEvent{PointEvent: over(1)})
	o.Dragged(&fyne.DragEvent{PointEvent: over(6)})
	o.DragEnd()
	want := slices.Concat(before[:1], before[2:7], before[1:2], before[7:])
	u.Expect(slices.Equal(u.mazes(), want), u.ownNames())
}

func TestOwnPuzzlesKeepTheirPlacesAmongNewOnes(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.choose(11)
	u.addWord("ADA")
	arranged := u.mazes()
	u.typeSetting(printstate.Paper, "6x9in")
	u.Expect(slices.Equal(u.mazes(), arranged), "other paper has replaced the puzzles")
	for count, own := range map[string]string{"4": "4 ADA", "40": "12 ADA", "0": "1 ADA"} {
		u.typeSetting(printstate.Count, count)
		u.expectOwn(own)
	}
	u.typeSetting(printstate.Count, "21")
	u.Expect(slices.Equal(u.mazes(), arranged), "the same count gives other puzzles")
}

func TestNewPuzzlesDoNotRepeatOneThatTheUserHasKept(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.choose(1)
	u.Choose("Move it later")
	kept := u.print.state.Puzzles[1].Maze
	u.typeSetting(printstate.Count, "21")
	copies := slices.DeleteFunc(u.mazes(), func(m *model.Maze) bool { return !m.Equal(kept) })
	u.Expect(len(copies) == 1, "the book has it ", len(copies), " times")
}

func TestMakingAPosterChangesNoBook(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	before := u.pdf()
	u.Tap(u.print.settings.poster)
	u.typeSetting(printstate.Title, "Party")
	u.Tap(u.print.settings.newSeed)
	u.Tap(u.print.settings.checks[printstate.Landscape])
	u.Expect(u.print.state.Book.Paper().Width > u.print.state.Book.Paper().Height, "the poster stands upright")
	u.Tap(u.print.settings.book)
	u.Expect(bytes.Equal(before, u.pdf()) && u.print.settings.entries[printstate.Title].Text == "Mazes", "the book is another")
	u.Tap(u.print.settings.poster)
	u.Expect(u.print.settings.entries[printstate.Title].Text == "Party", "the poster has lost its title")
}

func TestATickPutsTheNamesIntoTheCaptions(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.choose(1)
	for _, caption := range []string{"{number} {name} {level}", "{number} {level}"} {
		u.Tap(u.print.puzzle.printsNames)
		u.Expect(u.print.settings.entries[printstate.Caption].Text == caption, u.print.state.Form()[printstate.Caption])
	}
}

func TestDrawAnotherChangesOnlyTheChosenPuzzle(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	before := u.print.state.Puzzles
	u.choose(7)
	u.Choose("Draw another")
	for i, now := range u.print.state.Puzzles {
		u.Expect(now.Maze.Equal(before[i].Maze) == (i != 6) && now.Recipe == before[i].Recipe, "puzzle ", i+1)
	}
}

func TestAMisfitIsMarkedOnItsPageAndOneButtonMendsIt(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.typeSetting(printstate.PerPage, "4")
	u.typeSetting(printstate.Paper, "6x9in")
	u.addWord("MAZE")
	u.choose(1)
	label, _ := u.print.preview.overview.labelOf(u.print.state.Book.Places()[20].Page)
	u.Expect(label == "Does not fit" && !u.Offers("Export…") && u.Offers("Save…"), label)
	u.Tap(u.print.misfitButton)
	u.ExpectOnPage("Puzzle 21 does not fit")
	u.Tap(shelltest.ButtonIn(u.OnPage(), "Give it a page of its own"))
	u.Expect(u.Offers("Export…") && u.print.state.Puzzles[20].IsAlone, u.print.summary.Text)
}

func TestAPuzzleIsEditedOnTheMazePage(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	old := u.print.state.Puzzles[0]
	u.choose(1)
	u.Choose("Edit it on the Maze page")
	u.Expect(u.MenuItem("Edit").Checked && u.Env.Mazes.Shown().Version.Maze().Equal(old.Maze), "another maze is on show")
	toggleBetween := func(from, to model.Cell) {
		view := u.Shell.Pages[0].View()
		a, b := view.PositionOf(from), view.PositionOf(to)
		view.Tapped(&fyne.PointEvent{Position: fyne.NewPos((a.X+b.X)/2, (a.Y+b.Y)/2)})
		u.Settle()
	}
	toggleBetween(old.Path[3], old.Path[4])
	u.Tap(shelltest.ButtonIn(u.OnPage(), "Put it back in the book"))
	u.Expect(strings.Contains(u.Env.Notices.Failure, "no path") && u.print.state.Puzzles[0].Maze == old.Maze, u.Env.Notices.Failure)

	toggleBetween(old.Path[3], old.Path[4])
	for c := range old.Maze.Cells() {
		_, isOpen := old.Maze.Step(c, model.Right)
		if !isOpen && old.Maze.Contains(old.Maze.Beside(c, model.Right)) {
			toggleBetween(c, old.Maze.Beside(c, model.Right))
			break
		}
	}
	u.Choose("Swap entry and exit")
	u.Choose("Quit")
	u.Press("Save") // which for a puzzle of the book is to put it back
	edited := u.print.state.Puzzles[0]
	u.Expect(edited.Ends.Entry == old.Ends.Exit && !edited.Maze.Equal(old.Maze) && len(u.print.state.Puzzles) == 20, "the book has the old puzzle")
	question, _ := u.InDialog()
	u.Expect(strings.Contains(question, "Your changes to the book"), question)
}

func TestClosingOffersToSaveAndTheBookIsBackAtTheNextStart(t *testing.T) {
	app := test.NewTempApp(t)
	u := newPrinter(t, app)
	u.addWord("ADA")
	var picture bytes.Buffer
	u.Expect(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 20))) == nil)
	u.print.settings.images[1].opener.Open(u.Put("cat.png", picture.String()))
	u.Settle()
	pages := u.pdf()
	u.Choose("Quit")
	u.Press("Cancel")
	u.Expect(!u.Closed && bytes.Contains(pages, []byte("/Subtype /Image")))
	u.Choose("Quit")
	u.Press("Save")
	u.Press("Save")
	u.Expect(u.Closed && slices.Contains(u.Files(), "book.mazebook"), u.Files())

	next := newPrinter(t, app)
	next.Expect(bytes.Equal(pages, next.pdf()) && strings.HasPrefix(next.Title(), "book.mazebook"), next.Title())
	_, chosen, _ := next.print.state.Chosen()
	next.Expect(chosen == 20, "the word is no longer chosen, but puzzle ", chosen+1)
	next.typeSetting(printstate.Title, "Other")
	next.Expect(strings.HasPrefix(next.Title(), "• "), next.Title())
	next.Choose("New book")
	next.Press("Don't save")
	next.expectOwn("")
	next.Choose(filepath.Join(u.Folder, "book.mazebook"))
	next.Expect(bytes.Equal(pages, next.pdf()), "Open recent gives other pages")
}

func TestAnUnsavedBookOutlivesTheProgramUnlessItWasGivenUp(t *testing.T) {
	app := test.NewTempApp(t)
	u := newPrinter(t, app)
	u.addWord("ADA")
	pages := u.pdf()
	u.typeSetting(printstate.Margin, "wide")
	u.Expect(u.Shell.Close() == nil)

	next := newPrinter(t, app)
	next.Expect(bytes.Equal(pages, next.pdf()) && next.print.state.IsUnsaved(), next.ownNames())
	next.Choose("Quit")
	next.Press("Don't save")
	next.Expect(next.Shell.Close() == nil)
	newPrinter(t, app).expectOwn("")
}

func TestADamagedBookIsLeftAsItIsAndCostsNothing(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.addWord("ADA")
	u.Choose("Maze")
	path := u.Put("torn.MazeBook", "PK torn")
	u.Shell.Drop(path)
	u.Settle()
	u.Expect(strings.Contains(u.Env.Notices.Failure, "cannot be opened") && u.ContentOf(path) == "PK torn", u.Env.Notices.Failure)
	u.Expect(!u.Env.Dialogs.IsOpen())
	u.expectOwn("21 ADA")
}

func TestPrintOnDemandSavesTheCoverTooAndAPageIsSavedAsAPicture(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.Tap(u.print.settings.checks[printstate.OnDemand])
	u.Choose("Export…")
	u.Press("Save")
	u.choose(1)
	u.Choose("Save page as picture…")
	u.Press("Save")
	u.Expect(slices.Equal(u.Files(), []string{"book.pdf", "book_3.png", "book_cover.pdf"}), u.Files())
	size, err := png.DecodeConfig(strings.NewReader(u.ContentOf(filepath.Join(u.Folder, "book_3.png"))))
	u.Expect(err == nil && size.Height == 3508, size)
}

func TestOnlyThePagesInSightAreDrawn(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.typeSetting(printstate.Hardest, "13x13")
	u.typeSetting(printstate.Count, "1000")
	u.Keys(fyne.KeyEnd)
	o, last := u.print.preview.overview, u.print.state.Leaves.Count()-1
	shown := o.cells[last%len(o.cells)].picture.Image.(*image.RGBA)
	want := u.print.state.Book.Preview(last, shown.Rect.Dy()).(*image.RGBA)
	u.Expect(len(o.cells) < 40 && bytes.Equal(shown.Pix, want.Pix), len(o.cells), " cells")
}

// One step is a notch of the wheel, with the new pages' pictures.
func BenchmarkScrollingAThousandPuzzles(b *testing.B) {
	u := newUser(b, test.NewTempApp(b))
	u.Choose("Print")
	u.typeSetting(printstate.Count, "1000")
	scroll := u.print.preview.overview.scroll
	for i := 0; b.Loop(); i++ {
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: float32(25 * (i/2000%2*2 - 1))}})
		u.Settle()
	}
}
