package learnpage

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/learnpage/lesson"
	"maze/internal/learn/diagram"
	"maze/internal/learn/practice"
	"maze/internal/render"
)

// answerBar takes the timeline's place during a practice. It asks the question, and takes any answer that is no cell.
type answerBar struct {
	watch *lesson.Watch
	focus func()

	root                        *fyne.Container
	question                    *pictureView
	how                         *widget.Label
	button, hint, another, stop *kit.Button
	number                      *kit.Field
	numberBox, numbers, row     *fyne.Container
	offered                     []int
}

func newAnswerBar(watch *lesson.Watch, focus func()) *answerBar {
	b := &answerBar{watch: watch, focus: focus, how: kit.OneLine()}
	thenFocus := func(action func()) func() {
		return func() {
			action()
			focus()
		}
	}
	b.question = newPictureView(panelPaper, b.questionPicture)
	b.question.raster.SetMinSize(fyne.NewSize(0, 38))
	b.how.SizeName, b.how.Importance = theme.SizeNameCaptionText, widget.LowImportance
	b.button = kit.NewButton("", func() { b.give(practice.Answer{IsButton: true}) })
	b.hint = kit.QuietButton("Hint", theme.QuestionIcon(), thenFocus(watch.Hint))
	b.another = kit.QuietButton("Another", theme.ViewRefreshIcon(), thenFocus(watch.Another))
	b.stop = kit.QuietButton("Stop", nil, thenFocus(func() { watch.SetPractising(false) }))

	b.number = kit.NewField("")
	b.number.PlaceHolder = "type"
	b.number.OnChanged, b.number.OnSubmitted = b.typed, b.submitted
	b.number.OnKey = func(key fyne.KeyName) {
		if !b.typedKey(key) {
			kit.HandOn(key)
		}
	}
	b.numberBox = kit.FixedWidth(56, b.number)
	b.numbers = container.NewHBox()

	how := container.NewVBox(layout.NewSpacer(), b.how, layout.NewSpacer())
	b.row = container.NewBorder(nil, nil, container.NewHBox(b.button, b.numberBox, b.numbers), container.NewHBox(b.hint, b.another, b.stop), how)
	b.root = kit.Inset(container.NewBorder(nil, b.row, nil, nil, b.question))
	b.root.Hide()
	return b
}

func (b *answerBar) asked() practice.Question {
	if b.watch.Practice() == nil {
		return practice.Question{}
	}
	return b.watch.Practice().Question()
}

func (b *answerBar) isAsking() bool { return b.watch.Practice() != nil && !b.watch.Practice().IsOver() }

func (b *answerBar) wantsNumber() bool { return b.asked().Numbers != nil }

func (b *answerBar) wantsCell() bool { return b.isAsking() && !b.wantsNumber() }

func (b *answerBar) questionPicture(width, height int) render.Picture {
	label := render.Label{Text: b.asked().Text, Size: 16, Colour: mazeview.Palette().Wall, IsBold: true}
	return diagram.Paragraph{Text: label, Width: width, Height: height}
}

func (b *answerBar) give(a practice.Answer) {
	b.number.SetText("")
	b.watch.Answer(a)
	b.focus()
}

// typed keeps the field to what a number is made of, so that H asks for a hint here too.
func (b *answerBar) typed(text string) {
	if strings.ContainsAny(text, "hH") {
		b.watch.Hint()
	}
	number := strings.Map(func(char rune) rune {
		if strings.ContainsRune("-0123456789", char) {
			return char
		}
		return -1
	}, text)
	if number != text {
		b.number.SetText(number)
	}
}

func (b *answerBar) submitted(text string) {
	number, err := strconv.Atoi(text)
	if err == nil && b.wantsNumber() {
		b.give(practice.Answer{Number: number})
	}
}

// typedKey reports whether the key is one of the practice's. The button's is its first letter.
func (b *answerBar) typedKey(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyH:
		b.hint.OnTapped()
	case key == fyne.KeyEscape:
		b.stop.OnTapped()
	case len(key) == 1 && strings.HasPrefix(b.asked().Button, string(key)):
		b.button.OnTapped()
	default:
		return false
	}
	return true
}

func (b *answerBar) refresh() {
	asked := b.asked()
	b.question.Refresh()
	kit.SetVisible(b.button, asked.Button != "")
	if asked.Button != "" {
		kit.SetButtonText(b.button, asked.Button+" ("+asked.Button[:1]+")")
	}
	kit.SetVisible(b.numberBox, b.wantsNumber())
	b.offer(asked.Numbers)
	how := ""
	if b.wantsCell() {
		how = "Click a cell, or use the arrows and Enter"
	}
	kit.SetText(b.how, how)
	kit.SetEnabled(b.hint, b.isAsking())
	kit.SetChosen(b.another, !b.isAsking())
	b.row.Refresh()
}

func (b *answerBar) offer(numbers []int) {
	if slices.Equal(numbers, b.offered) {
		return
	}
	b.offered = numbers
	b.numbers.RemoveAll()
	for _, number := range numbers {
		b.numbers.Add(kit.FixedWidth(34, kit.NewButton(strconv.Itoa(number), func() { b.give(practice.Answer{Number: number}) })))
	}
}
