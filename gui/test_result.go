package gui

import (
	"fmt"
	"path/filepath"

	"maze/gui/internal/marking"
	"maze/internal/marks"
	"maze/internal/report"
	"maze/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const summaryWidth, problemsWidth = 300, 320

// resultPanel is one program's result: the rubric and the runs, the problems, and the chosen run.
type resultPanel struct {
	asking *markDialogs
	review *marking.Review

	root, left       *fyne.Container
	score, verdict   *widget.Label
	rubric, problems *fyne.Container
	problemScroll    *container.Scroll
	runs             *widget.List
	run              *runPanel

	shown resultInput
}

// resultInput is all that the panel was made from.
type resultInput struct {
	result       *marks.Result
	override     *marks.Override
	run, problem int
	unconfined   string
}

func newResultPanel(asking *markDialogs, guard *refreshGuard, typedKey func(fyne.KeyName)) *resultPanel {
	p := &resultPanel{asking: asking, review: asking.marking.Review, score: heading(""), verdict: aside(""), problems: container.NewVBox()}
	p.score.SizeName, p.verdict.Wrapping = theme.SizeNameHeadingText, fyne.TextWrapOff
	p.rubric = container.New(layout.NewCustomPaddedVBoxLayout(-6))
	p.run = newRunPanel(p.review, asking.app.Clipboard(), asking.notices, typedKey)
	p.runs = widget.NewList(p.countRuns, newListRow, p.fillRun)
	p.runs.HideSeparators = true
	p.runs.OnSelected = byUser(guard, func(run int) {
		p.review.ChooseRun(run)
		asking.dialogs.focusHome() // where the arrows choose runs
	})

	top := tight(container.NewHBox(p.score, layout.NewSpacer(), container.NewCenter(p.verdict)), p.rubric, inset(widget.NewSeparator()), groupHeading("RUNS"))
	p.left = inset(framed(top, p.runs, nil))
	p.problemScroll = container.NewVScroll(inset(p.problems))
	save := inset(widget.NewButtonWithIcon("Save report…", theme.DocumentSaveIcon(), asking.saveFeedback))
	middle := container.NewBorder(nil, nil, widget.NewSeparator(), nil, framed(nil, p.problemScroll, save))
	p.root = columns(container.NewHBox(fixedWidth(summaryWidth, p.left), fixedWidth(problemsWidth, middle)), p.run.root, nil)
	return p
}

func (p *resultPanel) countRuns() int {
	if p.shown.result == nil {
		return 0
	}
	return len(p.shown.result.Runs)
}

func (p *resultPanel) fillRun(i int, object fyne.CanvasObject) {
	row, run := object.(*listRow), p.shown.result.Runs[i]
	detail := ""
	switch {
	case run.Skipped != "":
		detail = "skipped"
	case len(run.Findings) > 0:
		detail = string(run.Findings[0].Code)
	}
	row.indent.Layout = widthLayout(rowMargin)
	row.fold.Hidden = true
	row.status.Resource, row.name.Text, row.detail.Text = runIcon(run), words.Printable(run.Name), detail
	row.content.Refresh()
}

func (p *resultPanel) refresh() {
	test := p.asking.marking.Report()
	input := resultInput{result: test.Result, override: test.Override, unconfined: unconfinedText(test.Confinement)}
	input.run, input.problem = p.review.Chosen()
	p.run.refresh()
	if input == p.shown {
		return
	}
	isAnother := input.result != p.shown.result
	p.shown = input
	p.showScore()
	p.showProblems()
	if isAnother {
		p.runs.UnselectAll()
		p.runs.Refresh()
		p.runs.ScrollToTop()
		p.problemScroll.ScrollToTop()
	}
	p.runs.Select(input.run)
}

func (p *resultPanel) showScore() {
	result := p.shown.result
	score, most := result.Score()
	verdict := words.Capital(string(result.Verdict()))
	if p.shown.override != nil {
		score, verdict = p.shown.override.Score, "Overridden, from "+report.Points(score)
	}
	setText(p.score, report.Points(score)+" / "+report.Points(most))
	setText(p.verdict, verdict)
	p.rubric.Objects = nil
	for _, line := range result.Rubric {
		name := oneLine()
		name.Text = words.Printable(line.Name)
		points := widget.NewLabel(report.Points(line.Score) + "/" + report.Points(line.Max))
		if line.Score < line.Max {
			points.Importance, points.TextStyle.Bold = widget.DangerImportance, true
		}
		p.rubric.Add(columns(nil, name, points))
	}
	p.left.Refresh()
}

func (p *resultPanel) showProblems() {
	state, result := p.asking.marking, p.shown.result
	parts := []fyne.CanvasObject{heading("Problems")}
	if len(result.Problems) == 0 {
		parts = append(parts, paragraph("None. Every run did what the handout asks."))
	}
	for i, problem := range result.Problems {
		parts = append(parts, card(problemText(result, problem), i == p.shown.problem, func() { p.review.ChooseProblem(i) }))
	}
	if len(result.Forgiven) > 0 {
		parts = append(parts, heading("Forgiven, to build it"))
	}
	for _, sentence := range result.Forgiven {
		parts = append(parts, paragraph(words.Capital(words.Printable(sentence))))
	}
	if state.IsExample() {
		folder := filepath.Dir(state.Path())
		parts = append(parts, paragraph("Mend the example in any editor, and see it pass. Your changes are kept."),
			widget.NewButton("Open its folder", func() { p.asking.openFolder(folder) }))
	}
	if state.Class() == nil {
		parts = append(parts, aside("Your program is tested again whenever you edit or rebuild it."), aside(p.shown.unconfined))
	}
	p.problems.Objects = parts
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.problems.Refresh()
	p.problemScroll.Refresh()
}

func problemText(result *marks.Result, problem marks.Problem) *fyne.Container {
	title := problem.Title
	if result.Runs[problem.Run].Name != marks.BuildRun {
		title += fmt.Sprintf(" · in %s", words.Count(problem.Count, "run"))
	}
	isInSource := problem.Finding.Code == marks.CodeBuild || problem.Finding.Code == marks.CodeCrash
	if isInSource {
		title += fileAndLine(problem.Finding)
	}
	return findingText(title, problem.Finding.Finding, problem.Finding.IsWarning)
}

func runIcon(run marks.Run) fyne.Resource {
	switch {
	case run.Skipped != "":
		return pendingIcon()
	case len(run.Findings) > 0:
		return severityIcon(run.OK())
	}
	return passedIcon()
}

// resultIcon takes nil for a program that has not been tested.
func resultIcon(result *marks.Result) fyne.Resource {
	switch {
	case result == nil:
		return pendingIcon()
	case result.Verdict() == marks.Passed:
		return passedIcon()
	}
	return severityIcon(result.OK())
}
