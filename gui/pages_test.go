package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/shell/shelltest"
	"maze/model"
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

// controlsOn lists what Tab can lead to on the page on show.
func controlsOn(u *shelltest.User) (controls []fyne.Focusable) {
	for _, object := range u.OnPage() {
		control, isFocusable := object.(fyne.Focusable)
		disableable, canBeDisabled := object.(fyne.Disableable)
		if isFocusable && (!canBeDisabled || !disableable.Disabled()) {
			controls = append(controls, control)
		}
	}
	return controls
}

func TestF1WorksAndTheControlIsInSightWhereverTheKeyboardIs(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	u.Resize(shelltest.SmallScreen)
	for _, page := range u.Shell.Pages {
		u.Choose(page.Name)
		for _, control := range controlsOn(u) {
			u.Canvas().Focus(control)
			u.Expect(u.IsInSight(control.(fyne.CanvasObject)), fmt.Sprintf("on %s, a %T is out of sight", page.Name, control))
			u.Keys(fyne.KeyF1)
			u.Expect(u.Env.Dialogs.IsOpen(), fmt.Sprintf("on %s, F1 is dead in a %T", page.Name, control))
			u.Keys(fyne.KeyEscape)
		}
	}
}

func TestTheKeyboardCanBeSeenOnABlueButton(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	u.Choose("Print")
	button := shelltest.ButtonIn(u.OnPage(), "Save PDF…")
	hasRing := func() bool {
		return slices.ContainsFunc(shelltest.EveryPart(button), func(part fyne.CanvasObject) bool {
			box, isBox := part.(*canvas.Rectangle)
			return isBox && box.Visible() && box.StrokeWidth > 0 && box.Size() == button.Size() && box.StrokeColor == theme.Color(theme.ColorNameForeground)
		})
	}
	u.Canvas().Focus(button)
	u.Expect(hasRing(), "there is no ring")
	u.Keys(fyne.KeyEscape)
	u.Expect(!hasRing() && u.Canvas().Focused() == nil, "the ring stays")
}

func TestTheWindowComesBackOnItsPageWithItsLesson(t *testing.T) {
	for _, side := range []string{"", "The Maze page's maze"} {
		app := test.NewTempApp(t)
		u := shelltest.NewUser(t, app, pages...)
		u.Choose("Learn")
		u.Tap(shelltest.ButtonIn(u.OnPage(), "Queue"))
		for _, part := range u.OnPage() {
			list, isList := part.(*kit.Select)
			if isList && slices.Contains(list.Options, side) {
				list.SetSelected(side)
				side = ""
			}
		}
		u.Settle()
		u.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
		left := u.PageText()
		u.Choose("Quit")
		next := shelltest.NewUser(t, app, pages...)
		next.Expect(side == "" && next.MenuItem("Learn").Checked && next.PageText() == left, next.PageText(), "is not\n", left)
	}
}

func TestEveryPageFitsASmallScreenAndNothingEnlargesTheWindow(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	u.Resize(shelltest.SmallScreen)
	least := u.Content().MinSize()
	u.GenerateShape("A word", model.Hex)
	u.Choose("Edit")
	for _, page := range u.Shell.Pages {
		u.Choose(page.Name)
		u.ExpectToFit()
		u.Expect(u.Content().MinSize() == least, page.Name, " asks for ", u.Content().MinSize())
	}
	for _, help := range []string{"Guide", "Keys and mouse"} {
		u.Choose(help)
		u.ExpectToFit()
		u.Keys(fyne.KeyEscape)
	}
}

func TestTheWindowsOwnChooserIsWorkedByKeyboard(t *testing.T) {
	u := shelltest.NewUser(t, test.NewTempApp(t), pages...)
	u.Expect(os.Mkdir(filepath.Join(u.Folder, "week 2"), 0o777) == nil)
	u.Put("week 2/yard.txt", shelltest.Courtyard)
	u.Put("a.txt", "")
	u.Choose("Open file…")
	u.Canvas().FocusPrevious()
	u.Keys(fyne.KeyEscape)
	u.Expect(!u.Env.Dialogs.IsOpen(), "Escape fails in the list")

	u.Choose("Open file…")
	test.Type(u.Canvas().Focused(), "absent")
	u.Keys(fyne.KeyReturn)
	text, _ := u.InDialog()
	u.Expect(strings.Contains(text, "no such file"), text)
	u.Canvas().FocusPrevious()
	u.Keys(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn) // into the folder, to its file, and open it
	u.Expect(u.Env.Mazes.Shown().Name == "yard.txt", u.Env.Mazes.Shown().Name)
}
