package mazepage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"maze/gui/internal/kit"
	"maze/persistence"
)

// seedField gives new mazes each time, unless the user has typed the seed.
type seedField struct {
	kit.NumberField
	isTyped bool
	used    string // the seed of the last batch
}

// newSeedField begins with the seed of the mazes that the window starts with.
func newSeedField(prefs fyne.Preferences, changed, submitted func()) *seedField {
	f := &seedField{isTyped: prefs.Bool(keySeedIsTyped), used: prefs.StringWithFallback(keySeed, strconv.FormatInt(persistence.NewSeed(), 10))}
	typed := func() {
		f.isTyped = true
		changed()
	}
	f.NumberField = kit.NewNumberField(f.used, typed, submitted)
	return f
}

func (f *seedField) renew() {
	f.SetText(strconv.FormatInt(persistence.NewSeed(), 10))
	f.isTyped = false
}

// use leaves in the field the seed for the next batch.
func (f *seedField) use() {
	if !f.isTyped && f.Text == f.used {
		f.renew()
	}
	f.used = f.Text
}

func (f *seedField) remember(prefs fyne.Preferences) {
	prefs.SetString(keySeed, f.Text)
	prefs.SetBool(keySeedIsTyped, f.isTyped)
}
