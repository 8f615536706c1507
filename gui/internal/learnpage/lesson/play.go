package lesson

import "time"

const (
	frameInterval = time.Second / 40
	// After a hitch, the replay goes on from where it was, and does not leap to catch up.
	longestFrame = time.Second / 4
)

// IsPlaying reports whether the steps go by on their own.
func (w *Watch) IsPlaying() bool { return w.clock != nil }

// SetPlaying plays or pauses. At the end, it plays from the start.
func (w *Watch) SetPlaying(playing bool) {
	w.clock = nil
	runs := w.Runs()
	if playing && runs != nil {
		if runs.Position() == runs.Len() {
			runs.Seek(0)
		}
		w.setClock(0)
	}
	w.changed()
}

// setClock is called only after a frame is done, so frames never pile up on a slow machine.
// owed is the fraction of a step that the last frame left over.
func (w *Watch) setClock(owed float64) {
	since := time.Now()
	var clock *time.Timer
	tick := func() {
		if w.clock == clock {
			w.advance(owed + min(time.Since(since), longestFrame).Seconds()*w.Speed)
		}
	}
	clock = time.AfterFunc(frameInterval, func() { w.post(tick) })
	w.clock = clock
}

func (w *Watch) advance(due float64) {
	runs, steps := w.Runs(), int(due)
	runs.Seek(runs.Position() + steps)
	w.clock = nil
	if runs.Position() < runs.Len() {
		w.setClock(due - float64(steps))
	}
	if steps > 0 || !w.IsPlaying() {
		w.changed()
	}
}

// Seek pauses at a moment.
func (w *Watch) Seek(position int) {
	w.Runs().Seek(position)
	w.SetPlaying(false)
}

// StepBy pauses some steps on, or back.
func (w *Watch) StepBy(steps int) { w.Seek(w.Runs().Position() + steps) }

// SkipToEvent pauses at the next event of note or, with a direction of -1, at the last one.
func (w *Watch) SkipToEvent(direction int) {
	if w.Runs() != nil {
		w.Seek(w.Runs().NextEvent(direction))
	}
}

// SetSpeed sets the steps a second, for as long as this run is on show.
func (w *Watch) SetSpeed(speed float64) {
	w.Speed = speed
	w.changed()
}
