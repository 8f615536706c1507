package mazepage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/mazepage/session"
	"maze/internal/course/check"
	"maze/model"
)

type findingsPanel struct {
	findings *session.Findings
	view     *mazeview.View
	resized  func()

	root         fyne.CanvasObject
	icon         *widget.Icon
	headline     *widget.Label
	checkNow     *kit.Button
	loopsAreFine *kit.Check
	cards        *fyne.Container
	shown        string // all that the cards were made from
}

// newFindingsPanel takes retry, which starts a cancelled check again, and resized, which lays out the panel's parent.
func newFindingsPanel(findings *session.Findings, view *mazeview.View, guard *kit.RefreshGuard, retry, resized func()) *findingsPanel {
	p := &findingsPanel{findings: findings, view: view, resized: resized, icon: widget.NewIcon(nil), headline: kit.Heading(""), cards: container.NewVBox()}
	p.checkNow = kit.NewButton("Check now", retry)
	p.loopsAreFine = kit.NewCheck("Loops are fine", kit.ByUser(guard, findings.SetLoopsAreFine))
	p.root = container.NewVBox(container.NewHBox(kit.Heading("Findings"), layout.NewSpacer(), p.icon, p.headline), p.checkNow, p.loopsAreFine, p.cards)
	return p
}

// choose brings a finding into view.
func (p *findingsPanel) choose(i int) {
	cells := p.findings.List[i].Cells
	p.findings.Choose(i)
	if len(cells) > 0 {
		p.view.Reveal(cells...)
	}
}

func (p *findingsPanel) chooseNext() {
	count := len(p.findings.List)
	if count > 0 {
		p.choose((p.findings.Chosen() + 1) % count)
	}
}

func (p *findingsPanel) refresh() {
	list, headline := p.findings.List, p.findings.Headline()
	shown := fmt.Sprint(headline, p.findings.HasLoops, p.findings.LoopsAreFine(), p.findings.IsCancelled(), p.findings.Chosen(), p.findings.Excerpts(), list)
	for _, finding := range list {
		shown += fmt.Sprint(finding.Line, " ")
	}
	if shown == p.shown {
		return
	}
	p.shown = shown
	kit.SetText(p.headline, headline)
	kit.SetVisible(p.checkNow, p.findings.IsCancelled())
	kit.SetVisible(p.loopsAreFine, p.findings.HasLoops)
	p.loopsAreFine.SetChecked(p.findings.LoopsAreFine())
	kit.SetVisible(p.icon, headline != "")
	verdict := p.findings.Verdict()
	if verdict == check.Warned {
		verdict = check.Passed // as the headline says; the warnings have their cards
	}
	p.icon.SetResource(kit.VerdictIcon(verdict))

	p.cards.Objects = nil
	if p.findings.Assurance() != "" {
		p.cards.Objects = append(p.cards.Objects, kit.Aside(p.findings.Assurance()))
	}
	for i, finding := range list {
		p.cards.Objects = append(p.cards.Objects, p.card(i, finding))
	}
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.cards.Refresh()
	p.resized()
}

func (p *findingsPanel) card(i int, finding model.Finding) fyne.CanvasObject {
	title := finding.Code.Title()
	if finding.Line > 0 {
		title += fmt.Sprintf(" · line %d", finding.Line)
	}
	content, isChosen := kit.FindingText(title, finding, !finding.Code.IsError()), i == p.findings.Chosen()
	if isChosen && len(p.findings.Excerpts()) > 0 {
		content.Add(excerptLabel(p.findings.Excerpts()))
	}
	return kit.Card(content, isChosen, func() { p.choose(i) })
}

// excerptLabel shows lines of the file, with an arrow at those that the finding names.
func excerptLabel(excerpts []session.Excerpt) fyne.CanvasObject {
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
