package testpage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/assignment"
	"maze/internal/words"
)

const (
	suiteWidth      = 170
	suiteFileOption = "A suite file…"
)

// testToolbar names what is tested, and says how and how far.
type testToolbar struct {
	marking *teststate.Marking

	root     fyne.CanvasObject
	name     *widget.Label
	progress *kit.ProgressLine
	kind     *kit.ChoiceSelect[teststate.Kind]
	suite    *suiteSelect
	again    *kit.Button
	edit     *kit.IconButton

	// While the editor's suite is tried, the way back takes the place of the choices and of Close.
	choices, close, back fyne.CanvasObject
}

func newTestToolbar(asking *markDialogs, guard *kit.RefreshGuard, editSuite func()) *testToolbar {
	state := asking.marking
	t := &testToolbar{marking: state, name: kit.OneLine(), progress: kit.NewProgressLine(state.Cancel), suite: newSuiteSelect(asking, guard)}
	t.name.TextStyle.Bold = true
	t.kind = kit.NewChoiceSelect([]teststate.Kind{teststate.OneProgram, teststate.WholeClass}, kit.ByUser(guard, state.SetKind))
	t.again = kit.NewButtonWithIcon("", theme.ViewRefreshIcon(), state.Again)
	t.edit = kit.NewIconButton(theme.DocumentCreateIcon(), "Close this, and edit the suite", kit.ShortcutText(editShortcut), editSuite)
	t.choices = container.NewHBox(kit.FixedWidth(130, t.kind.Select), kit.FixedWidth(suiteWidth, t.suite.Select), t.edit)
	t.close = kit.QuietButton("Close", theme.CancelIcon(), state.Clear)
	t.back = kit.NewButtonWithIcon("Back to the suite", theme.NavigateBackIcon(), state.Clear)
	controls := container.NewHBox(t.progress.Root, t.choices, kit.FixedWidth(120, t.again), t.close)
	t.root = kit.Tight(kit.Inset(container.NewBorder(nil, nil, container.NewHBox(t.back), controls, t.name)), widget.NewSeparator())
	return t
}

func (t *testToolbar) refresh(isEditing, canEdit bool) {
	state := t.marking
	kit.SetVisible(t.choices, !isEditing)
	kit.SetVisible(t.close, !isEditing)
	if kit.SetVisible(t.back, isEditing) {
		t.root.Refresh()
	}
	kit.SetEnabled(t.edit, canEdit)
	kit.SetText(t.name, words.Printable(state.Name()))
	t.progress.Show(state.Progress())
	t.kind.Set(state.Kind)
	t.suite.refresh()
	kit.SetEnabled(t.kind, !state.IsExample())
	kit.SetEnabled(t.suite, !state.IsExample())
	again := "Test again"
	if state.Kind == teststate.WholeClass {
		again = "Grade again"
	}
	kit.SetButtonText(t.again, again)
}

// suiteSelect offers the courses, the suite file in use, and a way to another.
type suiteSelect struct {
	*kit.Select
	marking *teststate.Marking
}

func newSuiteSelect(asking *markDialogs, guard *kit.RefreshGuard) *suiteSelect {
	s := &suiteSelect{Select: kit.NewSelect(), marking: asking.marking}
	s.OnChanged = kit.ByUser(guard, func(option string) {
		place := s.SelectedIndex()
		s.refresh() // the choice stays as it is until a file has been chosen
		switch {
		case place < len(assignment.Courses()):
			asking.setSuite(teststate.SuiteChoice{Course: assignment.Courses()[place]})
		case option == suiteFileOption:
			asking.chooseSuiteFile()
		}
	})
	return s
}

func (s *suiteSelect) refresh() {
	choice := s.marking.Suite()
	var options []string
	for _, course := range assignment.Courses() {
		options = append(options, course.Title())
	}
	if choice.File != "" {
		options = append(options, choice.Title())
	}
	options = append(options, suiteFileOption)
	if s.Selected != choice.Title() || !slices.Equal(options, s.Options) {
		s.Options, s.Selected = options, choice.Title()
		s.Refresh()
	}
}
