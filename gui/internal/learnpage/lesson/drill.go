package lesson

import (
	"maze/internal/learn/practice"
	"maze/internal/learn/replay"
)

// drill is the student's own way through the lesson's run.
type drill struct {
	isPractising bool
	practice     *practice.Practice // nil until there is a run to practise
	begunOn      watchQuestion
	begunWith    replay.Tricks
}

// CanPractise reports whether the run on show belongs to a topic.
func (w *Watch) CanPractise() bool { return len(w.Runs()) == 1 && w.Lesson.Topic() != "" }

// SetPractising begins a practice from the run's start, or goes back to watching.
func (w *Watch) SetPractising(isOn bool) {
	w.drill = drill{isPractising: isOn && w.CanPractise()}
	w.SetPlaying(false)
}

// followRun begins the practice anew on another run, and ends it on one that has none.
func (w *Watch) followRun() {
	switch {
	case !w.isPractising || w.Runs() == nil:
	case !w.CanPractise():
		w.drill = drill{}
	case w.practice == nil || w.begunOn != w.question || w.begunWith != w.Tricks:
		w.drill = drill{true, practice.New(w.Runs()[0]), w.question, w.Tricks}
	}
}

// Practice returns the practice in progress, or nil.
func (w *Watch) Practice() *practice.Practice {
	if w.Runs() == nil {
		return nil
	}
	return w.practice
}

// OnShow returns the student's run during a practice, and else the lesson's.
func (w *Watch) OnShow() replay.Timeline {
	if w.Practice() != nil {
		return replay.Timeline{w.practice.Run}
	}
	return w.Runs()
}

// Answer gives the practice an answer.
func (w *Watch) Answer(a practice.Answer) {
	if w.Practice() != nil {
		w.practice.Answer(a)
		w.changed()
	}
}

// Hint asks the practice for a hint.
func (w *Watch) Hint() {
	if w.Practice() != nil {
		w.practice.Hint()
		w.changed()
	}
}
