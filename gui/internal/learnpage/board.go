package learnpage

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/learnpage/lesson"
	"maze/internal/learn/diagram"
	"maze/internal/learn/practice"
	"maze/internal/learn/replay"
	"maze/internal/render"
	"maze/model"
)

// The share of the board's width that a structure gets. A forest needs as much as the maze.
const structureShare, heapShare, forestShare = 0.32, 0.42, 0.53

// codeShare is that of the pseudocode, in a presentation.
const codeShare = 0.25

// leastRaceHeight leaves the mazes some room between the counts and the legends.
const leastRaceHeight = 340

// smallestType is that of the rest of the window.
const smallestType = 13

// board is what a class looks at: a maze beside its structure, or the mazes of a race, above a sentence.
// It is its own layout, as its type grows with its size.
type board struct {
	watch       *lesson.Watch
	isPresented bool

	root      *fyne.Container
	lanes     [lesson.MostRacers]*lane
	structure *pictureView
	card      fyne.CanvasObject // behind the structure
	sentence  *pictureView
	// A presentation has these too, which the page has in its panels.
	code, footer *pictureView
	codeCard     fyne.CanvasObject
	textSize     float32
	isCramped    bool // a race in a low window has no legends, and two counts a line
}

// lane shows one run. Its name and counts show only in a race.
type lane struct {
	run                  *replay.Replay // may be nil
	position             int            // the run's, when it was last shown
	view                 *mazeview.View
	name, counts, legend *pictureView
}

func canvasPaper() color.RGBA { return mazeview.Palette().Background }
func panelPaper() color.RGBA  { return mazeview.Palette().Floor }

func newBoard(watch *lesson.Watch, isPresented bool, typedKey func(fyne.KeyName)) *board {
	b := &board{watch: watch, isPresented: isPresented}
	b.structure = newPictureView(panelPaper, b.structurePicture)
	b.card, b.codeCard = newCard(), newCard()
	b.sentence = newPictureView(canvasPaper, b.sentencePicture)
	b.code = newPictureView(panelPaper, b.codePicture)
	b.footer = newPictureView(canvasPaper, b.footerPicture)
	b.root = container.New(b, b.card, b.structure, b.sentence, b.codeCard, b.code, b.footer)
	for i := range b.lanes {
		l := &lane{view: mazeview.NewForLooking(typedKey)}
		l.name = b.newText(1.15, true, l.title)
		l.counts = b.newText(1, false, func() string { return strings.Join(b.countLines(l), "\n") })
		l.legend = newPictureView(canvasPaper, func(width, height int) render.Picture {
			if l.run == nil {
				return nil
			}
			return b.legendOf(l.run, width, height)
		})
		b.lanes[i] = l
		b.root.Objects = append(b.root.Objects, l.view, l.name, l.counts, l.legend)
	}
	return b
}

func newCard() fyne.CanvasObject {
	return kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 10, layout.NewSpacer())
}

// sentencePicture gives a remark on a student's move the colour of its verdict, and a word for it.
func (b *board) sentencePicture(width, height int) render.Picture {
	palette := mazeview.Palette()
	label := render.Label{Text: b.watch.Sentence(), Size: 1.2 * float64(b.textSize), Colour: palette.Wall}
	if b.watch.Practice() != nil {
		switch b.watch.Practice().Remark.Tone {
		case practice.Right:
			label.Text, label.Colour = "Right. "+label.Text, render.Mix(palette.Entry, palette.Wall, 0.3)
		case practice.Wrong:
			label.Text, label.Colour = label.Text+". Try again.", palette.Fault
		}
	}
	return diagram.Paragraph{Text: label, Width: width, Height: height}
}

func (b *board) codePicture(width, height int) render.Picture {
	if b.lanes[0].run == nil {
		return nil
	}
	return diagram.Pseudocode{Run: b.lanes[0].run, Width: width, Height: height, TextSize: float64(b.textSize), Palette: mazeview.Palette()}
}

func (b *board) footerText() string {
	return b.watch.Progress() + "   ·   ← → step   ·   Enter plays   ·   N next " + b.watch.EventName() + "   ·   Esc leaves"
}

func (b *board) footerPicture(width, height int) render.Picture {
	label := render.Label{Text: b.footerText(), Size: 0.8 * float64(b.textSize), Colour: mazeview.Palette().Label}
	return diagram.Paragraph{Text: label, Width: width, Height: height}
}

// newText returns text that is some times the board's size of type.
func (b *board) newText(times float32, isBold bool, text func() string) *pictureView {
	return newPictureView(canvasPaper, func(width, height int) render.Picture {
		style := render.Label{Text: text(), Size: float64(times * b.textSize), Colour: mazeview.Palette().Wall, IsBold: isBold}
		return diagram.Paragraph{Text: style, Width: width, Height: height}
	})
}

func (l *lane) title() string {
	if l.run == nil {
		return ""
	}
	return l.run.Solver.Title()
}

func (b *board) countLines(l *lane) (lines []string) {
	if l.run == nil {
		return nil
	}
	for i, count := range l.run.Counts() {
		text := count.Name + ": " + count.Text()
		if b.isCramped && i%2 == 1 {
			lines[len(lines)-1] += ", " + text
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}

// followStep keeps each new step in sight in a maze that is zoomed. Between steps, the user may look elsewhere.
func (l *lane) followStep(scene render.Scene) {
	if l.run == nil || l.run.Position() == l.position {
		return
	}
	l.position = l.run.Position()
	for _, mark := range scene.Marks {
		isEnd := mark.Symbol == render.SymbolEntry || mark.Symbol == render.SymbolExit
		if !isEnd {
			l.view.Follow(mark.Cell)
		}
	}
}

func (b *board) legendOf(run *replay.Replay, width, height int) diagram.Legend {
	return diagram.Legend{Run: run, Width: width, Height: height, TextSize: 0.95 * float64(b.textSize), Palette: mazeview.Palette()}
}

func (b *board) structurePicture(width, height int) render.Picture {
	run := b.lanes[0].run
	if run == nil {
		return nil
	}
	return diagram.Structure{Run: run, Width: width, Height: height, TextSize: float64(b.textSize), Palette: mazeview.Palette()}
}

// view returns the canvas that has the keyboard.
func (b *board) view() *mazeview.View { return b.lanes[0].view }

func (b *board) isRace() bool { return b.lanes[1].run != nil }

func (b *board) refresh() {
	runs := b.watch.OnShow()
	hasOtherRuns := false
	for i, l := range b.lanes {
		var run *replay.Replay
		var scene render.Scene
		if i < len(runs) {
			run, scene = runs[i], runs[i].Scene()
		}
		if i == 0 && b.watch.Practice() != nil {
			scene = b.watch.Practice().Scene()
		}
		hasOtherRuns = hasOtherRuns || run != l.run
		l.run = run
		l.view.SetScene(scene)
		l.followStep(scene)
		l.counts.Refresh()
		l.legend.Refresh()
	}
	if hasOtherRuns {
		b.root.Refresh()
	}
	b.structure.Refresh()
	b.sentence.Refresh()
	b.code.Refresh()
	b.footer.Refresh()
}

// MinSize implements fyne.Layout.
func (b *board) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(320, 240) }

// Layout implements fyne.Layout.
func (b *board) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	b.textSize = min(max(size.Height/42, smallestType), 19)
	if b.isPresented {
		b.textSize = max(size.Height/36, smallestType)
	}
	margin, sentenceHeight, footerHeight := b.textSize, 3.4*b.textSize, float32(0)
	if b.isPresented {
		sentenceHeight, footerHeight = 2.6*b.textSize, 1.8*b.textSize
	}
	left, right, height := float32(0), size.Width, size.Height-sentenceHeight-footerHeight
	place(b.sentence, margin, height, size.Width-2*margin, sentenceHeight)
	place(b.footer, margin, height+sentenceHeight, size.Width-2*margin, footerHeight)

	first := b.lanes[0].run
	hasStructure := first != nil && !b.isRace()
	hasCode := hasStructure && b.isPresented
	kit.SetVisible(b.footer, b.isPresented)
	kit.SetVisible(b.card, hasStructure)
	kit.SetVisible(b.structure, hasStructure)
	kit.SetVisible(b.codeCard, hasCode)
	kit.SetVisible(b.code, hasCode)
	padding := 0.7 * margin
	onCard := func(card, content fyne.CanvasObject, x, width float32) {
		place(card, x, padding, width-padding, height-padding)
		place(content, x+padding, 2*padding, width-3*padding, height-3*padding)
	}
	if hasCode {
		left = size.Width * codeShare
		onCard(b.codeCard, b.code, padding, left)
	}
	if hasStructure {
		room := (right - left) * shareOf(first)
		right -= room
		onCard(b.card, b.structure, right, room)
	}
	b.layOutLanes(left, right-left, height)
}

func shareOf(run *replay.Replay) float32 {
	switch run.Structure().Kind {
	case model.DisjointSets:
		return forestShare
	case model.BinaryHeap:
		return heapShare
	default:
		return structureShare
	}
}

func (b *board) layOutLanes(start, width, height float32) {
	laneCount := 1
	for _, l := range b.lanes[1:] {
		if l.run != nil {
			laneCount++
		}
	}
	width /= float32(laneCount)
	b.isCramped = b.isRace() && height < leastRaceHeight
	margin := b.textSize
	// All lanes leave the same room above and below, so that their mazes are alike.
	var nameHeight, countsHeight, legendHeight float32
	for _, l := range b.lanes {
		if l.run != nil && b.isRace() {
			nameHeight = 2.4 * b.textSize
			countsHeight = max(countsHeight, (float32(len(b.countLines(l)))*diagram.ParagraphPitch+0.6)*b.textSize)
		}
		if l.run != nil && !b.isCramped {
			legendHeight = max(legendHeight, float32(b.legendOf(l.run, int(width-2*margin), 0).HeightNeeded()))
		}
	}
	mazeHeight := max(1, height-nameHeight-countsHeight-legendHeight)
	for i, l := range b.lanes {
		l.view.Magnification = float64(b.textSize / smallestType)
		isUsed, left := i < laneCount, start+float32(i)*width
		kit.SetVisible(l.view, isUsed)
		kit.SetVisible(l.name, isUsed && b.isRace())
		kit.SetVisible(l.counts, isUsed && b.isRace())
		kit.SetVisible(l.legend, isUsed && legendHeight > 0)
		place(l.name, left, 0, width, nameHeight)
		place(l.counts, left, nameHeight, width, countsHeight)
		place(l.view, left, nameHeight+countsHeight, width, mazeHeight)
		place(l.legend, left+margin, height-legendHeight, width-2*margin, legendHeight)
	}
}
