package gui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/shell/shelltest"
)

func TestCommandsLeaveAHiddenMazeAlone(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	u.Choose("Farthest entry and exit")
	for _, name := range []string{"Test", "Learn", "Print"} {
		u.Choose(name)
		for _, label := range []string{"Clear entry and exit", "Save path", "Play"} {
			u.Expect(!u.Offers(label), label, " is offered on ", name)
		}
		u.Expect(u.MenuItem("Save…").Disabled || name == "Print", "Save on ", name)
		u.Expect(u.MenuItem("Export…").Disabled == (name == "Test"), "Export on ", name)
		u.Env.TypedKey(fyne.KeyEscape)
		u.Expect(u.Env.Mazes.Shown().Ends != nil, name, " lost the ends")
	}
}

func TestF1OpensTheGuideFromEveryPage(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	expectGuide := func(words string) {
		text, _ := u.InDialog()
		u.Expect(words != "" && strings.Contains(text, words), text)
		u.Press("Close")
	}
	for _, page := range u.Shell.Pages {
		u.Choose(page.Name)
		u.Keys(fyne.KeyF1)
		expectGuide(page.Guide.Purpose)
	}
	for page, label := range map[string]string{"Maze": "Rows (M)", "Print": "Title"} {
		u.Choose(page)
		shelltest.Beside[*kit.Field](u, label).TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
		expectGuide("Generate")
	}
}

func TestEveryLayoutHasTheKeysOfTheMenus(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	onEveryLayout := regexp.MustCompile(`^([A-Z0-9]|Up|Down|F\d+)$`)
	for _, page := range u.Shell.Pages {
		u.Choose(page.Name)
		owners := map[string]string{}
		for _, c := range u.MenuItems() {
			keys, hasKeys := c.Shortcut.(fyne.KeyboardShortcut)
			if !hasKeys {
				continue
			}
			name := keys.ShortcutName()
			u.Expect(onEveryLayout.MatchString(string(keys.Key())), c.Label, " needs ", keys.Key())
			u.Expect(owners[name] == "", c.Label, " has the keys of ", owners[name])
			owners[name] = c.Label
		}
	}
}

func TestTabIntoAFieldSelectsItsText(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	for page, label := range map[string]string{"Maze": "Rows (M)", "Print": "Puzzles"} {
		u.Choose(page)
		entry := shelltest.Beside[*kit.Field](u, label)
		entry.FocusGained()
		u.Expect(entry.SelectedText() == "", "a click would select ", entry.SelectedText())
		entry.KeyUp(&fyne.KeyEvent{Name: fyne.KeyTab})
		entry.TypedRune('9')
		u.Expect(entry.Text == "9", entry.Text)
	}
}

func TestATipShowsAboveADialog(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	button := kit.NewIconButton(theme.InfoIcon(), "Explain", "", nil)
	u.Env.Dialogs.Inform("A dialog", container.NewHBox(button))
	u.Canvas().Focus(button)
	u.ExpectTip(button)
	u.Expect(kit.TipsOn(u.Canvas())[0].Host != u.Content(), "the tip is behind the dialog")
}

func TestAPageNeedsOnlyANameAKeyContentAndAGuide(t *testing.T) {
	bare := func(*kit.Env) *kit.Page {
		return &kit.Page{Name: "Bare", Key: fyne.Key8, Content: kit.Paragraph("Nothing here"), Guide: kit.Guide{Purpose: "Do nothing."}}
	}
	u := shelltest.NewUser(t, test.NewTempApp(t), append(slices.Clone(pages), bare)...)
	u.Choose("Bare")
	u.ExpectOnPage("Nothing here")
	for _, label := range []string{"Save…", "Undo", "Paste maze", "Zoom in", "Reload"} {
		u.Expect(!u.Offers(label), label, " is offered")
	}
	u.Keys(fyne.KeyPageDown, fyne.KeyEscape, fyne.KeyF1)
	guide, _ := u.InDialog()
	u.Expect(strings.Contains(guide, "Five pages") && strings.Contains(guide, "Do nothing."), guide)
	u.Press("Close")
	u.Shell.Drop(u.Folder)
	u.Expect(u.MenuItem("Maze").Checked, "the first page does not take the drop")
	u.Choose("Quit")
	u.Expect(u.Closed, "the window stays open")
}
