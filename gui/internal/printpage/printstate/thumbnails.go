package printstate

import (
	"context"
	"image"
	"maps"
	"slices"

	"maze/gui/internal/kit/jobs"
	"maze/internal/book"
)

const (
	mostWaiting = 120 // more than a screen shows; those asked for before them have scrolled away
	mostKept    = 400
	batchSize   = 6
)

// Thumbnails draws the small pictures of those pages that are asked for, in the background.
type Thumbnails struct {
	Revision int // goes up when pictures are ready

	lane    *jobs.Lane
	drawn   map[int]thumbnail // by page
	waiting []view            // the latest last
}

type thumbnail struct {
	of      view
	picture image.Image
}

// Of returns the newest picture of a page, or nil. If that is not of this book and room, it asks for one.
func (t *Thumbnails) Of(b *book.Book, page int, room image.Point) image.Image {
	wanted := viewIn(b, page, room)
	if t.drawn[page].of != wanted {
		t.waiting = slices.DeleteFunc(t.waiting, func(v view) bool { return v.page == page || v.book != b })
		t.waiting = append(t.waiting[max(0, len(t.waiting)-mostWaiting):], wanted)
		if !t.lane.Active() {
			t.drawNext()
		}
	}
	return t.drawn[page].picture
}

// drawNext takes the pages that were last asked for, as those are in sight.
func (t *Thumbnails) drawNext() {
	batch := slices.Clone(t.waiting[max(0, len(t.waiting)-batchSize):])
	t.lane.Queue("", func(context.Context) (func(), error) {
		var ready []thumbnail
		for _, v := range batch {
			ready = append(ready, thumbnail{v, v.draw()})
		}
		return func() { t.take(ready) }, nil
	})
}

func (t *Thumbnails) take(ready []thumbnail) {
	for _, each := range ready {
		t.drawn[each.of.page] = each
	}
	t.waiting = slices.DeleteFunc(t.waiting, func(v view) bool { return t.drawn[v.page].of == v })
	if len(t.drawn) > mostKept {
		near := ready[0].of.page
		maps.DeleteFunc(t.drawn, func(page int, _ thumbnail) bool { return max(page-near, near-page) > mostWaiting })
	}
	t.Revision++
	if len(t.waiting) > 0 {
		t.drawNext()
	}
}
