package testpage

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
)

// welcomePanel is the Test page while nothing is open.
type welcomePanel struct {
	marking     *teststate.Marking
	root        fyne.CanvasObject
	suite       *suiteSelect
	about       *widget.Label
	example     *widget.Button
	confinement *widget.Label

	described teststate.SuiteChoice
}

func newWelcomePanel(state *teststate.Marking, opener *kit.Opener, suite *suiteSelect, editSuite, tryExample func()) *welcomePanel {
	p := &welcomePanel{marking: state, suite: suite, about: kit.Aside(""), confinement: kit.Aside("")}
	title := kit.Heading("Drop a program here, or a whole class")
	title.SizeName = theme.SizeNameHeadingText
	what := kit.Paragraph("A program is a file of C, C++, Java or Python, an executable, a folder or an archive.\nA class is the download from Moodle or Canvas, or a folder with a folder for each student.")
	warning := kit.Heading("What you drop or choose here is built and run on this computer.")
	for _, label := range []*widget.Label{title, what, p.about, warning, p.confinement} {
		label.Alignment = fyne.TextAlignCenter
	}
	course := container.NewHBox(widget.NewLabel("Course"), kit.FixedWidth(suiteWidth, suite.Select), kit.QuietButton("Edit suite…", nil, editSuite))
	choosers := container.NewHBox(
		&widget.Button{Text: "Choose file…", Icon: theme.FileIcon(), Importance: widget.HighImportance, OnTapped: opener.ChooseFile},
		widget.NewButtonWithIcon("Choose folder…", theme.FolderOpenIcon(), opener.ChooseFolder),
		widget.NewButton("By name…", opener.AskPath))
	p.example = kit.QuietButton("Try an example: a small program with one mistake", theme.MediaPlayIcon(), tryExample)

	content := container.New(layout.NewCustomPaddedVBoxLayout(10), kit.Tight(title, what),
		kit.Tight(container.NewCenter(course), p.about), container.NewCenter(choosers), container.NewCenter(p.example), widget.NewSeparator(), kit.Tight(warning, p.confinement))
	card := kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 12, container.New(layout.NewCustomPaddedLayout(24, 16, 24, 24), content))
	p.root = kit.OnBackdrop(kit.CanvasColour, 0, container.NewCenter(kit.FixedWidth(680, card)))
	return p
}

func (p *welcomePanel) refresh() {
	p.suite.refresh()
	if p.marking.Suite() != p.described {
		p.described = p.marking.Suite()
		kit.SetText(p.about, p.described.About())
	}
	kit.SetText(p.confinement, confinementText(p.marking.Confinement()))
}

func confinementText(c results.Confinement) string {
	var lines []string
	if len(c.Confined) > 0 {
		lines = append(lines, "Confined: "+strings.Join(c.Confined, "; ")+".")
	}
	if len(c.NotConfined) > 0 {
		lines = append(lines, unconfinedText(c))
	}
	return strings.Join(lines, "\n\n")
}

// unconfinedText is the half that is a warning, and so is repeated beside a class.
func unconfinedText(c results.Confinement) string {
	if len(c.NotConfined) == 0 {
		return ""
	}
	return "Not confined: " + strings.Join(c.NotConfined, "; ") + "."
}
