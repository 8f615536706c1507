package testpage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/codeview"
	"maze/internal/course/results"
	"maze/internal/words"
)

// pairPanel is two students' code side by side, at one of the passages that they share.
type pairPanel struct {
	root                         *fyne.Container
	title, position              *widget.Label
	previousPair, nextPair       *kit.IconButton
	previousPassage, nextPassage *kit.IconButton
	sides                        [2]*pairSide
	chosen                       int // the passage
}

// pairSide is one student's half.
type pairSide struct {
	root    fyne.CanvasObject
	caption *widget.Label
	code    *codeview.View

	name   string
	result *results.Result
	spans  []results.Span // of each passage
}

func newPairPanel(back func(), stepPair func(by int)) *pairPanel {
	p := &pairPanel{title: kit.Heading(""), position: widget.NewLabel("")}
	p.sides = [2]*pairSide{p.newSide(), p.newSide()}
	p.previousPair = kit.NewIconButton(theme.MoveUpIcon(), "Previous pair", "Page Up", func() { stepPair(-1) })
	p.nextPair = kit.NewIconButton(theme.MoveDownIcon(), "Next pair", "Page Down", func() { stepPair(1) })
	p.previousPassage = kit.NewIconButton(theme.MoveUpIcon(), "Previous passage", "Up", func() { p.choose(p.chosen - 1) })
	p.nextPassage = kit.NewIconButton(theme.MoveDownIcon(), "Next passage", "Down", func() { p.choose(p.chosen + 1) })
	bar := container.NewHBox(
		kit.NewButtonWithIcon("Pairs", theme.NavigateBackIcon(), back), p.previousPair, p.nextPair, p.title,
		layout.NewSpacer(), p.position, p.previousPassage, p.nextPassage)
	halves := container.NewGridWithColumns(2, p.sides[0].root, p.sides[1].root)
	p.root = kit.Framed(kit.Tight(kit.Inset(bar), widget.NewSeparator()), halves, nil)
	return p
}

func (p *pairPanel) newSide() *pairSide {
	s := &pairSide{caption: kit.OneLine(), code: codeview.New()}
	s.caption.TextStyle.Bold = true
	s.code.OnTapped = func(line int) {
		holdsLine := func(span results.Span) bool {
			return span.File == s.spans[p.chosen].File && span.First <= line && line <= span.Last
		}
		p.choose(slices.IndexFunc(s.spans, holdsLine))
	}
	s.root = kit.Framed(s.caption, s.code, nil)
	return s
}

// show keeps the reader's place if the pair is already on show.
func (p *pairPanel) show(class results.Class, place int) {
	pair := class.Similar[place]
	kit.SetText(p.title, fmt.Sprintf("Pair %d of %d · %d%% alike", place+1, len(class.Similar), pair.Percent()))
	kit.SetEnabled(p.previousPair, place > 0)
	kit.SetEnabled(p.nextPair, place < len(class.Similar)-1)
	var spansA, spansB []results.Span
	for _, passage := range pair.Passages {
		spansA, spansB = append(spansA, passage.A), append(spansB, passage.B)
	}
	isNewA := p.sides[0].set(class.Students[pair.A], spansA)
	isNewB := p.sides[1].set(class.Students[pair.B], spansB)
	if isNewA || isNewB {
		p.choose(0)
	}
}

// choose brings a passage to the top of both sides, if there is such a passage.
func (p *pairPanel) choose(passage int) {
	count := len(p.sides[0].spans)
	if passage < 0 || passage >= count {
		return
	}
	p.chosen = passage
	kit.SetText(p.position, fmt.Sprintf("Passage %d of %d", passage+1, count))
	kit.SetEnabled(p.previousPassage, passage > 0)
	kit.SetEnabled(p.nextPassage, passage < count-1)
	for _, side := range p.sides {
		side.showPassage(passage)
	}
}

func (s *pairSide) set(student results.Student, spans []results.Span) (isNew bool) {
	isNew = student.Result != s.result || !slices.Equal(spans, s.spans)
	s.name, s.result, s.spans = student.Name, student.Result, spans
	return isNew
}

// showPassage lights every passage in the chosen one's file, each under its number.
func (s *pairSide) showPassage(passage int) {
	chosen := s.spans[passage]
	lit := map[int]codeview.Kind{}
	var numbers []codeview.Note
	for i, span := range s.spans {
		if span.File != chosen.File {
			continue
		}
		numbers = append(numbers, codeview.Note{Line: span.First - 1, Kind: codeview.Alike, Text: fmt.Sprintf("Passage %d", i+1)})
		for line := span.First; line <= span.Last; line++ {
			lit[line] = codeview.Alike
		}
	}
	kit.SetText(s.caption, words.Printable(s.name+" · "+chosen.File))
	s.code.SetFile(chosen.File, s.result.Source(chosen.File).Text)
	s.code.Mark(lit, numbers)
	s.code.ScrollTo(chosen.First - 2)
	s.code.Choose(chosen.First)
}
