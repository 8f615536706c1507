package testpage

import (
	"reflect"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/suiteedit"
	"maze/internal/course/judge"
	"maze/internal/words"
)

// So much of a case's texts is shown.
const previewTexts, previewLines = 4, 24

// casePreview is what the chosen case sends to a program, and what it expects back.
type casePreview struct {
	root         fyne.CanvasObject
	title, stale *widget.Label
	parts        *fyne.Container
	scroll       *container.Scroll

	shown suiteedit.Preview
}

func newCasePreview() *casePreview {
	p := &casePreview{title: kit.OneLine(), stale: kit.Aside(""), parts: container.New(layout.NewCustomPaddedVBoxLayout(0))}
	p.title.TextStyle.Bold, p.stale.Wrapping = true, fyne.TextWrapOff
	p.scroll = container.NewVScroll(kit.Inset(p.parts))
	p.scroll.SetMinSize(fyne.NewSize(200, 0))
	top := kit.Inset(container.NewBorder(nil, nil, nil, container.NewCenter(p.stale), p.title))
	p.root = kit.OnBackdrop(kit.CanvasColour, 0, kit.Framed(top, p.scroll, nil))
	return p
}

func (p *casePreview) show(preview suiteedit.Preview, hasMistake bool) {
	stale := ""
	if hasMistake && preview.Case != "" {
		stale = "As before the mistake"
	}
	kit.SetText(p.stale, stale)
	if reflect.DeepEqual(preview, p.shown) {
		return
	}
	p.shown = preview
	kit.SetText(p.title, words.Capital(words.Printable(preview.Case)))
	p.parts.Objects = previewParts(preview)
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.parts.Refresh()
	p.scroll.Refresh()
}

func previewParts(preview suiteedit.Preview) []fyne.CanvasObject {
	switch {
	case preview.Case == "":
		return nil
	case preview.Err != nil:
		problem := kit.Paragraph("This case cannot be run. " + words.Sentence(preview.Err))
		problem.Importance = widget.DangerImportance
		return []fyne.CanvasObject{problem}
	}
	parts := []fyne.CanvasObject{kit.GroupHeading("IT RUNS"), codeBox(preview.Command)}
	parts = append(parts, textParts("IT SENDS", "Standard input", preview.Sent)...)
	parts = append(parts, kit.GroupHeading("IT EXPECTS"), kit.Paragraph(words.Printable(strings.Join(preview.Expected, " "))))
	parts = append(parts, textParts("AN EXAMPLE ANSWER", "Standard output", preview.Example)...)
	counts := "No line of the rubric."
	if len(preview.Lines) > 0 {
		counts = words.Printable(strings.Join(preview.Lines, " · "))
	}
	return append(parts, kit.GroupHeading("IT COUNTS FOR"), kit.Paragraph(counts))
}

func textParts(heading, stream string, texts []judge.Text) (parts []fyne.CanvasObject) {
	if len(texts) > 0 {
		parts = append(parts, kit.GroupHeading(heading))
	}
	for i, text := range texts {
		// Of many mazes, the first few will do. The last text is the path.
		if i < previewTexts-1 || i == len(texts)-1 {
			parts = append(parts, kit.Aside(words.Printable(text.Title(stream))), codeBox(text.Text))
		}
	}
	return parts
}

// codeBox shows the beginning of a text. Only a single line wraps, as a maze that does cannot be read.
func codeBox(text string) fyne.CanvasObject {
	lines := strings.SplitN(strings.TrimRight(text, "\r\n"), "\n", previewLines+1)
	if len(lines) > previewLines {
		lines[previewLines] = "…"
	}
	for i, line := range lines {
		lines[i] = shownLine(line)
	}
	label := &widget.Label{Text: strings.Join(lines, "\n"), TextStyle: fyne.TextStyle{Monospace: true}, SizeName: theme.SizeNameCaptionText, Truncation: fyne.TextTruncateEllipsis}
	if len(lines) == 1 {
		label.Wrapping, label.Truncation = fyne.TextWrapWord, fyne.TextTruncateOff
	}
	return kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 6, label)
}
