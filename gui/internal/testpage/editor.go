package testpage

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/suiteedit"
	"maze/internal/course/assignment"
	"maze/internal/words"
)

// The editor's tabs.
const (
	caseTab = iota
	inputTab
	pointsTab
	textTab
)

var tabNames = []string{"Case", "Input and output", "Points", "Text"}

const casesWidth, leastFormWidth = 210, 456

// editorPanel writes a suite: its cases at the left, a form or the text in the middle, and a preview at the right.
type editorPanel struct {
	*suiteedit.Editor
	asking *markDialogs
	files  *suiteFiles

	root, middle          *fyne.Container
	name, state           *widget.Label
	tryButton             *kit.Button
	cases                 *kit.List
	addCase, removeCase   *kit.Button
	tabs                  []*kit.Button
	bodies                []fyne.CanvasObject // one for each tab
	caseForm, inputForm   *suiteForm
	rubric                *rubricForm
	text                  *kit.Field
	noForm                *widget.Label
	mistake, openLines    *widget.Label
	mistakeCard, openCard fyne.CanvasObject
	preview               *casePreview

	tab      int
	listed   string // the text that the list of cases was made from
	solution string // the last that was tried
}

func newEditorPanel(asking *markDialogs, opener *kit.Opener) *editorPanel {
	editor := suiteedit.New(asking.Jobs, asking.Changed, asking.Notices)
	p := &editorPanel{Editor: editor, asking: asking, files: &suiteFiles{markDialogs: asking, editor: editor}, preview: newCasePreview()}
	// The Tab key goes through a container's objects in their order, which NewBorder would choose.
	toolbar, cases, tabs, findings := p.newToolbar(opener), p.newCases(), p.newTabs(), p.newFindings()
	p.middle = container.New(layout.NewBorderLayout(tabs, findings, nil, nil), tabs, p.newBodies(), findings)
	split := container.NewHSplit(p.middle, p.preview.root)
	split.Offset = 0.56
	p.root = container.New(layout.NewBorderLayout(toolbar, nil, cases, nil), split, cases, toolbar)
	return p
}

func (p *editorPanel) newToolbar(opener *kit.Opener) fyne.CanvasObject {
	p.name, p.state = kit.OneLine(), kit.Aside("")
	p.name.TextStyle.Bold, p.state.Wrapping = true, fyne.TextWrapOff
	p.tryButton = kit.NewButtonWithIcon("Try on a solution…", theme.MediaPlayIcon(), func() { p.offerSolutions(opener) })
	controls := container.NewHBox(container.NewCenter(p.state), p.tryButton,
		kit.PrimaryButton("Save", theme.DocumentSaveIcon(), func() { p.files.save(func() {}) }),
		kit.NewButton("Save as…", func() { p.files.saveAs(func() {}) }),
		kit.QuietButton("Close", theme.CancelIcon(), func() { p.files.beforeDropping(p.Close) }))
	return kit.Tight(kit.Inset(container.NewBorder(nil, nil, nil, controls, p.name)), widget.NewSeparator())
}

func (p *editorPanel) newCases() fyne.CanvasObject {
	p.cases = kit.NewList(p.CountCases, kit.NewListRow, p.fillCase)
	p.cases.OnSelected = kit.ByUser(p.asking.Guard, func(place int) {
		p.Choose(place)
		p.asking.Dialogs.FocusHome() // where the arrows choose cases
	})
	p.addCase = kit.QuietButton("Duplicate", theme.ContentAddIcon(), p.AddCase)
	p.removeCase = kit.QuietButton("Remove", theme.DeleteIcon(), func() { p.Remove(assignment.CaseList, p.Chosen) })
	list := kit.Inset(kit.Framed(kit.GroupHeading("CASES"), p.cases, container.NewGridWithColumns(2, p.addCase, p.removeCase)))
	return container.NewBorder(nil, nil, nil, widget.NewSeparator(), kit.FixedWidth(casesWidth, list))
}

func (p *editorPanel) newTabs() fyne.CanvasObject {
	row := container.NewHBox()
	for tab, name := range tabNames {
		p.tabs = append(p.tabs, kit.QuietButton(name, nil, func() { p.showTab(tab) }))
		row.Add(p.tabs[tab])
	}
	return kit.Inset(row)
}

func (p *editorPanel) newBodies() fyne.CanvasObject {
	env := p.asking.Env
	p.caseForm, p.inputForm, p.rubric = newSuiteForm(env, p.Editor), newSuiteForm(env, p.Editor), newRubricForm(env, p.Editor)
	p.text = kit.NewField("")
	p.text.MultiLine, p.text.Wrapping, p.text.TextStyle.Monospace = true, fyne.TextWrapOff, true // unwrapped, a row is a line
	p.text.OnChanged = kit.ByUser(env.Guard, p.TypeText)
	p.bodies = []fyne.CanvasObject{p.caseForm.root, p.inputForm.root, p.rubric.root, kit.Inset(p.text)}
	p.noForm = kit.Paragraph("")
	p.noForm.Importance = widget.LowImportance
	return container.NewStack(append(p.bodies, kit.FixedWidth(leastFormWidth, kit.Inset(p.noForm)))...)
}

func (p *editorPanel) newFindings() fyne.CanvasObject {
	p.mistake, p.openLines = kit.Paragraph(""), kit.Aside("")
	p.mistake.Importance = widget.DangerImportance
	withIcon := func(label *widget.Label, isWarning bool) fyne.CanvasObject {
		return kit.Columns(container.NewVBox(container.NewPadded(widget.NewIcon(kit.SeverityIcon(isWarning)))), label, nil)
	}
	p.mistakeCard = kit.Card(withIcon(p.mistake, false), false, p.goToMistake)
	p.openCard = kit.Card(withIcon(p.openLines, true), false, func() { p.showTab(pointsTab) })
	return kit.Inset(container.NewVBox(p.mistakeCard, p.openCard))
}

func (p *editorPanel) showTab(tab int) {
	p.tab = tab
	p.asking.Changed()
}

// goToMistake selects the mistake's line in the text.
func (p *editorPanel) goToMistake() {
	const linesBelow = 5
	p.showTab(textTab)
	p.asking.Window.Canvas().Focus(p.text)
	line := p.Check().Line()
	if line == 0 {
		return
	}
	// An entry's selection can be changed only by its keys. Left drops any that there is.
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	p.text.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	for _, row := range []int{line + linesBelow, line - 1} { // the view follows the cursor
		p.text.CursorRow = min(row, strings.Count(p.text.Text, "\n"))
		p.text.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	p.text.KeyDown(shift)
	p.text.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	p.text.KeyUp(shift)
}

// offerSolutions asks for the program to try, with a menu below the button.
func (p *editorPanel) offerSolutions(opener *kit.Opener) {
	var items []*fyne.MenuItem
	if p.solution != "" {
		items = append(items, fyne.NewMenuItem(words.Printable(filepath.Base(p.solution))+" again", func() { p.try(p.solution) }), fyne.NewMenuItemSeparator())
	}
	items = append(items, fyne.NewMenuItem("A file…", opener.ChooseFile), fyne.NewMenuItem("A folder…", opener.ChooseFolder), fyne.NewMenuItem("By name…", opener.AskPath))
	kit.DropMenu(p.tryButton, items...)
}

func (p *editorPanel) try(solution string) {
	p.solution = solution
	p.asking.marking.Try(solution, p.Text)
}

func (p *editorPanel) fillCase(place int, object fyne.CanvasObject) {
	row := object.(*kit.ListRow)
	name, size := p.Summary(place)
	row.Fold.Hidden, row.Status.Hidden = true, true
	row.Name.Text, row.Detail.Text = words.Printable(name), size
	row.Content.Refresh()
}

func (p *editorPanel) refresh() {
	kit.SetText(p.name, words.Printable(p.Name()))
	state := ""
	if p.IsUnsaved() {
		state = "Not saved"
	}
	kit.SetText(p.state, state)
	kit.SetEnabled(p.tryButton, p.Check().Mistake == nil)
	kit.SetEnabled(p.addCase, p.Draft != nil)
	kit.SetEnabled(p.removeCase, p.Draft != nil && p.CountCases() > 1)
	if p.listed != p.Text {
		p.listed = p.Text
		p.cases.Refresh()
	}
	p.cases.Select(p.Chosen)
	p.refreshTab()
	p.refreshFindings()
	p.preview.show(p.Preview(), p.Check().Mistake != nil)
}

func (p *editorPanel) refreshTab() {
	whyNoForm := ""
	switch {
	case p.tab == textTab:
	case p.Draft == nil:
		whyNoForm = "The form comes back when the mistake in the text is mended."
	case p.tab != pointsTab && p.CountCases() == 0:
		whyNoForm = "This suite has no case yet."
	}
	kit.SetText(p.noForm, whyNoForm)
	kit.SetVisible(p.noForm, whyNoForm != "")
	for tab, body := range p.bodies {
		kit.SetChosen(p.tabs[tab], tab == p.tab)
		kit.SetVisible(body, tab == p.tab && whyNoForm == "")
	}
	switch {
	case whyNoForm != "":
	case p.tab == caseTab:
		p.caseForm.show(p.CaseFields())
	case p.tab == inputTab:
		p.inputForm.show(p.InputFields())
	case p.tab == pointsTab:
		p.rubric.refresh()
	case p.text.Text != p.PlainText():
		p.text.SetText(p.PlainText())
	}
}

func (p *editorPanel) refreshFindings() {
	check, mistake, openLines := p.Check(), "", ""
	if check.Mistake != nil {
		mistake = shownLine(words.Sentence(check.Mistake))
	}
	if len(check.OpenLines) > 0 {
		openLines = shownLine(check.OpenLines[0])
	}
	if len(check.OpenLines) > 1 {
		openLines += " The rubric has " + words.Count(len(check.OpenLines)-1, "more open line") + "."
	}
	isSame := mistake == p.mistake.Text && openLines == p.openLines.Text
	kit.SetVisible(p.mistakeCard, mistake != "")
	kit.SetVisible(p.openCard, openLines != "")
	kit.SetText(p.mistake, mistake)
	kit.SetText(p.openLines, openLines)
	if !isSame {
		// Wrapped text knows its height only once it has its width, so it is laid out twice.
		kit.LayOutAgain(p.middle)
		kit.LayOutAgain(p.middle)
		p.keepFocusInView()
	}
}

// keepFocusInView is for when a message has taken room from the form.
func (p *editorPanel) keepFocusInView() {
	if p.tab == textTab || p.asking.Dialogs.IsOpen() {
		return
	}
	scrolls := []*container.Scroll{caseTab: p.caseForm.root, inputTab: p.inputForm.root, pointsTab: p.rubric.scroll}
	switch focused := p.asking.Window.Canvas().Focused().(type) {
	case *kit.Field, *kit.Select, *kit.Check:
		scrollTo(scrolls[p.tab], focused.(fyne.CanvasObject))
	}
}
