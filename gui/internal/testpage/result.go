package testpage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
)

const summaryWidth, chooserWidth = 300, 190

var resultTabNames = []string{"Code", "Maze", "Output", "Files"}

// resultPanel is one program's result: its mark and problems, beside its code or one of its runs.
type resultPanel struct {
	marking *teststate.Marking

	root, right, tabRow *fyne.Container
	tabs                []*kit.Button
	tools               []fyne.CanvasObject // each tab's, at the end of the row of tabs
	summary             *summaryPanel
	code                *filePane
	run                 *runPanel
	hand                *handBar
}

func newResultPanel(asking *markDialogs, hand *handBar) *resultPanel {
	review := asking.marking.Review
	p := &resultPanel{marking: asking.marking, summary: newSummaryPanel(asking), run: newRunPanel(asking), hand: hand}
	p.code = newFilePane(asking.Guard, "There is no source to show. Drop a program's sources to see a crash's line among them.", func(at teststate.Place) {
		review.ShowCode(at)
		asking.Dialogs.FocusHome() // where the arrows choose lines
	})
	p.code.isSource = true
	tabs := container.NewHBox()
	for tab, name := range resultTabNames {
		p.tabs = append(p.tabs, kit.QuietButton(name, nil, func() { review.ShowTab(teststate.Tab(tab)) }))
		tabs.Add(p.tabs[tab])
	}
	p.tools = []fyne.CanvasObject{kit.FixedWidth(chooserWidth, p.code.chooser), kit.ZoomButtons(p.run.view), container.NewStack(), kit.FixedWidth(chooserWidth, p.run.files.chooser)}
	save := kit.QuietButton("Save report…", theme.DocumentSaveIcon(), asking.saveFeedback)
	p.tabRow = container.NewBorder(nil, nil, tabs, container.NewHBox(container.NewHBox(p.tools...), save))
	p.right = kit.Framed(kit.Tight(kit.Inset(p.tabRow), widget.NewSeparator()), container.NewStack(p.code.root, p.run.root), kit.Tight(hand.root))
	p.root = kit.Columns(container.NewBorder(nil, nil, nil, widget.NewSeparator(), kit.FixedWidth(summaryWidth, p.summary.root)), p.right, nil)
	return p
}

func (p *resultPanel) refresh() {
	review := p.marking.Review
	hasTools := []bool{len(review.Result.Sources) > 0, review.Scene().Maze != nil, false, len(review.Run().Files) > 0}
	for tab, button := range p.tabs {
		isChosen := teststate.Tab(tab) == review.Tab
		kit.SetChosen(button, isChosen)
		if kit.SetVisible(p.tools[tab], isChosen && hasTools[tab]) {
			p.tabRow.Refresh()
		}
	}
	if kit.SetVisible(p.hand.root, p.marking.Class != nil) {
		p.right.Refresh()
	}
	p.hand.refresh()
	p.summary.refresh()
	kit.SetVisible(p.code.root, review.Tab == teststate.CodeTab)
	kit.SetVisible(p.run.root, review.Tab != teststate.CodeTab)
	if review.Tab == teststate.CodeTab {
		p.code.show(review.Result.Sources, review.InCode, sourceSpots(p.marking.Student(), review.ChosenProblem), review.Jumps)
	} else {
		p.run.refresh()
	}
}

// step moves along the lines of the code or, on the other tabs, along the runs.
func (p *resultPanel) step(by int) {
	review := p.marking.Review
	if review.Tab != teststate.CodeTab {
		review.ChooseRun(min(max(review.ChosenRun+by, 0), len(review.Result.Runs)-1))
		return
	}
	at := review.InCode
	if at.Line == 0 {
		at.Line, _ = p.code.view.InSight()
		at.Line-- // so that a step down chooses the first line in sight
	}
	at.Line = max(1, at.Line+by)
	review.ShowCode(at)
}

func (p *resultPanel) nextFile() {
	review := p.marking.Review
	switch {
	case review.Tab == teststate.FilesTab && len(review.Run().Files) > 0:
		review.ShowFile(p.run.files.next())
	case review.Tab == teststate.CodeTab && len(review.Result.Sources) > 0:
		review.ShowCode(p.code.next())
	}
}

func (p *resultPanel) nextSpot() {
	review := p.marking.Review
	review.ShowCode(spotAfter(sourceSpots(p.marking.Student(), review.ChosenProblem), review.InCode))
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
