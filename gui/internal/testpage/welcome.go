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
	marking *teststate.Marking
	root    fyne.CanvasObject
	suite   *suiteSelect
	about   *widget.Label
	example *kit.Button
	links   *kit.RecentLinks

	described teststate.SuiteChoice
}

func newWelcomePanel(state *teststate.Marking, opener *kit.Opener, recent *kit.Recent, suite *suiteSelect, editSuite, tryExample, explain func()) *welcomePanel {
	p := &welcomePanel{marking: state, suite: suite, about: kit.Aside(""), links: kit.NewRecentLinks(recent)}
	title := kit.Heading("Drop a program here, or a whole class")
	title.SizeName = theme.SizeNameHeadingText
	what := kit.Paragraph("A program is a file of C, C++, Java or Python, an executable, a folder or an archive.\nA class is the download from Moodle or Canvas, or a folder with a folder for each student.")
	warning := kit.Heading("What you drop or choose here is built and run on this computer.")
	for _, label := range []*widget.Label{title, what, p.about, warning} {
		label.Alignment = fyne.TextAlignCenter
	}
	course := container.NewHBox(widget.NewLabel("Course"), kit.FixedWidth(suiteWidth, suite.Select), kit.QuietButton("Edit suite…", nil, editSuite))
	choosers := container.NewHBox(
		kit.PrimaryButton("Choose file…", theme.FileIcon(), opener.ChooseFile),
		kit.NewButtonWithIcon("Choose folder…", theme.FolderOpenIcon(), opener.ChooseFolder))
	p.example = kit.QuietButton("Try an example: a small program with one mistake", theme.MediaPlayIcon(), tryExample)

	limits := kit.QuietButton("How safe is that?", theme.InfoIcon(), explain)

	content := container.NewVBox(kit.Tight(title, what), kit.Tight(container.NewCenter(course), p.about), container.NewCenter(choosers),
		container.NewCenter(p.links.Root), container.NewCenter(p.example), widget.NewSeparator(), container.NewCenter(container.NewHBox(warning, limits)))
	card := kit.OnBackdrop(kit.Themed(theme.ColorNameBackground), 12, container.New(layout.NewCustomPaddedLayout(12, 6, 24, 24), content))
	p.root = kit.OnBackdrop(kit.CanvasColour, 0, container.NewVScroll(container.NewCenter(kit.FixedWidth(680, card))))
	return p
}

func (p *welcomePanel) refresh() {
	p.suite.refresh()
	if p.marking.Suite() != p.described {
		p.described = p.marking.Suite()
		kit.SetText(p.about, p.described.About())
	}
	p.links.Refresh()
	p.marking.Confinement() // so that it is known by the time it is asked for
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
	return "Not confined, and so open to a program that is tested: " + strings.Join(c.NotConfined, "; ") + "."
}
