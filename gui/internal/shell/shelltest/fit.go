package shelltest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
)

// SmallScreen is what 1366x768 at 150% leaves between a title bar and a taskbar, less the menus, which the test driver does not draw.
var SmallScreen = fyne.NewSize(900, 430-26)

// IsInSight reports whether an object lies within the window, and within each part that scrolls around it.
func (u *User) IsInSight(object fyne.CanvasObject) bool {
	driver := fyne.CurrentApp().Driver()
	liesIn := func(frame fyne.CanvasObject) bool {
		at := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(frame))
		return min(at.X, at.Y) > -1 && at.X+object.Size().Width < frame.Size().Width+1 && at.Y+object.Size().Height < frame.Size().Height+1
	}
	for _, part := range u.OnPage() {
		scroll, isScroll := part.(*container.Scroll)
		if isScroll && slices.Contains(EveryPart(scroll.Content), object) && !liesIn(scroll) {
			return false
		}
	}
	return liesIn(u.Content())
}

// ExpectToFit holds that the page on show needs no more room than a small screen gives it, and that no text is cut off there.
func (u *User) ExpectToFit() {
	u.T.Helper()
	u.Resize(SmallScreen)
	page := u.Env.Current()
	u.Expect(page.Content.MinSize().Max(page.Content.Size()) == page.Content.Size(), page.Name, " needs ", page.Content.MinSize(), " and has ", page.Content.Size())
	cutOff := u.CutOffTexts()
	u.Expect(cutOff == nil, "cut off: ", strings.Join(cutOff, " | "))
}

// CutOffTexts lists the texts, in the window or in a dialog, that end to the right of something that they lie in.
func (u *User) CutOffTexts() (texts []string) {
	for _, layer := range append([]fyne.CanvasObject{u.Content()}, u.Canvas().Overlays().List()...) {
		test.LaidOutObjects(layer) // a real window lays out what has grown, before it paints
		texts = append(texts, cutOffIn(layer, u.Canvas().Size().Width)...)
	}
	return texts
}

// cutOffIn takes the room from an object's left edge to the nearest right edge around it.
func cutOffIn(object fyne.CanvasObject, room float32) (texts []string) {
	scroll, isScroll := object.(*container.Scroll)
	scrollsSideways := isScroll && (scroll.Direction == container.ScrollBoth || scroll.Direction == container.ScrollHorizontalOnly)
	if !object.Visible() || scrollsSideways {
		return nil
	}
	// The margin around a text may be cut off.
	isTooWide := object.MinSize().Width-theme.InnerPadding() > room
	switch object := object.(type) {
	case *widget.Label:
		return textIf(isTooWide, object.Text)
	case *kit.Button:
		return textIf(isTooWide, object.Text)
	}
	if object.Size().Width > 0 { // what floats, such as a tip, lies in a container without a size
		room = min(room, object.Size().Width)
	}
	for _, child := range childrenOf(object) {
		texts = append(texts, cutOffIn(child, room-child.Position().X)...)
	}
	return texts
}

func textIf(isWanted bool, text string) []string {
	if !isWanted || text == "" {
		return nil
	}
	return []string{text}
}
