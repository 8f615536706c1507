package gui

import (
	"fmt"
	"strings"

	"maze/gui/internal/state"
	"maze/internal/words"
	"maze/model"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

type findingsPanel struct {
	*window
	root     fyne.CanvasObject
	icon     *widget.Icon
	headline *widget.Label
	cards    *fyne.Container
	shown    string // all that the cards were made from
}

func newFindingsPanel(w *window) *findingsPanel {
	p := &findingsPanel{window: w, icon: widget.NewIcon(nil), headline: heading(""), cards: container.NewVBox()}
	p.root = container.NewVBox(container.NewHBox(heading("Findings"), layout.NewSpacer(), p.icon, p.headline), p.cards)
	return p
}

// choose brings a finding into view.
func (p *findingsPanel) choose(i int) {
	p.bench.Choose(i)
	if findings := p.bench.Findings(); i < len(findings) && len(findings[i].Cells) > 0 && p.bench.Maze != nil {
		p.stage.view.Reveal(findings[i].Cells...)
	}
}

func (p *findingsPanel) chooseNext() {
	if count := len(p.bench.Findings()); count > 0 {
		p.choose((p.bench.Chosen + 1) % count)
	}
}

func (p *findingsPanel) refresh() {
	findings, headline := p.bench.Findings(), p.bench.Headline()
	shown := fmt.Sprint(headline, p.bench.Chosen, p.bench.Excerpts, findings)
	for _, finding := range findings {
		shown += fmt.Sprint(finding.Line, " ")
	}
	if shown == p.shown {
		return
	}
	p.shown = shown
	setText(p.headline, headline)
	if setVisible(p.icon, headline != ""); findings.OK() {
		p.icon.SetResource(verdictIcon(state.Passed))
	} else {
		p.icon.SetResource(verdictIcon(state.Failed))
	}
	p.cards.Objects = nil
	if findings.OK() && headline != "" && !p.bench.ShowsPathFile() {
		p.cards.Objects = append(p.cards.Objects, aside("Exactly one path joins any two cells."))
	}
	for i, finding := range findings {
		p.cards.Objects = append(p.cards.Objects, p.card(i, finding))
	}
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.cards.Refresh()
	p.inspector.Refresh()
}

func (p *findingsPanel) card(i int, finding model.Finding) fyne.CanvasObject {
	title, cause := heading(string(finding.Code)), finding.Cause
	title.SizeName, title.Importance = theme.SizeNameCaptionText, widget.DangerImportance
	if !finding.Code.IsError() {
		title.Text, title.Importance = "warning: "+title.Text, widget.LowImportance
	}
	if finding.Line > 0 {
		title.Text += fmt.Sprintf(" · line %d", finding.Line)
	}
	finding.Cause = ""
	content := container.New(layout.NewCustomPaddedVBoxLayout(-9), title, paragraph(words.Capital(finding.String())))
	if cause != "" {
		label := paragraph("Likely cause: " + cause)
		label.TextStyle.Bold = true
		content.Add(label)
	}
	colour := theme.ColorNameInputBackground
	if i == p.bench.Chosen {
		if colour = theme.ColorNameSelection; len(p.bench.Excerpts) > 0 {
			content.Add(excerptLabel(p.bench.Excerpts))
		}
	}
	return container.NewStack(onBackdrop(themed(colour), 6, quietButton("", nil, func() { p.choose(i) })), content)
}

// excerptLabel shows lines of the file, with an arrow at those that the finding names.
func excerptLabel(excerpts []state.Excerpt) fyne.CanvasObject {
	digits := len(fmt.Sprint(excerpts[len(excerpts)-1].Line))
	lines := make([]string, len(excerpts))
	for i, excerpt := range excerpts {
		arrow := " "
		if excerpt.Named {
			arrow = "›"
		}
		lines[i] = fmt.Sprintf("%*d%s%s", digits, excerpt.Line, arrow, " "+excerpt.Text)
	}
	return &widget.Label{Text: strings.Join(lines, "\n"), TextStyle: fyne.TextStyle{Monospace: true}, SizeName: theme.SizeNameCaptionText, Wrapping: fyne.TextWrapBreak}
}
