package mazepage

import (
	"errors"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/mazepage/session"
	"maze/internal/words"
	"maze/persistence"
)

// readingPanel says how the maze on show was read. It is hidden where there is nothing to say.
type readingPanel struct {
	session *session.Session
	resized func()

	root   fyne.CanvasObject
	words  *widget.Label
	change *kit.Button
	shown  session.Reading
}

// newReadingPanel takes change, which opens the dialog, and resized, which lays out the panel's parent.
func newReadingPanel(shown *session.Session, change, resized func()) *readingPanel {
	p := &readingPanel{session: shown, resized: resized, words: kit.Paragraph("")}
	p.change = kit.QuietButton("Change…", nil, change)
	top := container.NewHBox(kit.Heading("Read as"), layout.NewSpacer(), p.change)
	p.root = container.NewVBox(container.New(layout.NewCustomPaddedVBoxLayout(-9), top, p.words), widget.NewSeparator())
	p.root.Hide()
	return p
}

func (p *readingPanel) refresh() {
	reading := p.session.Reading()
	if reading == p.shown {
		return
	}
	p.shown = reading
	canChange := reading.Symbols != "" || reading.IsChosen()
	text := words.Capital(words.Printable(reading.Words))
	if text == "" && canChange {
		text = "No maze yet. Another reading may find one."
	}
	kit.SetText(p.words, text)
	kit.SetVisible(p.change, canChange)
	kit.SetVisible(p.root, text != "")
	// Wrapped text knows its height only once it has its width, so it is laid out twice.
	p.resized()
	p.resized()
}

// readingDialog lets the user say which symbols are walls, and whether they are tiles.
type readingDialog struct {
	readAs  func(persistence.ReadOptions)
	box     *kit.DialogBox
	symbols []rune
	isWall  []*kit.Check // for each of symbols
	layout  *kit.Select
	problem *widget.Label
}

const (
	asCellsOrTiles = "Cells with thin walls, if the picture fits; else tiles"
	asTiles        = "Tiles: each symbol is a wall or floor"

	mostSymbolsOffered = 48
)

// changeReading asks which symbols are walls. A file without symbols goes back to its pictures.
func (p *page) changeReading() {
	if p.session.Reading().Symbols == "" {
		p.saver.readAs(persistence.ReadOptions{})
		return
	}
	p.showReading()
}

func (p *page) showReading() *readingDialog {
	shown, dialogs := p.session, p.env.Dialogs
	reading := shown.Reading()
	d := &readingDialog{readAs: p.saver.readAs, symbols: []rune(reading.Symbols), problem: kit.ProblemLabel()}
	d.symbols = d.symbols[:min(len(d.symbols), mostSymbolsOffered)]
	checks := container.NewGridWithColumns(6)
	for _, symbol := range d.symbols {
		isWall := strings.ContainsRune(reading.Wall, symbol) || strings.ContainsRune(reading.Chosen.Wall, symbol)
		check := kit.NewOption(symbolName(symbol), isWall, func() { kit.SetProblem(d.problem, nil) })
		d.isWall = append(d.isWall, check)
		checks.Add(check)
	}
	d.layout = kit.NewSelect()
	d.layout.Options, d.layout.Selected = []string{asCellsOrTiles, asTiles}, asCellsOrTiles
	if reading.Chosen.Tiles {
		d.layout.Selected = asTiles
	}
	content := container.NewVBox(kit.GroupHeading("These symbols are walls"), checks, kit.GroupHeading("Read it as"), d.layout, d.problem)
	d.box = dialogs.NewBox("How to read "+words.Printable(shown.ID().Name()), kit.FixedWidth(500, content))
	automatic := kit.NewButton("Automatic", func() { d.read(persistence.ReadOptions{}) })
	kit.SetEnabled(automatic, reading.IsChosen())
	submit := kit.NewButton("Read", d.submit)
	dialogs.SetActions(d.box, submit, automatic)
	dialogs.Show(d.box, submit)
	return d
}

func symbolName(symbol rune) string {
	if unicode.IsSpace(symbol) {
		return "space"
	}
	return words.Printable(string(symbol))
}

func (d *readingDialog) submit() {
	chosen := persistence.ReadOptions{Tiles: d.layout.Selected == asTiles}
	for i, check := range d.isWall {
		if check.Checked {
			chosen.Wall += string(d.symbols[i])
		}
	}
	if chosen.Wall == "" {
		kit.SetProblem(d.problem, errors.New("tick at least one symbol"))
		return
	}
	d.read(chosen)
}

func (d *readingDialog) read(chosen persistence.ReadOptions) {
	d.box.Hide()
	d.readAs(chosen)
}
