package testpage

import (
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
	"maze/gui/internal/kit/jobs"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/words"
	"maze/model"
)

// So much of a run's findings and of its output is shown.
const findingsShown, outputLines, outputColumns = 20, 60, 300

// With this, a result fits a window of 900.
const leastRunWidth = 270

// runPanel is the chosen run: its maze with the faults, and below that what went in and came out.
type runPanel struct {
	review *teststate.Review

	root             *container.Split
	stage, repeat    fyne.CanvasObject
	view             *mazeview.View
	caption, command *widget.Label
	copy             *widget.Button
	details          *fyne.Container
	scroll           *container.Scroll

	shown *results.Run
	drawn *model.Maze
}

func newRunPanel(state *teststate.Marking, clipboard fyne.Clipboard, notices *jobs.Notices, typedKey func(fyne.KeyName)) *runPanel {
	p := &runPanel{review: state.Review, view: mazeview.NewForLooking(typedKey), caption: kit.CaptionLabel(), command: kit.OneLine(), details: container.NewVBox()}
	p.command.TextStyle.Monospace, p.command.SizeName = true, theme.SizeNameCaptionText
	p.copy = widget.NewButtonWithIcon("Copy command", theme.ContentCopyIcon(), func() {
		clipboard.SetContent(state.Command())
		notices.Say("Copied the command that repeats this run")
	})
	p.repeat = kit.Inset(container.NewBorder(nil, nil, nil, p.copy, container.NewPadded(p.command)))
	p.scroll = container.NewVScroll(kit.Inset(p.details))
	p.stage = kit.OnBackdrop(kit.CanvasColour, 0, kit.Framed(kit.Inset(container.NewBorder(nil, nil, nil, kit.ZoomButtons(p.view), p.caption)), p.view, nil))
	p.root = container.NewVSplit(p.stage, container.NewBorder(nil, nil, widget.NewSeparator(), nil, kit.Framed(nil, p.scroll, kit.Tight(p.repeat))))
	p.root.Offset = 0.62
	return p
}

func (p *runPanel) refresh() {
	run, scene := &p.review.Result.Runs[p.review.ChosenRun], p.review.Scene()
	if kit.SetVisible(p.stage, scene.Maze != nil || p.review.IsDrawing()) {
		p.root.Refresh()
	}
	if scene.Maze != p.drawn || run != p.shown {
		p.drawn = scene.Maze
		p.view.SetScene(scene)
		p.view.Fit()
		kit.SetText(p.caption, drawingCaption(run.Drawing, scene.Maze))
	}
	if run != p.shown {
		p.shown = run
		p.showDetails(*run)
	}
}

func drawingCaption(drawing results.Drawing, maze *model.Maze) string {
	if maze == nil {
		return "Drawing…"
	}
	return words.Printable(drawing.Title()) + " · " + words.Size(maze.Rows(), maze.Cols())
}

func (p *runPanel) showDetails(run results.Run) {
	title := kit.Heading(words.Capital(words.Printable(run.Name)))
	title.Truncation = fyne.TextTruncateEllipsis
	top := container.New(layout.NewCustomPaddedVBoxLayout(-6), container.NewBorder(nil, nil, widget.NewIcon(runIcon(run)), nil, title))
	if run.Input != "" {
		input := kit.Paragraph("Input: " + shownLine(run.Input))
		input.TextStyle.Monospace = true
		top.Add(input)
	}
	if run.Input != "" && run.InputKey != "" {
		top.Add(kit.Aside(run.InputKey))
	}
	parts := []fyne.CanvasObject{top}
	for _, finding := range run.Findings[:min(len(run.Findings), findingsShown)] {
		text := runFindingText(string(finding.Code)+fileAndLine(finding), finding)
		parts = append(parts, kit.Card(text, false, func() { p.reveal(finding) }))
	}
	if len(run.Findings) > findingsShown {
		parts = append(parts, kit.Aside(words.Count(len(run.Findings)-findingsShown, "more finding")))
	}
	output := shownOutput(run)
	if output != "" {
		text := &widget.Label{Text: output, TextStyle: fyne.TextStyle{Monospace: true}, SizeName: theme.SizeNameCaptionText, Wrapping: fyne.TextWrapBreak, Selectable: true}
		parts = append(parts, kit.Tight(kit.GroupHeading("OUTPUT"), text))
	}
	kit.SetText(p.command, words.Printable(run.Command))
	kit.SetVisible(p.repeat, run.Command != "")
	p.details.Objects = parts
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.details.Refresh()
	p.root.Refresh()
	p.scroll.ScrollToTop()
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
