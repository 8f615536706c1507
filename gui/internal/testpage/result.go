package testpage

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/report"
	"maze/internal/course/results"
	"maze/internal/words"
)

const summaryWidth, problemsWidth = 300, 320

// resultPanel is one program's result: the rubric and the runs, the problems, and the chosen run.
type resultPanel struct {
	asking *markDialogs
	review *teststate.Review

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
	result       *results.Result
	override     *results.Override
	run, problem int
}

func newResultPanel(asking *markDialogs, guard *kit.RefreshGuard, typedKey func(fyne.KeyName)) *resultPanel {
	p := &resultPanel{asking: asking, review: asking.marking.Review, score: kit.Heading(""), verdict: kit.Aside(""), problems: container.NewVBox()}
	p.score.SizeName, p.verdict.Wrapping = theme.SizeNameHeadingText, fyne.TextWrapOff
	p.rubric = container.New(layout.NewCustomPaddedVBoxLayout(-6))
	p.run = newRunPanel(asking.marking, asking.App.Clipboard(), asking.Notices, typedKey)
	p.runs = widget.NewList(p.countRuns, kit.NewListRow, p.fillRun)
	p.runs.HideSeparators = true
	p.runs.OnSelected = kit.ByUser(guard, func(run int) {
		p.review.ChooseRun(run)
		asking.Dialogs.FocusHome() // where the arrows choose runs
	})

	top := kit.Tight(container.NewHBox(p.score, layout.NewSpacer(), container.NewCenter(p.verdict)), p.rubric, kit.Inset(widget.NewSeparator()), kit.GroupHeading("RUNS"))
	p.left = kit.Inset(kit.Framed(top, p.runs, nil))
	p.problemScroll = container.NewVScroll(kit.Inset(p.problems))
	save := kit.Inset(widget.NewButtonWithIcon("Save report…", theme.DocumentSaveIcon(), asking.saveFeedback))
	middle := container.NewBorder(nil, nil, widget.NewSeparator(), nil, kit.Framed(nil, p.problemScroll, save))
	p.root = kit.Columns(container.NewHBox(kit.FixedWidth(summaryWidth, p.left), kit.FixedWidth(problemsWidth, middle)), kit.FixedWidth(leastRunWidth, p.run.root), nil)
	return p
}

func (p *resultPanel) countRuns() int {
	if p.shown.result == nil {
		return 0
	}
	return len(p.shown.result.Runs)
}

func (p *resultPanel) fillRun(i int, object fyne.CanvasObject) {
	row, run := object.(*kit.ListRow), p.shown.result.Runs[i]
	detail := ""
	if len(run.Findings) > 0 {
		detail = string(run.Findings[0].Code)
	}
	row.Fold.Hidden = true
	row.Status.Resource, row.Name.Text, row.Detail.Text = runIcon(run), words.Printable(run.Name), detail
	row.Content.Refresh()
}

func (p *resultPanel) refresh() {
	student := p.asking.marking.Student()
	input := resultInput{result: student.Result, override: student.Override, run: p.review.ChosenRun, problem: p.review.ChosenProblem}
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
		score, verdict = p.shown.override.Score, "Overridden, from "+words.Points(score)
	}
	kit.SetText(p.score, words.Points(score)+" / "+words.Points(most))
	kit.SetText(p.verdict, verdict)
	p.rubric.Objects = nil
	for _, line := range result.Rubric {
		name := kit.OneLine()
		name.Text = words.Printable(line.Name)
		points := widget.NewLabel(words.Points(line.Score) + "/" + words.Points(line.Max))
		if line.IsOpen {
			points.Text = "open/" + words.Points(line.Max)
		} else if line.Score < line.Max {
			points.Importance, points.TextStyle.Bold = widget.DangerImportance, true
		}
		p.rubric.Add(kit.Columns(nil, name, points))
	}
	p.left.Refresh()
}

func (p *resultPanel) showProblems() {
	state, result := p.asking.marking, p.shown.result
	parts := []fyne.CanvasObject{kit.Heading("Problems")}
	if len(result.Problems) == 0 {
		parts = append(parts, kit.Paragraph("None. Every run did what the handout asks."))
	}
	for i, problem := range result.Problems {
		parts = append(parts, kit.Card(problemText(result, problem), i == p.shown.problem, func() { p.review.ChooseProblem(i) }))
	}
	if state.Class == nil && len(result.Look) > 0 {
		parts = append(parts, kit.Heading("Before this mark goes out"), kit.Paragraph(words.Printable(strings.Join(result.Look, " "))))
	}
	if !result.IsRepeatable {
		parts = append(parts, kit.Aside("This program's clock and chance could not be fixed, so a fault may not show every time."))
	}
	if len(result.Forgiven) > 0 {
		parts = append(parts, kit.Heading("Forgiven, to build it"))
	}
	for _, sentence := range result.Forgiven {
		parts = append(parts, kit.Paragraph(words.Capital(words.Printable(sentence))))
	}
	if state.IsExample() {
		folder := filepath.Dir(state.Path)
		parts = append(parts, kit.Paragraph("Mend the example in any editor, and see it pass. Your changes are kept."),
			widget.NewButton("Open its folder", func() { p.asking.OpenOutside(folder) }))
	}
	if state.Class == nil {
		parts = append(parts, kit.Aside("Your program is tested again whenever you edit or rebuild it."))
	}
	p.problems.Objects = parts
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.problems.Refresh()
	p.problemScroll.Refresh()
}

func problemText(result *results.Result, problem results.Problem) *fyne.Container {
	title := problem.Title
	if result.Runs[problem.Run].Name != results.BuildRun {
		title += " · " + report.Extent(result, problem)
	}
	if problem.Finding.Code == results.CodeBuild {
		title += fileAndLine(problem.Finding)
	}
	text := runFindingText(title, problem.Finding)
	if problem.InCommon != "" {
		text.Add(kit.Aside(words.Capital(words.Printable(problem.InCommon)) + "."))
	}
	return text
}

// runFindingText is kit.FindingText with the student's own lines: a wrong one beside the right one, or a crash's and its callers'.
func runFindingText(title string, finding results.Finding) *fyne.Container {
	text := kit.FindingText(title, finding.Finding, finding.IsWarning)
	lines := report.TraceText(finding.Trace)
	if finding.Written != "" {
		lines = "Yours:     " + words.Printable(finding.Written)
	}
	if finding.Written != "" && finding.Wanted != "" {
		lines += "\nShould be: " + words.Printable(finding.Wanted)
	}
	if lines != "" {
		text.Add(&widget.Label{Text: lines, TextStyle: fyne.TextStyle{Monospace: true}, SizeName: theme.SizeNameCaptionText, Wrapping: fyne.TextWrapWord})
	}
	return text
}

func runIcon(run results.Run) fyne.Resource {
	if len(run.Findings) > 0 {
		return kit.SeverityIcon(run.OK())
	}
	return kit.PassedIcon()
}

// resultIcon takes nil for a program that has not been tested.
func resultIcon(result *results.Result) fyne.Resource {
	switch {
	case result == nil:
		return kit.PendingIcon()
	case result.Verdict() == results.Passed:
		return kit.PassedIcon()
	}
	return kit.SeverityIcon(result.OK())
}
