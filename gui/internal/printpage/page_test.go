package printpage

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/printpage/printstate"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/book/puzzle"
	"maze/model"
	"maze/persistence"
)

func newPrinter(t *testing.T, app fyne.App) *user {
	u := newUser(t, app)
	u.Choose("Print")
	return u
}

func (u *user) typeSetting(field printstate.Field, text string) {
	u.print.settings.entries[field].SetText(text)
	u.Settle()
}

// ownNames lists the puzzles that the user has added or changed, each with its number.
func (u *user) ownNames() string {
	var names []string
	for i, each := range u.print.state.Puzzles {
		if each.IsOwn {
			names = append(names, fmt.Sprint(i+1, " ", each.Name))
		}
	}
	return strings.Join(names, ", ")
}

// add presses a button of the dialog that adds a puzzle.
func (u *user) add(source string) {
	u.Choose("Add a puzzle…")
	u.Press(source)
}

func (u *user) choose(number int) {
	u.print.state.Leaves.Choose(number - 1)
	u.Settle()
}

func (u *user) pageOnShow() []byte { return u.print.preview.painted.(*image.RGBA).Pix }

func (u *user) expectShownMazePrints() {
	u.T.Helper()
	u.add("The maze on show")
	added, _, _ := u.print.state.Chosen()
	u.Expect(u.print.state.CanPrint() && added.IsOwn && added.Maze.Equal(u.Env.Mazes.Shown().Version.Maze()), u.Env.Notices.Failure)
}

func (u *user) expectNothingOffered(explanation *widget.Label, words string) {
	u.T.Helper()
	isOffered := !u.MenuItem("Print…").Disabled
	u.Expect(!isOffered && u.print.exportButton.Disabled() && u.MenuItem("Export…").Disabled, "it is offered")
	isInSight := slices.Contains(u.OnPage(), fyne.CanvasObject(explanation))
	u.Expect(isInSight && strings.Contains(strings.ToLower(explanation.Text), words), "in sight: ", isInSight, ", ", explanation.Text)
}

func TestPrintOpensWithABookThatCanBeSaved(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.Expect(u.print.preview.overview.cells[0].picture.Image != nil && strings.HasPrefix(u.print.summary.Text, "20 puzzles"), u.print.summary.Text)
	test.Tap(u.print.exportButton)
	u.Press("Save")
	saved, err := os.ReadFile(filepath.Join(u.Folder, "book.pdf"))
	u.Expect(err == nil && bytes.HasPrefix(saved, []byte("%PDF")), err)

	u.Tap(u.print.settings.poster)
	u.Choose("Save…")
	u.Press("Save")
	saved, err = os.ReadFile(filepath.Join(u.Folder, "poster.pdf"))
	u.Expect(err == nil && bytes.HasPrefix(saved, []byte("%PDF")), "the menu saves no poster: ", err)
}

func TestThePreviewLeafsThroughEveryPage(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	leaves, preview, maze := u.print.state.Leaves, u.print.preview, u.Env.Mazes.Shown().Spec
	key := func(name fyne.KeyName) func() {
		return func() { u.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name}) }
	}
	last := leaves.Count() - 1
	key(fyne.KeyReturn)()
	for i, step := range []struct {
		act  func()
		page int
	}{
		{key(fyne.KeyPageUp), 0}, {key(fyne.KeyPageDown), 1}, {key(fyne.KeyEnd), last}, {key(fyne.KeyPageDown), last},
		{func() { test.Tap(preview.back) }, last - 1}, {key(fyne.KeyHome), 0}, {func() { preview.slider.SetValue(7) }, 7},
		{func() { u.print.settings.entries[printstate.Title].TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) }, 8},
	} {
		step.act()
		u.Settle()
		expected := u.print.state.Book.Preview(step.page, preview.painted.Bounds().Dy()).(*image.RGBA)
		u.Expect(bytes.Equal(u.pageOnShow(), expected.Pix), "step ", i, " shows page ", leaves.Page())
	}
	u.Expect(u.Env.Mazes.Shown().Spec == maze, "the keys changed the maze on the Maze page")
}

func TestThePreviewHasTheScreensPixels(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	preview := u.print.preview
	u.Tap(preview.enlarge)
	for _, density := range []int{1, 2} {
		width, height := int(preview.sheet.Size().Width), int(preview.sheet.Size().Height)
		preview.paint(width*density, height*density)
		u.Settle()
		high := preview.painted.Bounds().Dy()
		u.Expect(max(high, (height-2*leafMargin)*density)-min(high, (height-2*leafMargin)*density) <= 2, high, " pixels for ", height*density)
	}
}

func TestOnlySomeSettingsRemakeThePuzzles(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.Tap(u.print.preview.enlarge)
	cover := u.pageOnShow()
	u.print.settings.entries[printstate.Title].SetText("Çocuklar İçin")
	u.Expect(!u.print.state.IsWorking() && u.print.state.CanPrint(), "a title remakes the puzzles")
	u.Settle()
	u.Expect(!bytes.Equal(cover, u.pageOnShow()), "the cover has not changed")
	test.Tap(u.print.settings.newSeed)
	u.Expect(u.print.state.IsWorking() && !u.print.state.CanPrint(), "the old seed's book is offered")
	u.Cancel()
	u.Settle()
	u.Expect(strings.HasPrefix(u.print.summary.Text, "Cancelled"), u.print.summary.Text)
	u.typeSetting(printstate.Title, "Again")
	u.Expect(u.print.state.CanPrint(), u.print.summary.Text)
}

func TestALargeBookIsLaidOutInTheBackgroundAndTheNewestWins(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	u.typeSetting(printstate.Count, "150")
	u.print.settings.entries[printstate.AnswersPerPage].SetText("1")
	u.Expect(u.print.state.IsWorking() && !u.print.state.CanPrint(), "the book before the change is offered")
	u.typeSetting(printstate.AnswersPerPage, "0")
	u.Expect(u.print.state.CanPrint() && u.print.state.Leaves.Count() == 152, u.print.summary.Text)
}

func TestASettingThatCannotWorkIsExplainedAtItsField(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	for _, c := range []struct {
		isPoster    bool
		field       printstate.Field
		text, words string
	}{
		{false, printstate.Paper, "6x9", "6x9in"},
		{false, printstate.Count, "many", "20"},
		{false, printstate.Count, "0", "1 to"},
		{false, printstate.Count, "5000", "000"},
		{false, printstate.Hardest, "big", "x"},
		{false, printstate.Margin, "wide", "15"},
		{false, printstate.Margin, "200", "mm"},
		{false, printstate.PerPage, "40", "12"},
		{false, printstate.Title, "迷路", "font"},
		{true, printstate.PosterPaper, "A99", "a4"},
		{true, printstate.PosterSize, "9000", "x"},
		{true, printstate.PosterSize, "400x400", "a smaller size"},
		{true, printstate.Sheet, "small", "a4"},
	} {
		u.print.state.Tick(printstate.IsPoster, c.isPoster)
		before := u.print.state.Form()[c.field]
		u.typeSetting(c.field, c.text)
		u.expectNothingOffered(u.print.settings.rows[c.field].problem, c.words)
		u.typeSetting(c.field, before)
		u.Expect(u.print.state.CanPrint() && !u.print.settings.rows[c.field].problem.Visible(), c.field, " stays wrong")
	}
}

func (u *user) putSheet(name string, format persistence.Format, sheet persistence.Sheet) {
	write := func(w io.Writer) error {
		return persistence.Write(u.T.Context(), w, format, sheet, persistence.Options{})
	}
	u.Expect(persistence.Save(filepath.Join(u.Folder, name), false, write) == nil, name)
}

func (u *user) newSheet(number int) persistence.Sheet {
	m, err := model.Generate(u.T.Context(), model.Spec{Algorithm: model.Kruskal, Rows: 8, Cols: 9, Seed: 5, Number: number}, nil)
	u.Expect(err == nil, err)
	ends := m.UsualEnds()
	return persistence.Sheet{Maze: m, Ends: &ends}
}

func TestAPictureOfAListedMazeIsNotOneMoreMaze(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.putSheet("maze_1.txt", persistence.Cells, u.newSheet(1))
	solved := u.newSheet(1)
	asPuzzle, err := puzzle.Of(t.Context(), solved.Caption, solved.Maze, solved.WithoutPath().Ends)
	u.Expect(err == nil, err)
	solved.Path = asPuzzle.Path
	u.putSheet("maze_1.png", persistence.PNG, solved)
	u.putSheet("a_slide.pbm", persistence.PBM, u.newSheet(1))
	u.putSheet("other.png", persistence.PNG, u.newSheet(2))
	u.Shell.Drop(u.Folder)
	u.Settle()
	u.Choose("Print")
	u.add("The whole list")
	u.Expect(u.Env.Mazes.Listed().Len == 4 && u.ownNames() == "21 maze_1, 22 other", u.ownNames())
}

func TestAPictureOfAShapedMazeIsNotOneMoreMaze(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	size := puzzle.Size{Rows: 24, Cols: 24}
	puzzles, err := puzzle.Series{Count: len(puzzle.Shapes()), From: size, To: size, Shapes: puzzle.Shapes()}.Make(t.Context())
	u.Expect(err == nil, err)
	for _, p := range puzzles {
		u.putSheet(p.Name+".json", persistence.JSON, persistence.Sheet{Maze: p.Maze, Ends: &p.Ends})
		u.putSheet(p.Name+" slide.png", persistence.PNG, persistence.Sheet{Maze: p.Maze, Ends: &p.Ends})
	}
	u.Shell.Drop(u.Folder)
	u.Settle()
	u.Choose("Print")
	u.add("The whole list")
	u.Expect(len(u.print.state.Puzzles) == 20+len(puzzles) && !strings.Contains(u.ownNames(), "slide"), u.ownNames())
}

func TestAnUnsolvableMazeIsNamedAndNothingIsOffered(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	cut := u.newSheet(1)
	for y := range cut.Maze.Rows() {
		cut.Maze.SetWall(model.Cell{X: 4, Y: y}, model.Right, true)
	}
	u.putSheet("cut.json", persistence.JSON, cut)
	u.Shell.Drop(u.Folder)
	u.Settle()
	u.Choose("Print")
	u.add("The whole list")
	u.Expect(strings.Contains(u.Env.Notices.Failure, "cut.json: no path") && len(u.print.state.Puzzles) == 20, u.Env.Notices.Failure)

	u.Tap(u.print.settings.poster)
	u.Expect(u.print.state.CanPrint(), u.print.state.Problems)
	u.Tap(u.print.settings.checks[printstate.PosterOfShown])
	u.expectNothingOffered(u.print.settings.rows[printstate.PosterOfShown].problem, "cut.json")
}

func TestTheSameBookIsOnShowAtTheNextStart(t *testing.T) {
	app := test.NewTempApp(t)
	u := newPrinter(t, app)
	u.typeSetting(printstate.Paper, "6x9in")
	u.Tap(u.print.settings.shapes[puzzle.Squares].Button)
	u.Tap(u.print.settings.newSeed)
	u.Keys(fyne.KeyEnd, fyne.KeyPageUp, fyne.KeyReturn)
	left := u.print.state.Leaves.Bookmark()
	u.Choose("Quit")

	next := newPrinter(t, app)
	next.Expect(left.Page > 20 && left.IsEnlarged && next.print.state.Leaves.Bookmark() == left, next.print.state.Leaves.Bookmark())
	third := func(u *user) []byte { return u.print.state.Book.Preview(3, 200).(*image.RGBA).Pix }
	next.Expect(bytes.Equal(third(u), third(next)), next.print.state.Form())
	next.Expect(!strings.Contains(next.print.state.Form()[printstate.Shapes], "squares") && next.print.settings.entries[printstate.Paper].Text == "6x9in")
}

func TestTheArrowsMoveAmongTheShapes(t *testing.T) {
	u := newPrinter(t, test.NewTempApp(t))
	tiles, shapes := u.print.settings.shapes, puzzle.Shapes()
	u.Canvas().Focus(tiles[shapes[0]].Button)
	u.Keys(fyne.KeyRight, fyne.KeyDown)
	u.Expect(u.Canvas().Focused() == tiles[shapes[5]].Button, "Right and Down did not lead to the sixth tile")
}

func TestEveryKindIsPrinted(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.ForEachKind(t, func(*model.Maze) {
		u.Choose("Farthest entry and exit")
		u.Choose("Print")
		u.expectShownMazePrints()
	})
}

func TestATileMapIsPrinted(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Shell.Drop(u.Put("yard.txt", shelltest.Courtyard))
	u.Settle()
	u.Choose("Print")
	u.expectShownMazePrints()
}
