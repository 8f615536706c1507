package mazepage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/mazepage/session"
	"maze/model"
	"maze/persistence"
)

const oneCellFile = "1 1\nx=0 y=0 l=1 r=1 u=1 d=1\n"

func TestGenerateSaysWhenATypedSeedGivesTheSameMazes(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	saysSame := func() bool {
		u.Tap(u.form.button)
		return strings.Contains(u.Status(), "same mazes")
	}
	for range 2 {
		u.Expect(!saysSame(), "an untyped seed was used twice")
	}
	u.form.seed.SetText("42")
	u.Expect(!saysSame() && saysSame() && u.library.Batch.Spec.Seed == 42, u.Status())
	u.form.rows.SetText("7")
	u.Expect(!saysSame(), "the notice stays")
}

func TestAFileThatIsNoMazeKeepsTheList(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openAndSettle(u.Put("notes.txt", "Buy milk.\n"))
	u.Expect(u.list.list.Length() == usualCount+1 && !u.session.Findings.List.OK(), u.list.list.Length(), u.session.Findings.List)
	u.openAndSettle(u.Put("maze_example.txt", oneCellFile))
	u.Expect(u.list.list.Length() == 1 && len(u.session.Findings.List) == 0, u.list.list.Length(), u.session.Findings.List)
}

func TestAStudentIsNamedWithoutMoodlesEnding(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for _, name := range []string{"Z_1", "Ç_2"} {
		folder := filepath.Join(u.Folder, name+"_assignsubmission_file_")
		u.Expect(os.Mkdir(folder, 0o777) == nil && os.WriteFile(filepath.Join(folder, "maze_1.txt"), []byte(oneCellFile), 0o666) == nil)
	}
	u.openAndSettle(u.Folder)
	u.Expect(u.library.Row(0).Name == "Ç_2" && strings.HasPrefix(u.session.Caption(), "Ç_2 · "), u.session.Caption())
}

// ringMaze is one loop round 3 by 2 cells.
const ringMaze = "+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+\n"

func TestFindingsAlwaysStandAboveThePath(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	findingsAreFirst := func() bool { return u.findings.root.Position().Y < u.path.root.Position().Y }
	u.Expect(findingsAreFirst(), "a sound maze has its findings below")
	u.library.Paste(ringMaze)
	u.Settle()
	u.Expect(findingsAreFirst(), "a broken maze has its findings below")
}

func TestThePanelSaysWhenAPathIsNotTheShortest(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.library.Paste(ringMaze)
	u.Settle()
	detours := 0
	for _, solver := range model.Solvers() {
		for _, exit := range []model.Cell{{X: 1}, {Y: 1}} {
			u.session.Route.SetSolver(solver)
			u.session.Route.SetEnds(&model.Cell{}, &exit)
			u.Settle()
			isDetour := len(u.session.Route.Path()) > 2
			isSaid := u.path.detour.Visible() && strings.Contains(u.path.detour.Text, "only 2 cells")
			u.Expect(isSaid == isDetour, solver, exit, u.path.detour.Text)
			if isDetour {
				detours++
			}
		}
	}
	u.Expect(detours > 0, "no solver went the long way round")
}

func TestOnlyAnECS60PictureGetsNodeNumbers(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Expect(!u.session.Scene().NodeNumbers, "a generated maze has node numbers")
	var picture strings.Builder
	u.Expect(persistence.Write(t.Context(), &picture, persistence.ASCII, u.session.Snapshot().Sheet(), persistence.Options{}) == nil)
	u.library.Paste(picture.String())
	u.Settle()
	u.Expect(u.session.Scene().NodeNumbers, "the picture has none")
}

func TestATipFollowsTheKeyboardAndGoesWithItsButton(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.stage.setMode(session.ModePlay)
	u.Canvas().Capture()
	u.Canvas().Focus(u.stage.restart)
	u.ExpectTip(u.stage.restart)
	u.Expect(u.Canvas().Focused() == u.stage.restart && u.Canvas().Overlays().Top() == nil, "the tip has taken over")
	u.view.Focus()
	u.Expect(kit.TipsOn(u.Canvas()) == nil, "the tip stays without the keyboard")

	u.stage.restart.MouseIn(&desktop.MouseEvent{})
	u.TurnTo("Print")
	u.Expect(kit.TipsOn(u.Canvas()) == nil, "the tip stays on another page")
}

func TestOpenedFilesKeepARowBelowTheFormOnASmallScreen(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openAndSettle(u.Put("maze_1.txt", oneCellFile))
	u.Tap(u.form.section.Fold)
	u.ExpectToFit()
	list := u.list.list
	u.Expect(u.form.section.Body.Visible() && list.Size().Height > list.MinSize().Height, list.Size())
}
