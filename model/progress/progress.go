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
	var (
		group sync.WaitGroup
		next  atomic.Int64
		mutex sync.Mutex
		done  float64
	)
	take := func() int { return int(next.Add(1) - 1) }
	for range min(n, max(1, workers)) {
		group.Go(func() {
			for i := take(); i < n && shared.Err() == nil; i = take() {
				counted := 0.0
				advance := func(fraction float64) {
					mutex.Lock()
					defer mutex.Unlock()
					done, counted = done+fraction-counted, fraction
					tell(ctx, min(1, done/float64(n)))
				}
				if err := work(With(shared, advance), i); err != nil {
					stop(err)
					return
				}
				advance(1)
			}
		})
	}
	group.Wait()
	return context.Cause(shared)
}
