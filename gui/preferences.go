package gui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// preferences is what the window remembers. Users' files hold these keys, so they never change.
type preferences struct{ fyne.Preferences }

const (
	keyWidth, keyHeight = "window.width", "window.height"
	keyTheme            = "theme"
	keyRecent           = "recent"
	keySaveFolder       = "save.folder"
	keyCount            = "form.count"
	keyRows, keyCols    = "form.rows", "form.cols"
	keySeed             = "form.seed"
	keyAlgorithm        = "form.algorithm"
)

const mostRecent = 10

// windowSize by default leaves room for a title bar and a task bar on a screen of 1280x720.
func (p preferences) windowSize() fyne.Size {
	return fyne.NewSize(float32(p.FloatWithFallback(keyWidth, 1220)), float32(p.FloatWithFallback(keyHeight, 640)))
}

func (p preferences) setWindowSize(size fyne.Size) {
	p.SetFloat(keyWidth, float64(size.Width))
	p.SetFloat(keyHeight, float64(size.Height))
}

func (p preferences) theme() appearance {
	return appearance(p.StringWithFallback(keyTheme, string(followSystem)))
}

func (p preferences) addRecent(paths []string) {
	older := slices.DeleteFunc(slices.Clone(p.StringList(keyRecent)), func(path string) bool { return slices.Contains(paths, path) })
	recent := slices.Concat(paths, older)
	p.SetStringList(keyRecent, recent[:min(len(recent), mostRecent)])
}
