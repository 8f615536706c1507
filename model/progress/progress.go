// Package progress lets long work say how far it is, through the context that can also cancel it.
package progress

import (
	"context"
	"sync"
	"sync/atomic"
)

type listenerKey struct{}

// With returns a context under which work tells listen the fraction done, from 0 to 1.
// Calls can come from any goroutine, but never two at once from one job.
func With(ctx context.Context, listen func(fraction float64)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listen)
}

func tell(ctx context.Context, fraction float64) {
	if listen, ok := ctx.Value(listenerKey{}).(func(float64)); ok {
		listen(fraction)
	}
}

// Report says that done of total units are done. It returns the context's error, if work is to stop.
func Report(ctx context.Context, done, total int) error {
	if total > 0 {
		tell(ctx, min(1, float64(done)/float64(total)))
	}
	return ctx.Err()
}

// Part returns the context for a stage that takes its job from one fraction to another.
func Part(ctx context.Context, from, to float64) context.Context {
	return With(ctx, func(fraction float64) { tell(ctx, from+fraction*(to-from)) })
}

// Silent returns a context for work whose progress is not to be told.
func Silent(ctx context.Context) context.Context { return context.WithValue(ctx, listenerKey{}, nil) }

// Each calls work for 0 to n-1 on up to workers goroutines, and reports their joint progress.
// The first error stops the rest and is returned.
func Each(ctx context.Context, n, workers int, work func(ctx context.Context, i int) error) error {
	shared, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	joint := &tally{ctx: ctx, parts: n}
	var taken atomic.Int64

	worker := func() {
		for shared.Err() == nil {
			i := int(taken.Add(1)) - 1
			if i >= n {
				return
			}
			listen := joint.newPart()
			if err := work(With(shared, listen), i); err != nil {
				stop(err)
				return
			}
			listen(1)
		}
	}
	var group sync.WaitGroup
	for range min(n, max(1, workers)) {
		group.Go(worker)
	}
	group.Wait()
	return context.Cause(shared)
}

// tally adds up the progress of parts that run at once.
type tally struct {
	ctx   context.Context
	parts int
	mutex sync.Mutex
	done  float64 // in parts
}

// newPart returns the listener for one part.
func (t *tally) newPart() func(fraction float64) {
	counted := 0.0
	return func(fraction float64) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.done = t.done + fraction - counted
		counted = fraction
		tell(t.ctx, min(1, t.done/float64(t.parts)))
	}
}
