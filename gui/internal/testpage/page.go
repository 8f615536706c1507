// Package testpage is the Test page, which tests a program or grades a class.
package testpage

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/mazeview"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/gradebook"
	"maze/internal/disk"
	"maze/internal/words"
)

var errSeveral = errors.New("drop one thing at a time: the folder or the archive that holds these files")

// page tests a student's program, or grades a class. It is the only page that runs anything.
type page struct {
	env         *kit.Env
	described   *kit.Page
	marking     *teststate.Marking
	asking      *markDialogs
	opener      *kit.Opener
	recent      *kit.Recent
	hasComeBack bool // to what was open when the window was left

	root, work *fyne.Container
	welcome    *welcomePanel
	toolbar    *testToolbar
	class      *classPanel
	student    *studentBar
	result     *resultPanel
	editor     *editorPanel

	// What stands in the middle while there is no result.
	waiting      fyne.CanvasObject
	message      *widget.Label
	chooseFolder *kit.Button
	run          *kit.Button
	resolve      fyne.CanvasObject // the ways out when the marks' folder holds another class
	trust        fyne.CanvasObject // the answers when programs cannot be confined
}

// New makes the page. The other pages hand it a program through env.TestProgram.
func New(env *kit.Env) *kit.Page { return newPage(env).described }

func newPage(env *kit.Env) *page {
	state, guard := teststate.New(env.Post, env.Changed, env.Notices), env.Guard
	state.SetSuite(teststate.ParseSuiteChoice(env.Prefs.String(keySuite)))
	state.Elsewhere = env.Prefs.String(keyMarksFolder)
	p := &page{env: env, marking: state, asking: &markDialogs{Env: env, marking: state}, message: kit.Paragraph("")}
	p.opener = &kit.Opener{Places: env.Places, Title: "Build and run a program or a class", Verb: "Test", Open: p.open}
	p.recent = &kit.Recent{Env: env, Key: keyRecent, Open: p.reopen}
	p.welcome = newWelcomePanel(state, p.opener, p.recent, newSuiteSelect(p.asking, guard), p.editSuite, p.tryExample, p.asking.explainConfinement)
	p.toolbar = newTestToolbar(p.asking, guard, p.editSuite)
	p.class = newClassPanel(p.asking, guard, p.focus)
	p.student = newStudentBar(p.asking, p.focus)
	p.result = newResultPanel(p.asking, newHandBar(p.asking))
	p.result.run.view.OnRune = p.typedRune
	p.editor = newEditorPanel(p.asking, p.opener)

	p.message.Alignment, p.message.Selectable = fyne.TextAlignCenter, true
	p.chooseFolder = kit.PrimaryButton("Choose a folder for the marks…", nil, p.asking.chooseElsewhere)
	p.run = kit.PrimaryButton("Build and run it", theme.MediaPlayIcon(), state.Again)
	p.resolve = container.NewHBox(
		kit.NewButton("Add it to that class", func() { state.Resolve(gradebook.Add) }),
		kit.NewButton("Put those marks aside, and start anew", func() { state.Resolve(gradebook.Replace) }))
	p.trust = container.NewHBox(
		kit.PrimaryButton("No, run nothing", nil, state.Clear),
		kit.NewButton("Yes, run it unconfined", state.RunUnconfined))
	p.waiting = kit.OnBackdrop(kit.CanvasColour, 0, container.NewCenter(kit.FixedWidth(560, container.NewVBox(p.message, container.NewCenter(p.chooseFolder, p.run, p.resolve, p.trust)))))
	p.work = kit.Framed(kit.Tight(p.toolbar.root, p.student.root), container.NewStack(p.waiting, p.class.root, p.result.root), nil)
	p.root = container.NewStack(p.welcome.root, p.editor.root, p.work)
	p.described = p.describe()
	env.TestProgram = func(path string) {
		env.Show(p.described)
		p.open(path)
	}
	return p
}

func (p *page) mazeView() *mazeview.View {
	review := p.marking.Review
	if review.Result == nil || review.Tab != teststate.MazeTab || review.Scene().Maze == nil {
		return nil
	}
	return p.result.run.view
}

// focus leaves the keyboard with no control, so that the window hands every key to this page.
func (p *page) focus() { p.env.Window.Canvas().Unfocus() }

// open builds and runs what the user has dropped or chosen on this page. A suite file becomes the suite.
// While the editor is open, it takes both.
func (p *page) open(paths ...string) {
	if len(paths) != 1 {
		p.env.Notices.Fail(errSeveral)
		return
	}
	p.env.Notices.Say("")
	path := kit.Absolute(paths)[0]
	isSuite := isSuiteFile(path)
	p.focus()
	switch {
	case isSuite && p.editor.IsOpen():
		p.editor.files.openAnother(path)
	case isSuite:
		p.asking.setSuite(teststate.SuiteChoice{File: path})
	case p.editor.IsOpen():
		p.editor.try(path)
	default:
		p.marking.Open(path)
		p.recent.Add(path)
	}
}

// reopen runs nothing, as a menu does not say that it would.
func (p *page) reopen(path string) {
	p.env.Show(p.described)
	if !disk.Exists(path) {
		p.env.Notices.Fail(fmt.Errorf("%s is no longer there", words.Printable(path)))
		return
	}
	p.editor.files.beforeDropping(func() {
		p.editor.Close()
		p.marking.Reopen(path, "")
		p.recent.Add(path)
	})
}

// comeBack waits until the page is first shown, as a class takes a moment to read.
func (p *page) comeBack() {
	left := p.env.Prefs.String(keyOpen)
	if !p.hasComeBack && p.marking.Path == "" && disk.Exists(left) {
		p.marking.Reopen(left, p.env.Prefs.String(keyStudent))
	}
	p.hasComeBack = true
}

func (p *page) remember() {
	if p.hasComeBack {
		p.env.Prefs.SetString(keyOpen, p.marking.Source())
		p.env.Prefs.SetString(keyStudent, p.marking.Student().Folder)
	}
}

// canEditSuite is false while a class is graded, as the editor closes what is open.
func (p *page) canEditSuite() bool {
	isGrading := p.marking.Class != nil && p.marking.IsTesting()
	return !isGrading && !p.showsEditor()
}

func (p *page) editSuite() {
	if p.editor.IsOpen() {
		p.marking.Clear()
	} else {
		p.editor.files.open(p.marking.Suite(), p.marking.HasClassSuite())
	}
}

// showsEditor is false while the result of a try stands in the editor's place.
func (p *page) showsEditor() bool { return p.editor.IsOpen() && p.marking.Path == "" }

func (p *page) hasStudent() bool {
	if p.marking.Class == nil {
		return false
	}
	_, isOpen := p.marking.Class.Opened()
	return isOpen
}

// chooseNextProblem goes round the problems of the result on show.
func (p *page) chooseNextProblem() {
	review := p.marking.Review
	if review.Result != nil && len(review.Result.Problems) > 0 {
		review.ChooseProblem((review.ChosenProblem + 1) % len(review.Result.Problems))
	}
}

func (p *page) refresh() {
	state, class := p.marking, p.marking.Class
	isEmpty := state.Path == ""
	showsResult := state.Review.Result != nil
	showsGrid := class != nil && len(class.Students) > 0 && !p.hasStudent() && state.Err == nil
	kit.SetVisible(p.welcome.root, isEmpty && !p.editor.IsOpen())
	if kit.SetVisible(p.editor.root, p.showsEditor()) && !p.env.Dialogs.IsOpen() {
		p.focus() // or keys would go on to a control that is hidden now
	}
	kit.SetVisible(p.work, !isEmpty)
	kit.SetVisible(p.result.root, showsResult)
	kit.SetVisible(p.class.root, showsGrid)
	kit.SetVisible(p.waiting, !showsResult && !showsGrid)
	hasMoved := kit.SetVisible(p.toolbar.root, !p.hasStudent() || !p.env.IsLow())
	if kit.SetVisible(p.student.root, p.hasStudent()) || hasMoved {
		kit.LayOutAgain(p.work)
	}
	p.welcome.refresh()
	p.toolbar.refresh(p.editor.IsOpen(), p.canEditSuite())
	p.student.refresh()
	kit.SetText(p.message, p.whyNoResult())
	kit.SetVisible(p.chooseFolder, errors.Is(state.Err, teststate.ErrNoFolder))
	kit.SetVisible(p.run, errors.Is(state.Err, teststate.ErrNotRun))
	kit.SetVisible(p.resolve, state.Conflict() != nil)
	kit.SetVisible(p.trust, state.IsRefused())
	if p.showsEditor() {
		p.editor.refresh()
	}
	if showsGrid {
		p.class.refresh(class)
	}
	if showsResult {
		p.result.refresh()
	}
}

func (p *page) whyNoResult() string {
	state := p.marking
	switch {
	case state.IsRefused():
		return words.Sentence(state.Err) + ".\n\nNothing has been run. Do you trust this code to read and change all that you can?"
	case errors.Is(state.Err, teststate.ErrNotRun) && state.Kind == teststate.WholeClass:
		return "Not all results of this class are at hand: its grading was cut short, or the suite or the version of " + kit.AppName + " has changed. Your marking is kept."
	case errors.Is(state.Err, teststate.ErrNotRun):
		return words.Printable(state.Name()) + " is open again. Nothing is run until you ask."
	case state.Err != nil:
		return words.Sentence(state.Err)
	case p.hasStudent() && state.Student().Trouble != "":
		return "This student could not be tested. Grade again when the trouble above is mended."
	case !state.IsTesting() && state.Class != nil && !p.hasStudent():
		return "No student has been graded."
	case !state.IsTesting():
		return "This has not been tested: the work was cancelled."
	case p.hasStudent():
		return "This student's turn is still to come."
	case state.Kind == teststate.OneProgram:
		return "Building the program and running it…"
	}
	return "Looking at what is inside…"
}
