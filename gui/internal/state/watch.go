package state

import (
	"context"
	"errors"
	"time"

	"maze/internal/replay"
	"maze/internal/words"
	"maze/model"
)

const (
	usualSpeed    = 30
	frameInterval = time.Second / 40
)

// Watch is an algorithm being played on the canvas.
type Watch struct {
	Subject replay.Subject
	Replay  *replay.Replay // nil while it is recorded, or if it is refused
	Refusal string
	Playing bool
	Speed   float64 // in steps a second
	clock   *time.Timer
}

// StartWatching enters Watch with the solver if there is a path to find, and else with the generator.
func (w *Workbench) StartWatching() {
	switch {
	case w.Ends() == nil && w.Shown.Spec.Number > 0:
		w.SetSubject(replay.Subject{Algorithm: w.Shown.Spec.Algorithm})
	default:
		w.SetSubject(replay.Subject{Solver: w.Solver})
	}
}

// SetSubject watches an algorithm: a solver on the maze on show, or a generator at its size and seed.
func (w *Workbench) SetSubject(subject replay.Subject) {
	w.Watch.Subject = subject
	w.SetMode(ModeWatch)
}

func (w *Workbench) record() {
	m, subject, spec := w.Maze, w.Watch.Subject, w.Shown.Spec
	spec.Algorithm, spec.Rows, spec.Cols, spec.Number = subject.Algorithm, m.Rows(), m.Cols(), max(1, spec.Number)
	recording := func(ctx context.Context) (*replay.Replay, error) { return replay.Generation(ctx, spec) }
	if subject.Solver != "" {
		ends := w.ensureEnds()
		recording = func(ctx context.Context) (*replay.Replay, error) { return replay.Search(ctx, m, subject.Solver, ends) }
	}
	w.run(laneReplay, &job{label: "Recording", work: func(ctx context.Context) (func(), error) {
		recorded, err := recording(ctx)
		if errors.Is(err, model.ErrTooLarge) {
			return func() { w.Watch.Refusal = words.Sentence(err) }, nil
		}
		return func() {
			w.Watch.Replay = recorded
			w.SetPlaying(true)
		}, err
	}})
}

// SetPlaying plays or pauses. At the end, it plays from the start.
func (w *Workbench) SetPlaying(playing bool) {
	r := w.Watch.Replay
	if w.Watch.Playing = playing && r != nil; w.Watch.Playing {
		if r.Position() == r.Len() {
			r.Seek(0)
		}
		w.nextFrame(time.Now(), 0)
	}
	w.OnChange()
}

// nextFrame sets the clock only after a frame is done, so frames never pile up on a slow machine.
func (w *Workbench) nextFrame(since time.Time, owed float64) {
	var clock *time.Timer
	clock = time.AfterFunc(frameInterval, func() {
		w.post(func() {
			if !w.Watch.Playing || w.Watch.clock != clock {
				return
			}
			r, now := w.Watch.Replay, time.Now()
			owed += min(now.Sub(since).Seconds(), 0.25) * w.Watch.Speed
			steps := int(owed)
			r.Seek(r.Position() + steps)
			if w.Watch.Playing = r.Position() < r.Len(); w.Watch.Playing {
				w.nextFrame(now, owed-float64(steps))
			}
			if steps > 0 || !w.Watch.Playing {
				w.OnChange()
			}
		})
	})
	w.Watch.clock = clock
}

// Seek pauses at a moment.
func (w *Workbench) Seek(position int) {
	if r := w.Watch.Replay; r != nil {
		r.Seek(position)
		w.SetPlaying(false)
	}
}

// StepBy pauses some steps on, or back.
func (w *Workbench) StepBy(steps int) {
	if r := w.Watch.Replay; r != nil {
		w.Seek(r.Position() + steps)
	}
}

// SetSpeed sets the steps a second.
func (w *Workbench) SetSpeed(speed float64) {
	w.Watch.Speed = speed
	w.OnChange()
}
