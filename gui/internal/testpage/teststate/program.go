package teststate

import (
	"context"
	"time"

	"maze/internal/course"
	"maze/internal/course/results"
	"maze/internal/course/submission"
)

const (
	shortestRest = 300 * time.Millisecond
	// After a look at a large folder, the watcher rests so many times as long as the look took.
	restFactor = 50
)

// testProgram tests one program, and does so again when its files change.
func (m *Marking) testProgram() {
	path, choice, test := m.Path, m.Suite(), m.Test
	options := course.Options{AllowsUnconfined: m.allowsUnconfined}
	watching, stopWatching := context.WithCancel(context.Background())
	m.stopWatching = stopWatching
	testAgain := func() {
		if watching.Err() == nil {
			m.Again()
		}
	}
	m.testing.Replace("Testing", func(ctx context.Context) (func(), error) {
		// The stamp is taken first, so that an edit during the test is not missed.
		go awaitChange(watching, path, stampOf(path), func() { m.runner.Post(testAgain) })

		var result *results.Result
		s, err := choice.load()
		if err == nil {
			result, err = test(ctx, path, s, options)
		}
		if err != nil {
			return func() { m.result, m.IsStale, m.Err = nil, false, err }, nil
		}
		return func() { m.result, m.IsStale, m.Changes = result, false, changesBetween(m.result, result) }, nil
	})
}

// stampOf is "" for what is not there.
func stampOf(path string) string {
	program, err := submission.Single(path)
	if err != nil {
		return ""
	}
	return program.Stamp()
}

// awaitChange calls changed once, when the files differ from the tested ones and have come to rest:
// an executable that the linker is still writing must not be run.
func awaitChange(ctx context.Context, path, tested string, changed func()) {
	last, rest := tested, shortestRest
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		began := time.Now()
		stamp := stampOf(path)
		rest = max(shortestRest, restFactor*time.Since(began))
		if stamp != tested && stamp == last {
			changed()
			return
		}
		last = stamp
	}
}
