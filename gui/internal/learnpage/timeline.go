package learnpage

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/learnpage/lesson"
	"maze/internal/words"
)

const fastestSpeed = 100_000 // steps a second

// timeline plays, steps and slides through an algorithm's run.
type timeline struct {
	watch *lesson.Watch

	root                    fyne.CanvasObject
	rewind, lastEvent, play *kit.IconButton
	back, step, nextEvent   *kit.Button
	slider, speed           *kit.PointerSlider
	position, rate          *widget.Label
}

func newTimeline(watch *lesson.Watch, guard *kit.RefreshGuard, focusMaze func()) *timeline {
	t := &timeline{watch: watch, position: kit.Aside(""), rate: kit.Aside("")}
	button := func(text string, icon fyne.Resource, key fyne.KeyName) *kit.Button {
		return kit.QuietButton(text, icon, func() { t.typedKey(key) })
	}
	icon := func(icon fyne.Resource, meaning, keyName string, key fyne.KeyName) *kit.IconButton {
		return kit.NewIconButton(icon, meaning, keyName, func() { t.typedKey(key) })
	}
	t.rewind = icon(theme.MediaSkipPreviousIcon(), "Back to the start", "Home", fyne.KeyHome)
	t.lastEvent = icon(theme.MediaFastRewindIcon(), "Back to the last event", "L", fyne.KeyL)
	t.back = button("Back", theme.NavigateBackIcon(), fyne.KeyLeft)
	t.play = icon(theme.MediaPlayIcon(), "Play or pause", "Enter", fyne.KeyReturn)
	t.step = button("Step", theme.NavigateNextIcon(), fyne.KeyRight)
	t.nextEvent = button("Next event", theme.MediaFastForwardIcon(), fyne.KeyN)
	t.play.Importance, t.step.IconPlacement = widget.HighImportance, widget.ButtonIconTrailingText

	seek := func(position float64) { watch.Seek(int(position)) }
	t.slider = kit.NewPointerSlider(1, 1, kit.ByUser(guard, seek), focusMaze)
	// This slider holds the speed's power of ten.
	setSpeed := func(power float64) { t.setSpeed(math.Pow(10, power)) }
	t.speed = kit.NewPointerSlider(math.Log10(fastestSpeed), 0.1, kit.ByUser(guard, setSpeed), focusMaze)

	beside := func(slider fyne.CanvasObject, width float32, label *widget.Label) fyne.CanvasObject {
		label.Wrapping, label.Alignment = fyne.TextWrapOff, fyne.TextAlignTrailing
		return container.NewBorder(nil, nil, nil, kit.FixedWidth(width, container.NewVBox(layout.NewSpacer(), label, layout.NewSpacer())), slider)
	}
	buttons := container.NewHBox(t.rewind, t.lastEvent, t.back, kit.FixedWidth(48, t.play), t.step, t.nextEvent)
	pace := kit.FixedWidth(190, beside(t.speed, 88, t.rate))
	t.root = kit.Inset(kit.Tight(beside(t.slider, 150, t.position), container.NewHBox(buttons, layout.NewSpacer(), pace)))
	return t
}

// typedKey reports whether the key is one of the timeline's. All that a clicker may send are steps.
func (t *timeline) typedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeySpace:
		t.watch.StepBy(1)
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp, fyne.KeyBackspace:
		t.watch.StepBy(-1)
	case fyne.KeyReturn, fyne.KeyEnter:
		t.watch.SetPlaying(!t.watch.IsPlaying())
	case fyne.KeyN:
		t.watch.SkipToEvent(1)
	case fyne.KeyL:
		t.watch.SkipToEvent(-1)
	case fyne.KeyHome:
		t.watch.Seek(0)
	case fyne.KeyEnd:
		t.watch.Seek(t.watch.Runs().Len())
	case fyne.KeyF:
		t.setSpeed(t.watch.Speed * 2)
	case fyne.KeyS:
		t.setSpeed(t.watch.Speed / 2)
	default:
		return false
	}
	return true
}

func (t *timeline) setSpeed(speed float64) {
	t.watch.SetSpeed(min(max(math.Round(speed), 1), fastestSpeed))
}

func (t *timeline) refresh() {
	runs := t.watch.Runs()
	position, length := runs.Position(), runs.Len()
	t.slider.ShowValue(float64(position), float64(max(1, length)))
	kit.SetText(t.position, t.watch.Progress())
	t.speed.ShowValue(math.Log10(t.watch.Speed), t.speed.Max)
	kit.SetText(t.rate, words.Count(int(t.watch.Speed), "step")+"/s")

	icon := theme.MediaPlayIcon()
	if t.watch.IsPlaying() {
		icon = theme.MediaPauseIcon()
	}
	if t.play.Icon.Name() != icon.Name() {
		t.play.SetIcon(icon)
	}
	kit.SetButtonText(t.nextEvent, "Next "+t.watch.EventName())
	kit.SetEnabled(t.play, length > 0)
	kit.SetEnabled(t.rewind, position > 0)
	kit.SetEnabled(t.lastEvent, position > 0)
	kit.SetEnabled(t.back, position > 0)
	kit.SetEnabled(t.step, position < length)
	kit.SetEnabled(t.nextEvent, position < length)
}
