package shell

import (
	"slices"

	"fyne.io/fyne/v2"
)

// preferences is what the window remembers. Users' files hold these keys, so they never change.
type preferences struct{ fyne.Preferences }

const (
	keyWidth, keyHeight = "window.width", "window.height"
	keyTheme            = "theme"
	keyPage             = "window.page"
)

// The usual size leaves room for a title bar and a task bar on a screen of 1280x720.
// The largest is that of an 8K screen.
var usualSize, smallestSize, largestSize = fyne.NewSize(1220, 640), fyne.NewSize(320, 240), fyne.NewSize(7680, 4320)

// leastSize fits a screen of 1366x768 at 200%.
var leastSize = fyne.NewSize(660, 280)

func (p preferences) windowSize() fyne.Size {
	stored := fyne.NewSize(float32(p.Float(keyWidth)), float32(p.Float(keyHeight)))
	isPossible := stored == stored.Max(smallestSize).Min(largestSize)
	if !isPossible {
		return usualSize
	}
	return stored
}

func (p preferences) setWindowSize(size fyne.Size) {
	p.SetFloat(keyWidth, float64(size.Width))
	p.SetFloat(keyHeight, float64(size.Height))
}

func (p preferences) theme() appearance {
	stored := appearance(p.String(keyTheme))
	if !slices.Contains(appearances, stored) {
		return followSystem
	}
	return stored
}
