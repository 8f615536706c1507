package testpage

import (
	"fmt"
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

// summaryPanel is the mark, how it comes about, and the problems.
type summaryPanel struct {
	asking *markDialogs
	review *teststate.Review

	root           fyne.CanvasObject
	score, verdict *widget.Label
	parts          *fyne.Container
	scroll         *container.Scroll

	result *results.Result
	shown  string            // all else that the parts were made from
	chosen fyne.CanvasObject // the chosen problem's card, or nil
	place  int               // that problem's
}

func newSummaryPanel(asking *markDialogs) *summaryPanel {
	p := &summaryPanel{asking: asking, review: asking.marking.Review, score: kit.Heading(""), verdict: kit.Aside(""), parts: container.NewVBox()}
	p.score.SizeName, p.verdict.Wrapping = theme.SizeNameHeadingText, fyne.TextWrapOff
	p.scroll = container.NewVScroll(kit.Inset(p.parts))
	p.root = kit.Framed(kit.Inset(container.NewHBox(p.score, layout.NewSpacer(), container.NewCenter(p.verdict))), p.scroll, nil)
	return p
}

func (p *summaryPanel) refresh() {
	state, student := p.asking.marking, p.asking.marking.Student()
	p.showScore(student)
	input := fmt.Sprint(student.Folder, student.Rubric(), student.Deductions(), student.Look(), graderWords(student), p.review.ChosenProblem, state.Changes)
	if student.Result == p.result && input == p.shown {
		return
	}
	isAnother, hasMoved := student.Result != p.result, p.place != p.review.ChosenProblem
	p.result, p.shown, p.place = student.Result, input, p.review.ChosenProblem
	p.parts.Objects, p.chosen = nil, nil
	p.addText("", state.Changes, widget.HighImportance)
	if state.Class == nil { // a student is hunting a bug, and a grader is checking a mark
		p.addProblems()
		p.add(kit.GroupHeading("POINTS"))
		p.addRubric(student)
		p.addText("BEFORE THIS MARK GOES OUT", printableLines(p.result.Look), widget.MediumImportance)
	} else {
		p.addRubric(student)
		p.addLook(student)
		p.addText("YOUR WORDS TO THE STUDENT", graderWords(student), widget.MediumImportance)
		p.addProblems()
	}
	p.addText("WORTH KNOWING, AT NO COST", printableLines(p.result.Notes), widget.MediumImportance)
	var forgiven []string
	for _, sentence := range p.result.Forgiven {
		forgiven = append(forgiven, words.Capital(sentence))
	}
	p.addText("FORGIVEN, TO BUILD IT", printableLines(forgiven), widget.MediumImportance)
	p.addSmallPrint()
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.parts.Refresh()
	p.scroll.Refresh()
	if isAnother {
		p.scroll.ScrollToTop()
	} else if hasMoved && p.chosen != nil {
		kit.ScrollIntoSight(p.scroll, p.chosen.Position().Y, p.chosen.Size().Height)
	}
}

func (p *summaryPanel) add(parts ...fyne.CanvasObject) {
	p.parts.Objects = append(p.parts.Objects, parts...)
}

func (p *summaryPanel) addText(heading, text string, importance widget.Importance) {
	label := kit.Paragraph(text)
	label.Importance = importance
	switch {
	case text == "":
	case heading == "":
		p.add(label)
	default:
		p.add(container.New(layout.NewCustomPaddedVBoxLayout(-9), kit.GroupHeading(heading), label))
	}
}

// printableLines puts each text on a line of its own.
func printableLines(texts []string) string {
	var lines []string
	for _, text := range texts {
		lines = append(lines, words.Printable(text))
	}
	return strings.Join(lines, "\n")
}

func graderWords(student results.Student) string {
	comment := student.Comment
	if student.Override != nil {
		comment = student.Override.Comment
	}
	return printableLines(strings.Split(strings.TrimSpace(comment+"\n"+student.Hand().Remark), "\n"))
}

func (p *summaryPanel) showScore(student results.Student) {
	state := p.asking.marking
	_, most := student.Result.Score()
	verdict, ofVerdict, ofScore := words.Capital(string(student.Result.Verdict())), widget.LowImportance, widget.MediumImportance
	switch {
	case state.IsStale && state.IsTesting():
		verdict, ofScore = "Testing again…", widget.LowImportance
	case state.IsStale:
		verdict, ofVerdict, ofScore = "From the test before", widget.WarningImportance, widget.LowImportance
	case student.Override != nil:
		verdict = "Overridden, from " + words.Points(student.ScoreByRubric())
	case !student.IsFinal():
		verdict, ofVerdict, ofScore = "So far; not final", widget.WarningImportance, widget.LowImportance
	}
	kit.SetNote(p.score, words.Points(student.Score())+" / "+words.Points(most), ofScore)
	kit.SetNote(p.verdict, verdict, ofVerdict)
}

func (p *summaryPanel) addRubric(student results.Student) {
	rows := container.New(layout.NewCustomPaddedVBoxLayout(-7))
	addRow := func(name, points string, importance widget.Importance, tapped func()) {
		title := kit.OneLine()
		title.Text = words.Printable(name)
		number := &widget.Label{Text: points, Importance: importance, TextStyle: fyne.TextStyle{Bold: importance != widget.MediumImportance}}
		row := container.NewStack(kit.Columns(nil, title, number))
		if tapped != nil {
			// The rows overlap, and their buttons must not.
			button := container.New(layout.NewCustomPaddedLayout(3, 4, 0, 0), container.New(kit.Within{}, kit.QuietButton("", nil, tapped)))
			row.Objects = append([]fyne.CanvasObject{button}, row.Objects...)
		}
		rows.Add(row)
	}
	for _, line := range student.Rubric() {
		points, importance := words.Points(line.Score)+"/"+words.Points(line.Max), widget.MediumImportance
		switch {
		case line.IsOpen:
			points, importance = "open/"+words.Points(line.Max), widget.WarningImportance
		case line.IsByHand:
			points, importance = "by hand "+points, widget.HighImportance
		case line.Score < line.Max:
			importance = widget.DangerImportance
		}
		addRow(line.Name, points, importance, p.rubricAction(line))
		if line.Evidence != "" {
			rows.Add(kit.Aside(words.Capital(words.Printable(line.Evidence))))
		}
	}
	for _, deduction := range student.Deductions() {
		addRow(deduction.Name, "−"+words.Points(deduction.Points), widget.DangerImportance, nil)
	}
	p.add(rows)
}

// rubricAction shows a rule's place, or else lets a grader give the line's points. It may be nil.
func (p *summaryPanel) rubricAction(line results.Line) func() {
	switch {
	case line.Place.Line > 0:
		return func() { p.review.ShowCode(teststate.Place{File: line.Place.File, Line: line.Place.Line}) }
	case p.asking.marking.Class != nil:
		return p.asking.settled(func() { p.asking.givePoints(line.Name) })
	}
	return nil
}

func (p *summaryPanel) addLook(student results.Student) {
	p.addText("NEEDS A LOOK", printableLines(student.Look()), widget.MediumImportance)
	if student.HasEarlierHand() {
		p.add(kit.NewButton("Keep or drop them…", p.asking.settled(func() {})))
	} else if p.asking.hasUnseen() {
		p.add(kit.NewButtonWithIcon("I have looked (S)", theme.ConfirmIcon(), p.asking.markSeen))
	}
}

func (p *summaryPanel) addProblems() {
	if len(p.result.Problems) == 0 {
		p.addText("PROBLEMS", "None. Every run did what the handout asks.", widget.MediumImportance)
		return
	}
	p.add(kit.GroupHeading("PROBLEMS"))
	for i, problem := range p.result.Problems {
		card := kit.Card(problemText(p.result, problem), i == p.place, func() { p.review.ChooseProblem(i) })
		if i == p.place {
			card = kit.Tight(card, p.callers(problem.Finding))
			p.chosen = card
		}
		p.add(card)
	}
}

// callers lead along a finding's trace, which may go through several files.
func (p *summaryPanel) callers(finding results.Finding) fyne.CanvasObject {
	rows := kit.Tight()
	for i, place := range report.PlacesOf(p.result, finding) {
		label := kit.OneLine()
		label.Text, label.SizeName, label.Importance = "At ", theme.SizeNameCaptionText, widget.HighImportance
		if i > 0 {
			label.Text = "Called from "
		}
		label.Text += report.PlaceText(place.File, place.Line)
		show := func() { p.review.ShowCode(teststate.Place{File: place.File, Line: place.Line}) }
		rows.Add(container.NewStack(container.New(kit.Within{}, kit.QuietButton("", nil, show)), label))
	}
	return rows
}

func (p *summaryPanel) addSmallPrint() {
	state := p.asking.marking
	if state.IsExample() {
		folder := filepath.Dir(state.Path)
		p.add(kit.Paragraph("Mend the example in any editor, and see it pass. Your changes are kept."),
			kit.NewButton("Open its folder", func() { p.asking.OpenOutside(folder) }))
	}
	if !p.result.IsRepeatable && len(p.result.Problems) > 0 {
		p.add(kit.Aside("This program's clock and chance could not be fixed, so a fault may not show every time."))
	}
	if state.Class == nil {
		p.add(kit.Aside("Your program is tested again whenever you edit or rebuild it."))
	}
}

func problemText(result *results.Result, problem results.Problem) *fyne.Container {
	title := problem.Title
	if result.Runs[problem.Run].Name != results.BuildRun {
		title += " · " + report.Extent(result, problem)
	}
	text := runFindingText(result, title, problem.Finding)
	if problem.InCommon != "" {
		text.Add(kit.Aside(words.Capital(words.Printable(problem.InCommon)) + "."))
	}
	return text
}

// runFindingText is kit.FindingText with the student's own lines: a wrong one beside the right one, or a trace that the code cannot show.
func runFindingText(result *results.Result, title string, finding results.Finding) *fyne.Container {
	text := kit.FindingText(title, finding.Finding, finding.IsWarning)
	lines := ""
	if len(report.PlacesOf(result, finding)) < len(finding.Trace) {
		lines = report.TraceText(finding.Trace)
	}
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
