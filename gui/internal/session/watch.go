package session

import (
	"context"
	"slices"
	"time"

	"maze/gui/internal/draft"
	"maze/gui/internal/jobs"
	"maze/internal/replay"
	"maze/internal/words"
	"maze/model"
)

const (
	usualSpeed    = 30 // steps a second
	frameInterval = time.Second / 40
	// After a hitch, the replay goes on from where it was, and does not leap to catch up.
	longestFrame = time.Second / 4
)

// Watch plays an algorithm on the canvas.
type Watch struct {
	post       func(func())
	changed    func()
	recorded   *jobs.Result[watchQuestion, recording]
	subject    replay.Subject
	speed      float64
	algorithms []model.Algorithm // those that fit the maze on show

	recording             // of what is on show; empty until it is made
	clock     *time.Timer // nil while paused
}

// watchQuestion has a maze and ends for a solver, and a spec for a generator.
type watchQuestion struct {
	spec   model.Spec
	solver model.Solver
	maze   *draft.Version
	ends   model.Ends
}

type recording struct {
	replay  *replay.Replay
	refusal string // why there is no replay
}

func newWatch(runner *jobs.Runner, changed func()) *Watch {
	return &Watch{post: runner.Post, changed: changed, speed: usualSpeed, recorded: jobs.NewResult(runner, "Recording", record)}
}

func record(ctx context.Context, q watchQuestion) (r recording, err error) {
	if q.solver != "" {
		r.replay, err = replay.Search(ctx, q.maze.Maze(), q.solver, q.ends)
	} else {
		r.replay, err = replay.Generation(ctx, q.spec)
	}
	if err != nil && ctx.Err() == nil {
		return recording{refusal: words.Sentence(err)}, nil
	}
	return r, err
}

// follow watches a solver on the maze on show, or a generator at its shape, size and seed.
func (w *Watch) follow(isWanted bool, maze *draft.Version, spec model.Spec, ends *model.Ends) {
	if !isWanted || maze == nil {
		w.end()
		return
	}
	if spec.Number == 0 { // the maze was not generated
		spec = model.Spec{Grid: maze.Base().Grid(), Rows: maze.Base().Rows(), Cols: maze.Base().Cols(), Number: 1}
	}
	w.algorithms = spec.Algorithms()
	if w.subject.Solver == "" && !slices.Contains(w.algorithms, w.subject.Algorithm) {
		w.subject.Algorithm = w.algorithms[0]
	}
	var question watchQuestion
	if w.subject.Solver != "" {
		question = watchQuestion{solver: w.subject.Solver, maze: maze, ends: *ends}
	} else {
		question.spec = spec
		question.spec.Algorithm = w.subject.Algorithm
	}
	w.recorded.Want(question, jobs.Long)
	newest, _ := w.recorded.For(question)
	if newest != w.recording {
		w.recording = newest
		w.setPlaying(true)
	}
}

func (w *Watch) end() {
	w.recorded.Drop()
	w.recording, w.clock = recording{}, nil
}

// Subject returns the algorithm that is watched.
func (w *Watch) Subject() replay.Subject { return w.subject }

// Offers reports whether an algorithm fits the maze on show.
func (w *Watch) Offers(subject replay.Subject) bool {
	return subject.Solver != "" || w.algorithms == nil || slices.Contains(w.algorithms, subject.Algorithm)
}

// SetSubject chooses the algorithm.
func (w *Watch) SetSubject(subject replay.Subject) {
	w.subject = subject
	w.changed()
}

// Replay returns the run. It is nil while it is recorded, and if it is refused.
func (w *Watch) Replay() *replay.Replay { return w.replay }

// IsPlaying reports whether the steps go by on their own.
func (w *Watch) IsPlaying() bool { return w.clock != nil }

// SetPlaying plays or pauses. At the end, it plays from the start.
func (w *Watch) SetPlaying(playing bool) {
	w.setPlaying(playing)
	w.changed()
}

func (w *Watch) setPlaying(playing bool) {
	w.clock = nil
	if !playing || w.replay == nil {
		return
	}
	if w.replay.Position() == w.replay.Len() {
		w.replay.Seek(0)
	}
	w.setClock(0)
}

// setClock is called only after a frame is done, so frames never pile up on a slow machine.
// owed is the fraction of a step that the last frame left over.
func (w *Watch) setClock(owed float64) {
	since := time.Now()
	var clock *time.Timer
	tick := func() {
		if w.clock == clock {
			w.advance(owed + min(time.Since(since), longestFrame).Seconds()*w.speed)
		}
	}
	clock = time.AfterFunc(frameInterval, func() { w.post(tick) })
	w.clock = clock
}

func (w *Watch) advance(due float64) {
	steps := int(due)
	w.replay.Seek(w.replay.Position() + steps)
	w.clock = nil
	if w.replay.Position() < w.replay.Len() {
		w.setClock(due - float64(steps))
	}
	if steps > 0 || !w.IsPlaying() {
		w.changed()
	}
}

// Seek pauses at a moment.
func (w *Watch) Seek(position int) {
	if w.replay != nil {
		w.replay.Seek(position)
		w.SetPlaying(false)
	}
}

// StepBy pauses some steps on, or back.
func (w *Watch) StepBy(steps int) {
	if w.replay != nil {
		w.Seek(w.replay.Position() + steps)
	}
}

// Speed returns the steps a second.
func (w *Watch) Speed() float64 { return w.speed }

// SetSpeed sets the steps a second.
func (w *Watch) SetSpeed(speed float64) {
	w.speed = speed
	w.changed()
}
