package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

const oneCellFile = "1 1\nx=0 y=0 l=1 r=1 u=1 d=1\n"

func (u *user) openAndSettle(path string) {
	u.open(path)
	u.settle()
}

func TestGenerateSaysWhenATypedSeedGivesTheSameMazes(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	saysSame := func() bool {
		u.tapAndSettle(u.form.button)
		return strings.Contains(u.status.notice.Text, "same mazes")
	}
	for range 2 {
		u.expect(!saysSame(), "an untyped seed was used twice")
	}
	u.form.seed.SetText("42")
	u.expect(!saysSame() && saysSame() && u.bench.Library.Batch().Spec.Seed == 42, u.status.notice.Text)
	u.form.rows.SetText("7")
	u.expect(!saysSame(), "the notice stays")
}

func TestAFileThatIsNoMazeKeepsTheList(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.openAndSettle(u.put("notes.txt", "Buy milk.\n"))
	u.expect(u.list.list.Length() == usualCount+1 && !u.session.Findings.List().OK(), u.list.list.Length(), u.session.Findings.List())
	u.openAndSettle(u.put("maze_example.txt", oneCellFile))
	u.expect(u.list.list.Length() == 1 && len(u.session.Findings.List()) == 0, u.list.list.Length(), u.session.Findings.List())
}

func TestAStudentIsNamedWithoutMoodlesEnding(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for _, name := range []string{"Z_1", "Ç_2"} {
		folder := filepath.Join(u.folder, name+"_assignsubmission_file_")
		u.expect(os.Mkdir(folder, 0o777) == nil && os.WriteFile(filepath.Join(folder, "maze_1.txt"), []byte(oneCellFile), 0o666) == nil)
	}
	u.openAndSettle(u.folder)
	u.expect(u.bench.Library.Row(0).Name == "Ç_2" && strings.HasPrefix(u.session.Caption(), "Ç_2 · "), u.session.Caption())
}

// ringMaze is one loop round 3 by 2 cells.
const ringMaze = "+-+-+-+\n|     |\n+ +-+ +\n|     |\n+-+-+-+\n"

func TestFindingsComeFirstOnABrokenMazeButDoNotJump(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	findingsAreFirst := func() bool { return u.findings.root.Position().Y < u.path.root.Position().Y }
	u.choose("Edit")
	u.keys(fyne.KeyUp)
	u.view.TypedRune('u')
	u.settle()
	u.expect(!u.session.Findings.List().OK() && !findingsAreFirst(), "an edit moved the controls")
	u.bench.Library.Paste(ringMaze)
	u.settle()
	u.expect(findingsAreFirst(), "the findings stand below")
	u.tapAndSettle(u.findings.loopsAreFine)
	u.expect(u.session.Findings.List().OK() && findingsAreFirst(), "the box moved from under the pointer")
	u.bench.Library.Select(u.bench.Library.Row(2).ID)
	u.settle()
	u.expect(!findingsAreFirst(), "a sound maze has its findings first")
}

func TestThePanelSaysWhenAPathIsNotTheShortest(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.bench.Library.Paste(ringMaze)
	u.settle()
	detours := 0
	for _, solver := range model.Solvers() {
		for _, exit := range []model.Cell{{X: 1}, {Y: 1}} {
			u.session.Route.SetSolver(solver)
			u.session.Route.SetEnds(&model.Cell{}, &exit)
			u.settle()
			isDetour := len(u.session.Route.Path()) > 2
			isSaid := u.path.detour.Visible() && strings.Contains(u.path.detour.Text, "only 2 cells")
			u.expect(isSaid == isDetour, solver, exit, u.path.detour.Text)
			if isDetour {
				detours++
			}
		}
	}
	u.expect(detours > 0, "no solver went the long way round")
}
