package mazepage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/compare"
	"maze/gui/internal/mazepage/session"
)

// stepBar stands below the maze while a file's path is on show, and steps through it.
type stepBar struct {
	session *session.Session
	stepper *session.Stepper
	view    *mazeview.View

	root                 *fyne.Container
	controls, smallPrint *fyne.Container
	sentence, line, hint *widget.Label
	back, next           *kit.IconButton
	slider               *kit.PointerSlider
	parting              *kit.Button
}

func newStepBar(shown *session.Session, view *mazeview.View, guard *kit.RefreshGuard) *stepBar {
	b := &stepBar{session: shown, stepper: shown.Stepper, view: view, sentence: kit.Paragraph(""), line: kit.OneLine(), hint: kit.Aside("")}
	b.sentence.TextStyle.Bold = true
	b.line.TextStyle.Monospace, b.line.SizeName = true, theme.SizeNameCaptionText
	b.hint.Wrapping = fyne.TextWrapOff
	press := func(key fyne.KeyName) func() {
		return func() {
			b.typedKey(key)
			view.Focus() // where the keys go on from here
		}
	}
	b.back = kit.NewIconButton(theme.NavigateBackIcon(), "One step back", "Comma", press(fyne.KeyComma))
	b.next = kit.NewIconButton(theme.NavigateNextIcon(), "One step on", "Full stop", press(fyne.KeyPeriod))
	b.parting = kit.NewButton("Go to where they part", press(fyne.KeyP))
	b.slider = kit.NewPointerSlider(1, 1, kit.ByUser(guard, func(step float64) { b.goTo(int(step)) }), view.Focus)

	b.controls = container.NewBorder(nil, nil, container.NewHBox(b.back, b.next), b.parting, b.slider)
	b.smallPrint = container.NewBorder(nil, nil, nil, b.hint, b.line)
	rows := container.New(layout.NewCustomPaddedVBoxLayout(-2), b.sentence, b.controls, b.smallPrint)
	b.root = kit.Inset(kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 6, container.New(layout.NewCustomPaddedLayout(0, 0, 4, 8), rows)))
	b.root.Hide()
	return b
}

// typedKey reports whether the key is one of the bar's.
func (b *stepBar) typedKey(key fyne.KeyName) bool {
	if !b.stepper.IsOn() {
		return false
	}
	switch key {
	case fyne.KeyPeriod, fyne.KeyRight, fyne.KeyDown:
		b.goOn()
	case fyne.KeyComma, fyne.KeyLeft, fyne.KeyUp:
		b.goTo(b.stepper.Step() - 1)
	case fyne.KeyHome:
		b.goTo(0)
	case fyne.KeyEnd:
		b.goTo(b.stepper.Paths.Len() - 1)
	case fyne.KeyP:
		b.goToParting()
	default:
		return false
	}
	return true
}

// goOn takes the next step, which from the whole path is the first.
func (b *stepBar) goOn() {
	if b.stepper.IsStepping() {
		b.goTo(b.stepper.Step() + 1)
	} else {
		b.goTo(0)
	}
}

// goTo keeps your path's head in view or, after its end, the right one's.
func (b *stepBar) goTo(step int) {
	b.stepper.GoTo(step)
	paths, step := b.stepper.Paths, b.stepper.Step()
	followed := paths.Yours
	if step >= len(followed) {
		followed = paths.Right
	}
	if paths.Maze.Contains(followed[step]) {
		b.view.Follow(followed[step])
	}
}

func (b *stepBar) goToParting() {
	paths := b.stepper.Paths
	if paths.Part() {
		b.stepper.GoTo(paths.Shared)
		b.view.Reveal(compare.At(paths.Yours, paths.Shared), compare.At(paths.Right, paths.Shared))
	}
}

func (b *stepBar) refresh() {
	if !b.stepper.IsOn() {
		return
	}
	paths, step := b.stepper.Paths, b.stepper.Step()
	kit.SetText(b.sentence, b.stepper.Sentence())
	kit.SetText(b.line, b.stepper.Line())
	kit.SetText(b.hint, b.session.Hint())
	b.slider.ShowValue(float64(step), float64(max(1, paths.Len()-1)))
	kit.SetEnabled(b.back, step > 0)
	kit.SetEnabled(b.next, !b.stepper.IsStepping() || step < paths.Len()-1)
	kit.SetVisible(b.parting, paths.Part())
	kit.LayOutAgain(b.controls)
	kit.LayOutAgain(b.smallPrint)
}
