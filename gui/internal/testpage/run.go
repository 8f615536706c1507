package testpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/render"
	"maze/internal/words"
	"maze/model"
)

// So much of a run's findings and of its output is shown.
const findingsShown, outputLines, outputColumns = 20, 60, 300

const runsWidth = 200

// A small maze is drawn no larger than with cells of this size, and this margin for its axes.
const largestCell, mazeMargin = 56, 110

// runPanel is the runs, beside the chosen one's maze, output or files.
type runPanel struct {
	review *teststate.Review
	isLow  func() bool

	root, right, frame *fyne.Container
	runs               *kit.List
	input, inputKey    *widget.Label
	stage, noMaze      fyne.CanvasObject
	view               *mazeview.View
	caption            *widget.Label
	details            *fyne.Container
	scroll             *container.Scroll
	files              *filePane
	repeat             fyne.CanvasObject
	command            *widget.Label
	copy               *kit.Button

	result *results.Result
	shown  *results.Run
	drawn  *model.Maze
}

func newRunPanel(asking *markDialogs) *runPanel {
	state := asking.marking
	p := &runPanel{review: state.Review, isLow: asking.IsLow, view: mazeview.NewForLooking(asking.TypedKey), caption: kit.CaptionLabel(), details: container.NewVBox()}
	p.runs = kit.NewList(p.countRuns, kit.NewListRow, p.fillRun)
	p.runs.OnSelected = kit.ByUser(asking.Guard, func(run int) {
		p.review.ChooseRun(run)
		asking.Dialogs.FocusHome() // where the arrows choose runs
	})
	p.input, p.inputKey, p.command = kit.OneLine(), kit.OneLine(), kit.OneLine()
	p.input.TextStyle.Monospace, p.command.TextStyle.Monospace = true, true
	p.inputKey.SizeName, p.inputKey.Importance, p.command.SizeName = theme.SizeNameCaptionText, widget.LowImportance, theme.SizeNameCaptionText
	p.copy = kit.NewButtonWithIcon("Copy command", theme.ContentCopyIcon(), func() {
		asking.App.Clipboard().SetContent(state.Command())
		asking.Notices.Say("Copied the command that repeats this run")
	})
	p.repeat = kit.Inset(container.NewBorder(nil, nil, nil, p.copy, container.NewPadded(p.command)))

	p.frame, p.noMaze = container.New(kit.Within{}, p.view), emptyNote("This run left no maze that can be drawn.")
	p.stage = kit.OnBackdrop(kit.CanvasColour, 0, kit.Framed(p.caption, p.frame, nil))
	p.scroll = container.NewVScroll(kit.Inset(p.details))
	p.files = newFilePane(asking.Guard, "No files were kept of this run. They are kept where something went wrong.", p.review.ShowFile)
	top := kit.Tight(kit.Inset(container.New(layout.NewCustomPaddedVBoxLayout(-10), p.input, p.inputKey)), widget.NewSeparator())
	p.right = kit.Framed(top, container.NewStack(p.stage, p.noMaze, p.scroll, p.files.root), kit.Tight(p.repeat))
	p.root = kit.Columns(container.NewBorder(nil, nil, nil, widget.NewSeparator(), kit.FixedWidth(runsWidth, p.runs)), p.right, nil)
	return p
}

func (p *runPanel) countRuns() int {
	if p.result == nil {
		return 0
	}
	return len(p.result.Runs)
}

func (p *runPanel) fillRun(i int, object fyne.CanvasObject) {
	row, run := object.(*kit.ListRow), p.result.Runs[i]
	row.Fold.Hidden, row.Detail.Hidden = true, true
	row.Status.Resource, row.Name.Text = runIcon(run), words.Printable(run.Name)
	row.Content.Refresh()
}

func runIcon(run results.Run) fyne.Resource {
	if len(run.Findings) > 0 {
		return kit.SeverityIcon(run.OK())
	}
	return kit.PassedIcon()
}

func (p *runPanel) refresh() {
	review := p.review
	if review.Result != p.result {
		p.result = review.Result
		p.runs.UnselectAll()
		p.runs.Refresh()
		p.runs.ScrollToTop()
	}
	run, scene := &p.result.Runs[review.ChosenRun], review.Scene()
	hasMaze := scene.Maze != nil || review.IsDrawing()
	kit.SetVisible(p.stage, review.Tab == teststate.MazeTab && hasMaze)
	kit.SetVisible(p.noMaze, review.Tab == teststate.MazeTab && !hasMaze)
	kit.SetVisible(p.scroll, review.Tab == teststate.OutputTab)
	kit.SetVisible(p.files.root, review.Tab == teststate.FilesTab)
	if scene.Maze != p.drawn || run != p.shown {
		p.showMaze(run.Drawing, scene)
	}
	if run != p.shown {
		p.shown = run
		p.runs.Select(review.ChosenRun)
		p.showDetails(*run)
	}
	hasRoom := !p.isLow() || review.Tab == teststate.OutputTab
	hasMoved := kit.SetVisible(p.inputKey, hasRoom && p.inputKey.Text != "")
	if kit.SetVisible(p.repeat, hasRoom && run.Command != "") || hasMoved {
		p.right.Refresh()
	}
	if review.Tab == teststate.FilesTab {
		p.files.show(run.Files, review.InFiles, fileSpots(*run), review.Jumps)
	}
}

func (p *runPanel) showMaze(drawing results.Drawing, scene render.Scene) {
	caption := "Drawing…"
	p.drawn = scene.Maze
	if scene.Maze != nil {
		rows, cols := scene.Maze.Rows(), scene.Maze.Cols()
		caption = words.Printable(drawing.Title()) + " · " + words.Size(rows, cols)
		p.frame.Layout = kit.Within{Most: fyne.NewSize(float32(cols*largestCell+mazeMargin), float32(rows*largestCell+mazeMargin))}
		kit.LayOutAgain(p.frame)
	}
	if len(scene.Strokes) > 0 && scene.Strokes[0].Style == render.StyleBackwards {
		caption += " · the path runs backwards"
	}
	p.view.SetScene(scene)
	p.view.Fit()
	kit.SetText(p.caption, caption)
}

func (p *runPanel) showDetails(run results.Run) {
	input, key := "Input: "+shownLine(run.Input), run.InputKey
	if run.Input == "" {
		input, key = words.Capital(words.Printable(run.Name)), ""
	}
	kit.SetText(p.input, input)
	kit.SetText(p.inputKey, words.Printable(key))

	var parts []fyne.CanvasObject
	const surelyFits = 32 // characters of the line above the tabs
	if len(run.Input) > surelyFits {
		parts = append(parts, plainText("INPUT", shownLine(run.Input)))
	}
	for _, finding := range run.Findings[:min(len(run.Findings), findingsShown)] {
		text := runFindingText(p.result, p.titleOf(finding)+fileAndLine(finding), finding)
		parts = append(parts, kit.Card(text, false, func() {
			p.review.ShowFinding(finding)
			p.reveal(finding)
		}))
	}
	if len(run.Findings) > findingsShown {
		parts = append(parts, kit.Aside(words.Count(len(run.Findings)-findingsShown, "more finding")))
	}
	output := plainText("OUTPUT", shownOutput(run))
	if strings.TrimSpace(run.Output) == "" {
		output = kit.Aside("There is no printed output to show.")
	}
	kit.SetText(p.command, words.Printable(run.Command))
	p.details.Objects = append(parts, output)
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.details.Refresh()
	p.right.Refresh()
	p.scroll.ScrollToTop()
}

func plainText(heading, text string) fyne.CanvasObject {
	label := &widget.Label{Text: text, TextStyle: fyne.TextStyle{Monospace: true}, SizeName: theme.SizeNameCaptionText, Wrapping: fyne.TextWrapBreak, Selectable: true}
	return kit.Tight(kit.GroupHeading(heading), label)
}

// titleOf names a finding as its problem is named.
func (p *runPanel) titleOf(finding results.Finding) string {
	for _, problem := range p.result.Problems {
		other := problem.Finding
		if other.Code == finding.Code && other.Aspect == finding.Aspect && other.Variant == finding.Variant && other.CauseID == finding.CauseID {
			return problem.Title
		}
	}
	return cmp.Or(finding.Title, "Also found")
}

// reveal brings a finding into view, unless it is about another of the run's mazes.
func (p *runPanel) reveal(finding results.Finding) {
	drawing := p.shown.Drawing
	isOfPath := slices.Contains([]results.Aspect{results.Path, results.Shortest, results.NoPath}, finding.Aspect) && drawing.PathText != ""
	isDrawn := p.drawn != nil && (finding.File == drawing.MazeFile || isOfPath)
	if isDrawn && len(finding.Cells) > 0 {
		p.view.Reveal(finding.Cells...)
	}
}

// fileAndLine returns what follows a title to say where a finding is, such as " · main.cpp · line 7".
func fileAndLine(finding results.Finding) string {
	place := ""
	if finding.File != "" {
		place += " · " + finding.File
	}
	if finding.Line > 0 {
		place += fmt.Sprintf(" · line %d", finding.Line)
	}
	return place
}

// shownOutput returns as much of a run's output as a label shows quickly. That is the end of a program's,
// but the beginning of a compiler's, whose later errors follow from the first.
func shownOutput(run results.Run) string {
	lines := strings.Split(strings.TrimRight(run.Output, " \r\n"), "\n")
	if len(lines) > outputLines {
		if run.Name == results.BuildRun {
			lines = append(lines[:outputLines], "…")
		} else {
			lines = append([]string{"…"}, lines[len(lines)-outputLines:]...)
		}
	}
	for i, line := range lines {
		lines[i] = shownLine(line)
	}
	return strings.Join(lines, "\n")
}

func shownLine(line string) string {
	line = line[:min(len(line), (outputColumns+1)*utf8.UTFMax)] // it may have millions
	characters := []rune(words.Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    ")))
	if len(characters) > outputColumns {
		characters = append(characters[:outputColumns], '…')
	}
	return string(characters)
}
