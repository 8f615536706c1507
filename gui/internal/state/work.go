package state

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"maze/model/progress"
)

// Each kind of work has a lane, in which one job runs and at most one waits. So a burst of requests
// costs neither memory nor time: all but the last are dropped.
type laneName int

const (
	laneSave laneName = iota
	laneLoad
	laneList
	laneCheck
	laneEdit
	laneReplay
	laneFarthest
	laneSolve
	laneDistances
	laneStatistics
	laneExcerpts
	lanePreview
	laneCount
)

type lane struct{ running, waiting *job }

// job is slow work. It returns what is then to be done on the workbench's goroutine.
type job struct {
	label string
	work  func(ctx context.Context) (finish func(), err error)
	// A patient job lets the one before it finish, so that a stream of requests still shows results.
	patient bool

	ctx      context.Context
	cancel   context.CancelFunc
	slow     bool // it has run long enough to be shown
	permille atomic.Int32
}

const progressInterval = 150 * time.Millisecond

func (w *Workbench) run(name laneName, j *job) {
	lane := &w.lanes[name]
	if lane.running != nil {
		if lane.waiting = j; !j.patient {
			lane.running.cancel()
		}
		return
	}
	lane.running = j
	j.ctx, j.cancel = context.WithCancel(context.Background())
	w.showProgress(lane, j)
	go func() {
		finish, err := j.work(progress.With(j.ctx, func(fraction float64) { j.permille.Store(int32(1000 * fraction)) }))
		w.post(func() { w.finish(name, finish, err) })
	}()
}

// showProgress refreshes the window at a steady pace, however often the job reports.
func (w *Workbench) showProgress(lane *lane, j *job) {
	time.AfterFunc(progressInterval, func() {
		if j.ctx.Err() == nil {
			w.post(func() {
				if lane.running == j {
					j.slow = true
					w.showProgress(lane, j)
					w.OnChange()
				}
			})
		}
	})
}

func (w *Workbench) finish(name laneName, finish func(), err error) {
	lane := &w.lanes[name]
	j, next := lane.running, lane.waiting
	// A file that got written is reported even if Cancel came at the last moment.
	wanted := j.ctx.Err() == nil || name == laneSave
	j.cancel()
	lane.waiting = nil
	switch {
	case !wanted || errors.Is(err, context.Canceled):
	case err != nil:
		w.Fail(err)
	default:
		finish()
	}
	if lane.waiting != nil { // asked for by finish, and so newer
		next = lane.waiting
	}
	if lane.running, lane.waiting = nil, nil; next != nil {
		w.run(name, next)
	}
	w.OnChange()
}

func (w *Workbench) stop(names ...laneName) {
	for _, name := range names {
		if lane := &w.lanes[name]; lane.running != nil {
			lane.waiting = nil
			lane.running.cancel()
		}
	}
}

// Cancel stops all work in progress.
func (w *Workbench) Cancel() {
	if w.lanes[laneLoad].running != nil {
		// The list goes back to what is on show, so that the cancelled row can be chosen again.
		if w.Selected = w.Shown; w.ShowsPathFile() {
			w.Selected = ID{Path: w.steps.file.Path}
		}
	}
	for name := range laneCount {
		w.stop(name)
	}
	w.Say("Cancelled")
}

// Busy reports whether any work is under way.
func (w *Workbench) Busy() bool {
	for _, lane := range w.lanes {
		if lane.running != nil {
			return true
		}
	}
	return false
}

// Saving reports whether a file is being written.
func (w *Workbench) Saving() bool { return w.lanes[laneSave].running != nil }

// Progress describes the most important work that takes a while. The label is "" if there is none.
func (w *Workbench) Progress() (label string, fraction float64) {
	for _, lane := range w.lanes {
		if j := lane.running; j != nil && j.slow && j.label != "" && j.ctx.Err() == nil {
			return j.label, float64(j.permille.Load()) / 1000
		}
	}
	return "", 0
}
