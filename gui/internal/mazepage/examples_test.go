package mazepage

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit/examples"
	"maze/model"
)

func TestEachExampleShowsItsLesson(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for example, want := range map[examples.Example][]model.Code{
		examples.SoundMaze:  nil,
		examples.BrokenMaze: {model.CodeWallMismatch, model.CodeUnreachable},
		examples.WrongPath:  {model.CodePathWall},
	} {
		u.Choose("Learn")
		u.Choose(example.Title)
		var found []model.Code
		for _, finding := range u.session.Findings.List {
			found = append(found, finding.Code)
			u.Expect(finding.Code.Title() != "", finding.Code, " has no title")
			u.ExpectOnPage(finding.Code.Title())
		}
		u.Expect(u.showsMaze() && slices.Equal(found, want), example.Title, " has ", found)
		u.ExpectOnPage(example.Lesson)
	}
	u.Choose("New mazes")
	u.Expect(!u.lesson.Root.Visible(), "the lesson stays above other mazes")
}

func TestAChangedExampleIsKept(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	open := func() string {
		u.Choose("A sound maze")
		return u.session.ID().Path
	}
	first := open()
	u.Expect(open() == first, "an unchanged example is copied again")
	u.Expect(os.WriteFile(first, []byte("mine"), 0o666) == nil)
	second := open()
	u.Expect(second != first && u.showsMaze() && u.ContentOf(first) == "mine", second)
}

func TestAnEmptyFolderOffersAnExample(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Expect(!u.empty.Visible(), "the offer covers a maze")
	u.open(u.Folder)
	u.Settle()
	u.ExpectOnPage("No maze files here yet")
	u.Tap(u.example)
	u.Expect(u.showsMaze() && !u.empty.Visible(), "no example came")
}

func TestTheFirstScreenNamesNoCourse(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.ExpectOnPage("Mazes (K)", "Rows (M)", "Columns (N)", "Seed")
	for _, word := range []string{"CS300", "ECS 60", "backtracking"} {
		u.Expect(!strings.Contains(u.PageText(), word), "it says ", word)
	}
}
