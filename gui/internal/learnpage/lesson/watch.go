package lesson

import (
	"cmp"
	"math"
	"slices"
	"time"

	"maze/gui/internal/kit/handover"
	"maze/gui/internal/kit/jobs"
	"maze/internal/learn/replay"
	"maze/internal/learn/topic"
	"maze/model"
)

const (
	// A run starts at the speed that makes it last so many seconds, but no slower than a class can follow.
	usualSeconds = 60
	lessonSpeed  = 2 // steps a second
)

// Watch plays the runs of a lesson.
type Watch struct {
	// Only the methods change these.
	Lesson Lesson
	Tricks replay.Tricks // what union-find is to do without
	Speed  float64       // steps a second

	post       func(func())
	changed    func()
	mazes      *handover.Mazes
	isOn       bool // between Begin and End
	serial     int  // of the Maze page's maze
	hadMaze    bool
	returning  bookmark // where the last run of the program left off, until a run is shown
	recorded   *jobs.Result[watchQuestion, *recording]
	algorithms []model.Algorithm // those that fit the lesson's maze

	question watchQuestion
	asked    Lesson      // that gave the question
	shown    *recording  // the answer; nil until it is made
	clock    *time.Timer // nil while paused

	// These outlast a visit to another page, which the runs are too large to do.
	outside   outside
	bookmarks bookmarks
	earlier   []Lesson // those that Another has left, the latest last
	drill
}

// outside is what the user has chosen outside the lesson.
type outside struct {
	name, folder string
	spec         model.Spec
	solver       model.Solver
	ends         model.Ends
	hasEnds      bool
}

// NewWatch returns a watch that has not begun. changed must call Update.
func NewWatch(runner *jobs.Runner, mazes *handover.Mazes, changed func()) *Watch {
	return &Watch{
		post: runner.Post, changed: changed, mazes: mazes, recorded: jobs.NewResult(runner, "Recording", record),
		Lesson: firstOn(topic.Stack), Speed: lessonSpeed, algorithms: model.Algorithms(),
	}
}

func outsideOf(maze handover.Maze) outside {
	t := outside{name: maze.Name, folder: maze.Folder, spec: maze.Spec, solver: maze.Solver}
	if maze.Ends != nil {
		t.ends, t.hasEnds = *maze.Ends, true
	}
	return t
}

// Begin takes up the maze on show: its solver if there is a path to find, and else its generator,
// which is "" for a file. A lesson goes on as it was if it has a maze of its own, or nothing was changed outside it.
func (w *Watch) Begin() {
	w.isOn = true
	t := outsideOf(w.mazes.Shown())
	if w.Lesson.Side > 0 || t == w.outside {
		return
	}
	w.Lesson.Algorithm = cmp.Or(t.spec.Algorithm, model.Backtracker)
	w.Lesson.Solver = cmp.Or(t.solver, model.Stack)
	w.Lesson.Task = TaskSolve
	if t.spec.Algorithm != "" && !t.hasEnds {
		w.Lesson.Task = TaskMake
	}
}

// End lets go of the runs, and keeps the lesson and the step for the next Begin.
func (w *Watch) End() {
	w.isOn, w.outside = false, outsideOf(w.mazes.Shown())
	w.drop()
}

// Update watches solvers on the maze on show, or a generator at its shape, size and seed, unless
// the lesson has a maze of its own.
func (w *Watch) Update() {
	shown := w.mazes.Shown()
	if shown.Serial != w.serial && w.isOn && w.hadMaze { // the first maze is the start's, and no choice
		w.Lesson.Side = 0 // the lesson's own maze would hide the one just made
	}
	w.serial, w.hadMaze = shown.Serial, w.hadMaze || shown.Version != nil
	w.bookmarks.forgetMazesBut(shown.Version)
	maze, spec, hasOwnMaze := shown.Version, shown.Spec, w.Lesson.Side > 0
	switch {
	case !w.isOn || (maze == nil && !hasOwnMaze):
		w.drop()
		return
	case hasOwnMaze:
		spec = w.Lesson.ownSpec()
	case spec.Number == 0: // the maze was not generated
		spec = model.Spec{Grid: maze.Base().Grid(), Rows: maze.Base().Rows(), Cols: maze.Base().Cols(), Number: 1}
	}
	if w.Lesson.needsEnds() && shown.Ends == nil {
		w.mazes.FillEnds()
		shown = w.mazes.Shown()
	}
	w.algorithms = spec.Algorithms()
	if !slices.Contains(w.algorithms, w.Lesson.Algorithm) {
		w.Lesson.Algorithm = w.algorithms[0]
	}
	effort := jobs.Long
	if hasOwnMaze {
		effort = jobs.Instant
	}
	question := w.Lesson.question(maze, spec, shown.Ends)
	if question != w.question {
		w.leaveBookmark()
	}
	w.question, w.asked = question, w.Lesson
	w.recorded.Want(w.question, effort)
	newest, _ := w.recorded.For(w.question)
	if newest != w.shown {
		w.show(newest)
	}
	w.followRun()
}

// show waits at the start of a recording, which may be nil, or where it was left.
func (w *Watch) show(r *recording) {
	w.shown, w.clock = r, nil
	if w.Runs() == nil {
		return
	}
	w.applyTricks()
	w.Speed = max(lessonSpeed, math.Round(float64(w.Runs().Len())/usualSeconds))
	left, wasLeft := w.bookmarks.at(w.question)
	if wasLeft {
		w.Runs().Seek(left.Position)
		w.Speed = left.Speed
	} else if w.asked == w.returning.Lesson {
		w.Runs().Seek(w.returning.Position)
	}
	w.returning = bookmark{}
}

func (w *Watch) leaveBookmark() {
	if w.Runs() != nil {
		w.bookmarks.add(bookmark{w.asked, w.Runs().Position(), w.Speed, w.question})
	}
}

func (w *Watch) drop() {
	w.leaveBookmark()
	w.question = watchQuestion{} // it may hold a huge maze
	w.recorded.Drop()
	w.show(nil)
}

// SetLesson chooses what is watched.
func (w *Watch) SetLesson(lesson Lesson) {
	turnsToFile := lesson.Side == 0 && w.Lesson.Side > 0 && w.mazes.Shown().Spec.Algorithm == ""
	if turnsToFile && lesson.Task == TaskMake {
		lesson.Task = TaskSolve // nobody knows how a file's maze was made
	}
	w.Lesson = lesson
	w.changed()
}

// ChooseTopic goes back to the last lesson on a topic that had a maze of its own. If that topic is on
// show already, or has had none, it goes to the topic's first.
func (w *Watch) ChooseTopic(t topic.Topic) {
	chosen, wasWatched := w.bookmarks.lastOn(t)
	if !wasWatched || t == w.Lesson.Topic() {
		chosen = firstOn(t)
	}
	w.earlier = nil
	w.SetLesson(chosen)
}

// Another goes on to a new maze of the lesson's own.
func (w *Watch) Another() {
	next := w.Lesson
	if next.Side == 0 {
		next.Side = firstOn(cmp.Or(next.Topic(), topic.Stack)).Side
	}
	next.Seed = next.nextSeed()
	w.earlier = append(w.earlier, w.Lesson)
	w.SetLesson(next)
}

// CanGoBack reports whether Another has left a lesson.
func (w *Watch) CanGoBack() bool { return len(w.earlier) > 0 }

// GoBack returns to the maze that Another left.
func (w *Watch) GoBack() {
	if !w.CanGoBack() {
		return
	}
	last := len(w.earlier) - 1
	back := w.Lesson
	back.Side, back.Seed = w.earlier[last].Side, w.earlier[last].Seed
	w.earlier = w.earlier[:last]
	w.SetLesson(back)
}

// Algorithms returns the generators that fit the lesson's maze.
func (w *Watch) Algorithms() []model.Algorithm { return w.algorithms }

// Runs returns the run, or those of a race. It is nil while they are recorded, and if they are refused.
func (w *Watch) Runs() replay.Timeline {
	if w.shown == nil {
		return nil
	}
	return w.shown.runs
}

// SetTricks holds for this run, which stays at its wall, and for later ones.
func (w *Watch) SetTricks(tricks replay.Tricks) {
	w.Tricks = tricks
	w.applyTricks()
	w.changed()
}

func (w *Watch) applyTricks() {
	for _, run := range w.Runs() {
		if run.HasSets() && run.Tricks() != w.Tricks {
			run.SetTricks(w.Tricks)
		}
	}
}

// Reload reads the Maze page's files again, and records what was cancelled.
func (w *Watch) Reload() {
	w.recorded.Retry()
	w.mazes.Reload()
}
