package imagefile

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io/fs"
	"testing"
	"testing/fstest"
)

// countingFS counts how often its files are opened.
type countingFS struct {
	files  fs.FS
	opened int
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opened++
	return c.files.Open(name)
}

func TestAnImageIsSearchedInVainOnlyOnce(t *testing.T) {
	showNoMaze.Clear()
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 61, 47))); err != nil {
		t.Fatal(err)
	}
	opensOfALook := func(ctx context.Context) int {
		files := &countingFS{files: fstest.MapFS{"slide.png": {Data: blank.Bytes()}}}
		if ShowsMaze(ctx, files, "slide.png", blank.Bytes()) {
			t.Error("a blank image shows a maze")
		}
		return files.opened
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	opensOfALook(cancelled) // which proves nothing, and is not remembered
	first, second := opensOfALook(t.Context()), opensOfALook(t.Context())
	if second >= first {
		t.Errorf("the first look opens the file %d times, and the second %d", first, second)
	}
}
