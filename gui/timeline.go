package gui

import (
	"fmt"
	"math"

	"maze/gui/internal/session"
	"maze/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// timeline plays, steps and slides through an algorithm's run.
type timeline struct {
	watch *session.Watch

	root           fyne.CanvasObject
	play           *widget.Button
	slider, speed  *widget.Slider
	position, rate *widget.Label
}

func newTimeline(watch *session.Watch, guard *refreshGuard, focusMaze func()) *timeline {
	t := &timeline{watch: watch, position: aside(""), rate: aside("")}
	t.play = &widget.Button{Icon: theme.MediaPlayIcon(), Importance: widget.HighImportance, OnTapped: func() { t.typedKey(fyne.KeySpace) }}
	t.slider = &widget.Slider{Max: 1, Step: 1, OnChanged: byUser(guard, func(position float64) { watch.Seek(int(position)) })}
	t.slider.OnChangeEnded = func(float64) { focusMaze() } // where the keys work
	// The speed runs from 1 to 100,000 steps a second, by powers of ten.
	t.speed = &widget.Slider{Max: 5, Step: 0.1, Value: math.Log10(watch.Speed()), OnChanged: func(power float64) { watch.SetSpeed(math.Round(math.Pow(10, power))) }}
	t.position.Wrapping, t.rate.Wrapping = fyne.TextWrapOff, fyne.TextWrapOff
	buttons := container.NewHBox(
		quietButton("", theme.MediaSkipPreviousIcon(), func() { watch.StepBy(-1) }), t.play,
		quietButton("", theme.MediaSkipNextIcon(), func() { watch.StepBy(1) }))
	pace := container.NewHBox(fixedWidth(120, t.speed), fixedWidth(96, container.NewVBox(layout.NewSpacer(), t.rate, layout.NewSpacer())))
	t.root = inset(tight(t.slider, container.NewHBox(buttons, container.NewCenter(t.position), layout.NewSpacer(), pace)))
	return t
}

// typedKey reports whether the key is one of the timeline's.
func (t *timeline) typedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeySpace:
		t.watch.SetPlaying(!t.watch.IsPlaying())
	case fyne.KeyLeft:
		t.watch.StepBy(-1)
	case fyne.KeyRight:
		t.watch.StepBy(1)
	case fyne.KeyHome:
		t.watch.Seek(0)
	case fyne.KeyEnd:
		t.watch.Seek(math.MaxInt)
	case fyne.KeyUp:
		t.speed.SetValue(t.speed.Value + 0.3)
	case fyne.KeyDown:
		t.speed.SetValue(t.speed.Value - 0.3)
	default:
		return false
	}
	return true
}

func (t *timeline) refresh() {
	setText(t.rate, words.Count(int(t.watch.Speed()), "step")+"/s")
	icon := theme.MediaPlayIcon()
	if t.watch.IsPlaying() {
		icon = theme.MediaPauseIcon()
	}
	if t.play.Icon.Name() != icon.Name() {
		t.play.SetIcon(icon)
	}
	position, length := 0, 0
	r := t.watch.Replay()
	if r != nil {
		position, length = r.Position(), r.Len()
	}
	setEnabled(t.play, length > 0)
	if t.slider.Value != float64(position) || t.slider.Max != float64(max(1, length)) {
		t.slider.Value, t.slider.Max = float64(position), float64(max(1, length))
		t.slider.Refresh()
	}
	setText(t.position, fmt.Sprintf("Step %s of %s", words.Number(position), words.Number(length)))
}
