package persistence

import (
	"cmp"
	"context"
	"io"

	"maze/model/progress"
)

// output gathers what a writer makes, and writes one buffer while the next is being filled.
// It keeps the first error, and drops all that comes after.
type output struct {
	ctx           context.Context
	to            io.Writer
	buffer, spare []byte
	written       chan error // holds the result of the last write, once that is done
	err           error
}

func newOutput(ctx context.Context, to io.Writer) *output {
	o := &output{ctx: ctx, to: to, written: make(chan error, 1)}
	o.written <- nil
	return o
}

func (o *output) full() bool { return len(o.buffer) >= 1<<19 }

// flush reports progress, and whether the work can go on.
func (o *output) flush(done, total int) bool {
	o.err = cmp.Or(o.err, <-o.written, progress.Report(o.ctx, done, total))
	filled := o.buffer
	if o.buffer, o.spare = o.spare[:0], filled; o.err != nil {
		o.written <- nil
		return false
	}
	go func() {
		_, err := o.to.Write(filled)
		o.written <- err
	}()
	return true
}

// Write is for encoders that cannot say how far they are.
func (o *output) Write(p []byte) (int, error) {
	if o.buffer = append(o.buffer, p...); o.full() {
		o.flush(0, 0)
	}
	return len(p), o.err
}

func (o *output) close() error {
	o.flush(1, 1)
	return cmp.Or(o.err, <-o.written)
}
