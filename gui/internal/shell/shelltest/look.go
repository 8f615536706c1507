package shelltest

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
)

func partsOf(object fyne.CanvasObject, isWanted func(fyne.CanvasObject) bool) []fyne.CanvasObject {
	if !isWanted(object) {
		return nil
	}
	parts := []fyne.CanvasObject{object}
	for _, child := range childrenOf(object) {
		parts = append(parts, partsOf(child, isWanted)...)
	}
	return parts
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case fyne.Widget:
		return test.WidgetRenderer(object).Objects()
	}
	return nil
}

// EveryPart returns an object and all that is in it, hidden or not.
func EveryPart(object fyne.CanvasObject) []fyne.CanvasObject { return partsOf(object, always) }

func always(fyne.CanvasObject) bool { return true }

// OnPage lists what is visible on the page on show.
func (u *User) OnPage() []fyne.CanvasObject {
	return partsOf(u.Env.Current().Content, fyne.CanvasObject.Visible)
}

// AroundPage lists what is visible of the tabs, the failure and the status bar.
func (u *User) AroundPage() []fyne.CanvasObject { return u.aroundPages(fyne.CanvasObject.Visible) }

func (u *User) aroundPages(isWanted func(fyne.CanvasObject) bool) []fyne.CanvasObject {
	return partsOf(u.Content(), func(object fyne.CanvasObject) bool {
		isPage := slices.ContainsFunc(u.Shell.Pages, func(page *kit.Page) bool { return page.Content == object })
		return !isPage && isWanted(object)
	})
}

func textOf(objects []fyne.CanvasObject) (text string) {
	for _, object := range objects {
		label, isLabel := object.(*widget.Label)
		if isLabel {
			text += label.Text + "\n"
		}
	}
	return text
}

// PageText is what the labels of the page on show say.
func (u *User) PageText() string { return textOf(u.OnPage()) }

// Status is what the labels around the page say.
func (u *User) Status() string { return textOf(u.AroundPage()) }

// ButtonIn returns the button with a text, or nil.
func ButtonIn(objects []fyne.CanvasObject, text string) *kit.Button {
	for _, object := range objects {
		button, isButton := object.(*kit.Button)
		if isButton && button.Text == text {
			return button
		}
	}
	return nil
}

// Beside returns the control that kit.Labelled has put beside a label on the page on show.
func Beside[T any](u *User, text string) (control T) {
	for _, object := range EveryPart(u.Env.Current().Content) {
		switch object := object.(type) {
		case T:
			control = object // it comes before its label
		case *widget.Label:
			if object.Text == text {
				return control
			}
		}
	}
	u.T.Fatal("the page has no label ", text)
	return control
}

// InDialog returns the texts of the topmost dialog, and its buttons by their text.
func (u *User) InDialog() (text string, buttons map[string]*kit.Button) {
	u.Expect(u.Env.Dialogs.IsOpen(), "no dialog is open")
	objects := test.LaidOutObjects(u.Canvas().Overlays().Top())
	buttons = map[string]*kit.Button{}
	for _, object := range objects {
		button, isButton := object.(*kit.Button)
		if isButton {
			buttons[cmp.Or(button.Text, button.Meaning)] = button
		}
	}
	return textOf(objects), buttons
}

// ExpectOnPage holds that the page on show says some things.
func (u *User) ExpectOnPage(texts ...string) {
	u.T.Helper()
	for _, text := range texts {
		u.Expect(strings.Contains(u.PageText(), text), "the page lacks ", text, ":\n", u.PageText())
	}
}

// ExpectTip holds that one tip is on show, the button's, inside the window and clear of the button.
func (u *User) ExpectTip(button *kit.IconButton) {
	u.T.Helper()
	tips := kit.TipsOn(u.Canvas())
	u.Expect(len(tips) == 1 && tips[0].Button == button, len(tips), " tips for ", button.Meaning)
	positionOf := u.Env.App.Driver().AbsolutePositionForObject
	start, window := positionOf(tips[0].Bubble), u.Canvas().Size()
	end := start.Add(tips[0].Bubble.Size())
	u.Expect(start.X > 0 && start.Y > 0 && end.X < window.Width && end.Y < window.Height, button.Meaning, " leaves the window: ", start, end)
	top := positionOf(button).Y
	u.Expect(end.Y <= top || start.Y >= top+button.Size().Height, button.Meaning, " covers its button")
}
