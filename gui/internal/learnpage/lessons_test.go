package learnpage

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"maze/gui/internal/learnpage/lesson"
	"maze/gui/internal/shell/shelltest"
	"maze/internal/learn/practice"
	"maze/internal/learn/topic"
	"maze/model"
)

func newStudent(t *testing.T, app fyne.App) *user {
	u := newUser(t, app)
	u.Resize(fyne.NewSize(1280, 720))
	u.Choose("Learn")
	return u
}

func (u *user) click(x, y int) {
	view := u.learn.board.view()
	u.Canvas().Capture()
	test.TapAt(view, view.PositionOf(model.Cell{X: x, Y: y}))
	u.Settle()
}

func TestEachTopicBeginsOnItsSmallMaze(t *testing.T) {
	u := newUser(t, test.NewTempApp(t))
	u.Choose("New mazes")
	u.Choose("Learn")
	watch := u.learn.watch
	u.Expect(watch.Lesson.Topic() == topic.Stack && watch.Runs()[0].Maze().Cols() == 5, "the first lesson is ", watch.Lesson)
	for _, each := range topic.All() {
		u.chooseTopic(each)
		u.Expect(watch.Runs()[0].Subject == each.Subjects()[0] && watch.Runs()[0].Maze().Cols() <= 5 && watch.CanPractise(), each, watch.Lesson)
		u.ExpectOnPage(each.Description())
	}
	pick(u, u.learn.panel.solver, model.WallFollower)
	u.Expect(u.learn.practise.Disabled(), "an algorithm without a topic can be practised")
}

func TestARaceShowsThatTheFewestStepsCostMore(t *testing.T) {
	u := newStudent(t, test.NewTempApp(t))
	u.chooseTopic(lesson.Race)
	u.Keys(fyne.KeyEnd)
	said := u.learn.watch.Sentence()
	u.Expect(said == "Breadth first (queue) has a path of only 9 cells, but it costs 20. That of Dijkstra has 11, and costs 14", said)
}

func TestAPreparedLessonOutlastsOtherLessonsAndARestart(t *testing.T) {
	app := test.NewTempApp(t)
	u := newStudent(t, app)
	panel := u.learn.panel
	panel.seed.SetText("12")
	u.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	test.Tap(panel.tasks[lesson.TaskSolve])
	u.Keys(fyne.KeyRight)
	test.Tap(panel.tasks[lesson.TaskMake])
	u.Expect(u.step() == 3, "after a visit to Solve it is at ", u.step())
	test.Tap(panel.another)
	test.Tap(panel.another)
	u.Expect(panel.seed.Text != "12" && u.step() == 0, panel.seed.Text)
	test.Tap(panel.back)
	test.Tap(panel.back)
	u.Expect(panel.seed.Text == "12" && u.step() == 3 && panel.back.Disabled(), panel.seed.Text, " at ", u.step())

	u.chooseTopic(topic.UnionFind)
	panel.compression.SetChecked(false)
	u.Keys(fyne.KeyRight, fyne.KeyRight)
	u.Shell.Remember()
	u = newStudent(t, app)
	u.Expect(u.learn.watch.Lesson.Topic() == topic.UnionFind && u.step() == 2 && u.learn.watch.Tricks.NoCompression, u.learn.watch.Lesson, u.step())
	u.chooseTopic(topic.Stack)
	u.Expect(u.learn.watch.Lesson.Seed == 12 && u.step() == 3, u.learn.watch.Lesson, u.step())
	u.chooseTopic(topic.Stack)
	u.Expect(u.learn.watch.Lesson.Seed == topic.Stack.FirstMaze().Seed, "a second click does not begin the topic anew")
}

func TestADamagedStoredLessonGivesTheFirst(t *testing.T) {
	for _, stored := range []string{"{", `{"lesson": {"task": 9}}`, `{"lesson": {"task": 1, "algorithm": "prim", "solver": "stack", "racers": ["queue", "astar"], "side": 9000}}`} {
		app := test.NewTempApp(t)
		app.Preferences().SetString(keyLessons, stored)
		u := newStudent(t, app)
		u.Expect(u.learn.watch.Lesson.Algorithm == model.Backtracker && u.learn.hasRun(), stored)
	}
}

func TestAPracticeTakesClicksKeysAndNumbers(t *testing.T) {
	u := newStudent(t, test.NewTempApp(t))
	watch, bar := u.learn.watch, u.learn.answers
	u.chooseTopic(topic.Dijkstra)
	u.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyT)
	u.Expect(bar.root.Visible() && !u.learn.timeline.root.Visible(), "the timeline stays")
	u.click(3, 3)
	u.Expect(watch.Practice().Remark.Tone == practice.Wrong, watch.Sentence())
	u.click(0, 0)
	u.Keys(fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn)
	u.Expect(u.Canvas().Focused() == bar.number && strings.HasPrefix(bar.asked().Text, "What is g for (0,1)"), bar.asked().Text, watch.Sentence())
	test.Type(bar.number, "h")
	u.Expect(bar.number.Text == "" && strings.HasPrefix(watch.Sentence(), "Add what it costs"), watch.Sentence())
	test.Type(bar.number, "9")
	u.Keys(fyne.KeyReturn)
	u.Expect(strings.HasPrefix(watch.Sentence(), "Not 9") && bar.number.Text == "", watch.Sentence())
	right := map[int]string{1: "1", 3: "3", 5: "5"}[watch.Runs()[0].Maze().CostAt(model.Cell{Y: 1})]
	u.Tap(shelltest.ButtonIn(u.OnPage(), right))
	u.Expect(u.Canvas().Focused() == u.learn.board.view(), "the maze does not get the keyboard back")

	u.Choose("Maze")
	u.Choose("Learn")
	u.Expect(watch.Practice().Score == practice.Score{Questions: 3, AtOnce: 1, Mistakes: 2, Hints: 1}, watch.Practice().Score)
	u.Keys(fyne.KeyA)
	u.Expect(watch.Practice().Score.Questions == 0, "Another begins no new practice")
	test.Tap(u.learn.panel.back)
	u.Keys(fyne.KeyEscape)
	u.Expect(watch.Practice() == nil && u.step() == 2, "the lesson comes back at ", u.step())
}

func TestWorksheetsAreSavedWithTheirKey(t *testing.T) {
	u := newStudent(t, test.NewTempApp(t))
	u.chooseTopic(topic.Queue)
	d := u.learn.showWorksheets()
	d.sheets.SetText("0")
	u.Press("Save")
	u.Expect(strings.Contains(d.sheets.Problem.Text, "1 to 500") && len(u.Files()) == 0, d.sheets.Problem.Text)
	d.sheets.SetText("4")
	u.Settle()
	u.Expect(d.preview.Picture.Image != nil, "there is no preview")
	u.Press("Save")
	for _, name := range []string{"queue_sheets.pdf", "queue_sheets_key.pdf"} {
		saved, _ := os.ReadFile(filepath.Join(u.Folder, name))
		u.Expect(bytes.Contains(saved, []byte("/Count 4")), name, " among ", u.Files())
	}
}
