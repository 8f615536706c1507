// Package output gathers what a format's writer makes, and passes it on in large pieces.
package output

import (
	"cmp"
	"context"
	"io"

	"maze/model/progress"
)

const pieceSize = 512 << 10

// Buffer writes one piece while the next is being filled. It keeps the first error, and drops all that
// comes after.
type Buffer struct {
	// Bytes is the piece being filled. A writer appends to it, and calls Spill now and then.
	Bytes []byte

	ctx     context.Context
	to      io.Writer
	spare   []byte
	written chan error // holds the result of the last write, once that is done
	err     error
}

// New returns a buffer that writes to w until the context is cancelled. It must be closed.
func New(ctx context.Context, w io.Writer) *Buffer {
	b := &Buffer{ctx: ctx, to: w, written: make(chan error, 1)}
	b.written <- nil
	return b
}

// Context returns the context that ends the writing.
func (b *Buffer) Context() context.Context { return b.ctx }

// Spill passes Bytes on if they are many, and then reports progress. After an error, writing is in vain.
func (b *Buffer) Spill(done, total int) error {
	if len(b.Bytes) >= pieceSize {
		b.startWrite(done, total)
	}
	return b.err
}

func (b *Buffer) startWrite(done, total int) {
	b.awaitWrite(done, total)
	filled := b.Bytes
	b.Bytes, b.spare = b.spare[:0], filled
	if b.err != nil {
		b.written <- nil
		return
	}
	go func() {
		_, err := b.to.Write(filled)
		b.written <- err
	}()
}

func (b *Buffer) awaitWrite(done, total int) {
	b.err = cmp.Or(b.err, <-b.written, progress.Report(b.ctx, done, total))
}

// Write is for encoders that cannot say how far they are.
func (b *Buffer) Write(p []byte) (int, error) {
	if len(b.Bytes) == 0 {
		b.err = cmp.Or(b.err, b.ctx.Err()) // drawing took long, and a small file would never spill
	}
	b.Bytes = append(b.Bytes, p...)
	return len(p), b.Spill(0, 0)
}

// Close ends the work of a writer that returned err. It writes the rest unless anything has failed,
// and returns the first error.
func (b *Buffer) Close(err error) error {
	b.err = cmp.Or(b.err, err)
	b.awaitWrite(1, 1)
	if b.err == nil {
		_, b.err = b.to.Write(b.Bytes)
	}
	return b.err
}
