package learnpage

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/kit"
	"maze/gui/internal/learnpage/lesson"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/learn/slides"
	"maze/internal/learn/topic"
	"maze/internal/render"
	"maze/model"
)

// pick chooses from a drop-down.
func pick[T kit.Titled](u *user, c *kit.ChoiceSelect[T], value T) {
	u.T.Helper()
	u.Expect(c.Visible() && slices.Contains(c.Values, value), value.Title(), " is not offered")
	c.SetSelected(value.Title())
	u.Settle()
}

func (u *user) setTask(task lesson.Task) {
	chosen := u.learn.watch.Lesson
	chosen.Task = task
	u.learn.watch.SetLesson(chosen)
	u.Settle()
}

func (u *user) chooseTopic(t topic.Topic) {
	test.Tap(u.learn.panel.topics[t])
	u.Settle()
}

func (u *user) step() int { return u.learn.watch.Runs().Position() }

// newLecturer has Kruskal's algorithm on a maze of 5×5.
func newLecturer(t testing.TB) *user {
	u := newUser(t, test.NewTempApp(t))
	u.Resize(fyne.NewSize(1280, 720))
	u.Choose("Learn")
	u.chooseTopic(topic.UnionFind)
	pick(u, u.learn.panel.side, 5)
	u.learn.panel.seed.SetText("5")
	u.Settle()
	return u
}

func TestEveryAlgorithmWaitsAtItsStartAndPlaysOnlyOnLearn(t *testing.T) {
	u := newLecturer(t)
	watch, panel := u.learn.watch, u.learn.panel
	for _, algorithm := range model.Algorithms() {
		pick(u, panel.algorithm, algorithm)
		u.Expect(watch.Runs()[0].Algorithm == algorithm && u.step() == 0 && !watch.IsPlaying(), algorithm)
		u.Expect(panel.compression.Visible() == watch.Runs()[0].HasSets(), algorithm, " and its switches")
	}
	test.Tap(panel.tasks[lesson.TaskSolve])
	for _, solver := range model.Solvers() {
		pick(u, panel.solver, solver)
		u.Expect(watch.Runs()[0].Solver == solver && panel.shownRun == watch.Runs()[0], solver)
	}
	test.Tap(u.learn.timeline.play)
	u.Expect(watch.IsPlaying(), "it does not play")
	u.Choose("Maze")
	u.Expect(!watch.IsPlaying() && u.MenuItem("Pick").Checked && !u.learn.root.Visible(), "it goes on behind the Maze page")
	u.Expect(u.learn.board.lanes[0].run == nil && panel.shownRun == nil, "the hidden page holds on to its run")
}

func TestALessonsOwnMazeLeavesTheListAlone(t *testing.T) {
	u := newLecturer(t)
	endOfRun := func() *model.Maze {
		u.Keys(fyne.KeyEnd)
		return u.learn.watch.Runs()[0].Scene().Maze
	}
	made := endOfRun()
	u.setTask(lesson.TaskSolve)
	u.Expect(made.Rows() == 5 && endOfRun().Equal(made), "the solver gets another maze than was made")
	test.Tap(u.learn.panel.another)
	u.Expect(!endOfRun().Equal(made) && u.learn.caption.Text == "5×5 · kruskal · seed 6", u.learn.caption.Text)
	u.Expect(u.Env.Mazes.Shown().Version.Base().Cols() == 32 && u.Env.Mazes.Listed().Len == 5 && u.Env.Mazes.Shown().Ends == nil, u.Env.Mazes.Shown().Spec)
	u.Choose("New mazes")
	u.Expect(endOfRun().Cols() == 32, "new mazes are made, and not shown")
}

func TestALessonWaitsWhereItWasLeft(t *testing.T) {
	u := newLecturer(t)
	watch := u.learn.watch
	for _, side := range []lessonSide{5, 0} {
		for task := range lesson.TaskRace + 1 {
			pick(u, u.learn.panel.side, side)
			u.setTask(task)
			u.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyF)
			chosen, speed := watch.Lesson, watch.Speed
			u.Choose("Maze")
			u.Choose("Learn")
			u.Expect(watch.Lesson == chosen && u.step() == 3 && watch.Speed == speed, chosen, " comes back as ", watch.Lesson, " at ", u.step())
		}
	}
	u.Choose("Maze")
	u.Choose("Swap entry and exit")
	u.Choose("Learn")
	u.Expect(watch.Lesson.Task == lesson.TaskSolve && u.step() == 0, "other ends begin no new lesson: ", watch.Lesson, " at ", u.step())
}

func TestLoopsLetBreadthFirstFindAShorterPath(t *testing.T) {
	u := newLecturer(t)
	loops, row := u.learn.panel.loops, u.learn.panel.groundRow
	u.Expect(!row.Visible(), "a generator is offered loops")
	pick(u, u.learn.panel.side, 8)
	u.setTask(lesson.TaskRace)
	pick(u, u.learn.panel.racers[0], racer(model.Stack))
	detour := func() int {
		u.Keys(fyne.KeyEnd)
		runs := u.learn.watch.Runs()
		return runs[0].Counts()[2].Value - runs[1].Counts()[2].Value
	}
	u.Expect(row.Visible() && detour() == 0, "a perfect maze has two paths")
	loops.SetChecked(true)
	u.Settle()
	u.Expect(detour() > 0, "depth first goes no longer way")
}

func TestAZoomedMazeKeepsTheStepInSight(t *testing.T) {
	u := newLecturer(t)
	pick(u, u.learn.panel.side, 20)
	view := u.learn.board.view()
	view.Zoom(4)
	for range 10 {
		u.Keys(fyne.KeyN)
		cell := u.learn.watch.Runs()[0].Scene().Marks[0].Cell
		at := view.PositionOf(cell)
		u.Expect(at.X > 0 && at.Y > 0 && at.X < view.Size().Width && at.Y < view.Size().Height, cell, " is at ", at)
	}
}

func TestEachSwitchShowsInTheFirstLesson(t *testing.T) {
	u := newLecturer(t)
	u.Keys(fyne.KeyEnd)
	run := u.learn.watch.Runs()[0]
	for _, check := range []*kit.Check{u.learn.panel.compression, u.learn.panel.bySize} {
		before := run.Forest().Links
		check.SetChecked(false)
		u.Expect(run.Forest().Links > before, "the finds follow no more links without ", check.Text)
	}
}

func TestTheSpeedSuitsTheRun(t *testing.T) {
	u := newLecturer(t)
	u.Expect(u.learn.timeline.rate.Text == "2 steps/s" || u.learn.timeline.rate.Text == "3 steps/s", u.learn.timeline.rate.Text)
	pick(u, u.learn.panel.side, 0)
	seconds := float64(u.learn.watch.Runs().Len()) / u.learn.watch.Speed
	u.Expect(seconds > 50 && seconds < 70, "a long run takes ", seconds, " s")
}

func TestAClickerStepsAfterAnyClickAndKeepsTheMaze(t *testing.T) {
	u := newLecturer(t)
	pick(u, u.learn.panel.side, 0)
	shown, line := u.Env.Mazes.Shown().Spec, u.learn.timeline
	for i, click := range []func(){
		func() { test.TapAt(line.slider, fyne.NewPos(0, 5)) }, // which moves nothing
		func() { test.TapAt(line.slider, fyne.NewPos(200, 5)) },
		func() { test.TapAt(line.speed, fyne.NewPos(50, 5)) },
		func() { test.TapAt(u.learn.panel.compression, fyne.NewPos(10, 10)) },
	} {
		click()
		before := u.step()
		u.Keys(fyne.KeyPageDown, fyne.KeySpace, fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown)
		u.Expect(u.step() == before+5, "click ", i, ": at ", u.step(), " from ", before)
		u.Keys(fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyUp)
		u.Expect(u.step() == before+2 && u.Env.Mazes.Shown().Spec == shown, "click ", i, ": back at ", u.step(), " in ", u.Env.Mazes.Shown().Spec)
	}
	u.Expect(u.learn.watch.Runs()[0].Tricks().NoCompression, "the switch does not reach the run")
}

func TestTheButtonsStepSkipAndRewind(t *testing.T) {
	u := newLecturer(t)
	pick(u, u.learn.panel.algorithm, model.Backtracker)
	line := u.learn.timeline
	u.Expect(line.back.Disabled() && line.nextEvent.Text == "Next backtrack", line.nextEvent.Text)
	test.Tap(line.nextEvent)
	first := u.step()
	test.Tap(line.nextEvent)
	u.Expect(first > 1 && u.step() > first, first, u.step())
	test.Tap(line.lastEvent)
	test.Tap(line.step)
	test.Tap(line.step)
	test.Tap(line.back)
	u.Expect(u.step() == first+1, u.step())
	test.Tap(line.rewind)
	u.Expect(strings.HasPrefix(line.position.Text, "Step 0 of "), line.position.Text)
}

func TestARaceSharesAMazeAndATimeline(t *testing.T) {
	u := newLecturer(t)
	u.setTask(lesson.TaskRace)
	u.Keys(fyne.KeyRight, fyne.KeyRight)
	lanes := u.learn.board.lanes
	for _, l := range lanes {
		u.Expect(l.run.Position() == 2 && l.run.Scene().Maze.Equal(lanes[0].run.Scene().Maze), l.title())
		u.Expect(l.view.Visible() && l.view.Size() == lanes[0].view.Size() && l.counts.Visible() && strings.Join(u.learn.board.countLines(l), "\n") != "", l.title())
	}
	pick(u, u.learn.panel.racers[2], "")
	u.Keys(fyne.KeyEnd)
	u.Expect(!lanes[2].view.Visible() && strings.Count(u.learn.watch.Sentence(), " after ") == 2, u.learn.watch.Sentence())
}

func TestAPresentationStepsAndHandsTheWindowBack(t *testing.T) {
	u := newLecturer(t)
	pages := u.Content()
	u.Keys(fyne.KeyRight, fyne.KeyF5, fyne.KeyPageDown, fyne.KeyF5, fyne.KeySpace)
	u.Expect(u.FullScreen() && u.MainMenu() == nil && u.Content() != pages && u.step() == 3, u.step())
	u.Expect(u.learn.presented.textSize > 1.4*u.learn.board.textSize, "the type is no larger: ", u.learn.presented.textSize)
	u.Expect(u.learn.presented.lanes[0].legend.Visible(), "the class is not told what the colours mean")
	u.Expect(u.learn.presented.code.Visible() && u.learn.presented.footer.Visible(), "the pseudocode or the footer is dropped")
	footer := u.learn.presented.footerText()
	u.Expect(strings.HasPrefix(footer, "Step 3 of") && strings.HasSuffix(footer, "Esc leaves"), footer)
	u.Resize(fyne.NewSize(1920, 1080)) // as the screen does
	u.Keys(fyne.KeyEscape, fyne.KeyPageDown)
	u.Expect(u.Canvas().Size() == fyne.NewSize(1280, 720), "the window comes back at ", u.Canvas().Size())
	u.Expect(!u.FullScreen() && u.MainMenu() != nil && u.Content() == pages, "the presentation goes on")
	u.Expect(strings.HasPrefix(u.learn.timeline.position.Text, "Step 4 of"), u.learn.timeline.position.Text)

	test.Tap(u.learn.present)
	u.Keys(fyne.KeyPageDown)
	u.Expect(u.step() == 5, "a second presentation is at ", u.step())
	u.Shell.Drop(u.Folder)
	u.Expect(!u.FullScreen() && u.Env.Current().Name == "Maze" && u.Content() == pages, "a drop is opened behind the presentation")
}

func TestLearnLeavesTheWindowAndTheCanvasTheirSize(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	least, canvas := u.Content().MinSize(), u.Env.Current().View().Size()
	u.Choose("Learn")
	for task := range lesson.TaskRace + 1 {
		u.setTask(task)
		u.Expect(u.Content().MinSize().Max(least) == least, u.Content().MinSize(), " is more than ", least)
	}
	u.Choose("Maze")
	u.Expect(u.Env.Current().View().Size() == canvas, u.Env.Current().View().Size(), canvas)
}

func TestExportOnLearnWritesWhatIsOnScreen(t *testing.T) {
	u := newLecturer(t)
	u.Keys(fyne.KeyN, fyne.KeyN, fyne.KeyRight)
	runs, position := u.learn.watch.Runs(), u.step()
	onScreen := render.ImageOf(slides.Slide{Runs: runs, Width: 1920, Height: 1080})
	u.Choose("Export…")
	u.Press("Export")
	saved, _ := os.ReadFile(filepath.Join(u.Folder, fmt.Sprintf("kruskal_step_%d.png", position)))
	picture, err := png.Decode(bytes.NewReader(saved))
	u.Expect(err == nil && bytes.Equal(picture.(*image.RGBA).Pix, onScreen.Pix), "the picture is of another moment ", err)

	var copied []byte
	u.Env.CopyPNG = func(png []byte) error {
		copied = png
		return nil
	}
	test.Tap(u.learn.export)
	u.Press("Copy")
	u.Expect(bytes.Equal(copied, saved), "the copy differs from the file")
	u.learn.showExport().format.SetSelectedIndex(1)
	u.Press("Copy")
	u.Expect(strings.Contains(u.Env.App.Clipboard().Content(), "<svg") && u.step() == position, u.step())
}

func TestATypedExtensionChoosesTheLessonsFormat(t *testing.T) {
	u := newLecturer(t)
	pick(u, u.learn.panel.side, 3)
	saved := map[string][]byte{}
	for name, mark := range map[string]string{"a.SVG": "<svg", "b.gif": "GIF89a", "c.pdf": "%PDF", "d.csv": ","} {
		u.learn.showExport().to.Name.SetText(name)
		u.Press("Export")
		saved[name], _ = os.ReadFile(filepath.Join(u.Folder, name))
		u.Expect(bytes.Contains(saved[name], []byte(mark)) && !bytes.HasPrefix(saved[name], []byte("\x89PNG")), name, u.Env.Notices.Failure)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(saved["b.gif"]))
	u.Expect(err == nil && len(animation.Image) == u.learn.watch.Runs().Len()+1 && u.step() == 0, err)

	pick(u, u.learn.panel.side, 20)
	d := u.learn.showExport()
	d.format.SetSelectedIndex(2)
	u.Expect(d.to.Name.Text == "kruskal.gif" && strings.Contains(d.note.Text, "thinned") && d.copy.Disabled(), d.to.Name.Text, d.note.Text)
	d.to.Name.SetText("e.jpg")
	u.Press("Export")
	u.Expect(u.Env.Dialogs.IsOpen() && strings.Contains(d.to.Problem.Text, ".jpg") && len(u.Files()) == 4, u.Files())
}

// dot is a picture of a disc in the middle.
type dot struct{ width, height int }

func (d dot) Size() (width, height int) { return d.width, d.height }

func (d dot) Draw(pen render.Pen) {
	pen.Disc(render.Light.Path, render.Point{X: float64(d.width) / 2, Y: float64(d.height) / 2}, 3)
}

func TestAPictureIsDrawnInTheScreensOwnPixels(t *testing.T) {
	test.NewTempApp(t)
	view := newPictureView(func() color.RGBA { return render.Light.Floor }, func(width, height int) render.Picture { return dot{width, height} })
	view.Resize(fyne.NewSize(40, 20))
	pixels := view.paint(80, 40)
	if pixels.At(44, 20) != render.Light.Path || pixels.At(48, 20) != render.Light.Floor {
		t.Error("at twice the density, the disc is not twice as large")
	}
}

// BenchmarkALearnFrame steps and paints a 200×200 run at 1920×1080, but for Fyne's own widgets.
func BenchmarkALearnFrame(b *testing.B) {
	for _, algorithm := range []model.Algorithm{model.Backtracker, model.Kruskal} {
		b.Run(string(algorithm), func(b *testing.B) {
			u := newLecturer(b)
			u.Resize(fyne.NewSize(1920, 1080))
			watch, board := u.learn.watch, u.learn.board
			watch.SetLesson(lesson.Lesson{Algorithm: algorithm, Side: 200})
			watch.Seek(watch.Runs().Len() / 2)
			rasters := []fyne.Widget{board.view(), board.structure, board.sentence, board.lanes[0].legend, u.learn.panel.code}
			for b.Loop() {
				watch.StepBy(1)
				for _, w := range rasters {
					test.WidgetRenderer(w).Objects()[0].(*canvas.Raster).Generator(int(w.Size().Width), int(w.Size().Height))
				}
			}
		})
	}
}

func TestEveryKindIsWatched(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.ForEachKind(t, func(m *model.Maze) {
		u.Choose("Learn")
		pick(u, u.learn.panel.side, 0)
		watch, fitting := u.learn.watch, u.Env.Mazes.Shown().Spec.Algorithms()
		u.setTask(lesson.TaskMake)
		u.Expect(slices.Equal(u.learn.panel.algorithm.Values, fitting), u.learn.panel.algorithm.Values)
		pick(u, u.learn.panel.algorithm, fitting[1])
		u.Expect(watch.Runs() != nil, watch.Sentence())
		watched := watch.Runs()[0].Scene().Maze
		u.Expect(watched.Grid() == m.Grid() && watched.CellCount() == m.CellCount(), watch.Sentence())
	})
}

func TestATileMapIsWatched(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Shell.Drop(u.Put("yard.txt", shelltest.Courtyard))
	u.Settle()
	u.Choose("Learn")
	pick(u, u.learn.panel.side, 0)
	watch := u.learn.watch
	u.Expect(watch.Runs() != nil && watch.Runs()[0].Scene().Maze.IsTiles(), watch.Sentence())
}

func TestARunPlaysToTheEndOrSaysWhyNot(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	shelltest.Beside[*kit.Field](u.User, "Rows (M)").SetText("600")
	shelltest.Beside[*kit.Field](u.User, "Columns (N)").SetText("600")
	u.Choose("Learn")
	pick(u, u.learn.panel.side, 0)
	watch := u.learn.watch
	watch.SetSpeed(100_000)
	watch.SetPlaying(true)
	u.Until("the end", func() bool { return strings.HasSuffix(watch.Sentence(), "The maze is done") })
	u.Expect(watch.Runs()[0].Scene().Maze.Equal(u.Env.Mazes.Shown().Version.Maze()) && !watch.IsPlaying(), "the replay ends on another maze")

	watch.SetLesson(lesson.Lesson{Task: lesson.TaskSolve, Solver: model.Queue})
	u.Choose("New mazes")
	u.Expect(strings.Contains(watch.Sentence(), "too large to watch"), watch.Sentence())
}

func TestLearnLeavesTheMazePageInItsMode(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	for _, label := range []string{"Edit", "Learn", "Maze"} {
		u.Choose(label)
	}
	u.Expect(u.MenuItem("Edit").Checked, "the visit has ended Edit")
}
