package testpage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"maze/gui/internal/kit"
	"maze/gui/internal/testpage/teststate"
	"maze/internal/course/results"
	"maze/internal/words"
)

const (
	pairListWidth = 640
	noPair        = -1

	likenessCaution = "Likeness is evidence for you to weigh, and no proof. It changes no mark, and no student sees it."
	likenessMethod  = "The figure is how much of the shorter program is also in the other. Starter code and what much of the class shares " +
		"do not count. A library that only a few have used looks like a copy until you give it as starter code."
)

// likenessPanel lists the pairs whose code is alike, in the place of the class's overview.
type likenessPanel struct {
	asking    *markDialogs
	onStarter func(folder string) // grades again with that starter code; without it, there is no button

	row          *faultRow // on the overview; it leads here
	root, listed *fyne.Container
	list         *kit.List
	nobody       *widget.Label
	starter      *kit.Button
	pair         *pairPanel

	isOpen bool
	opened int // the pair's place in the list, or noPair

	// What the panel was last set to.
	folder string
	class  results.Class
}

func newLikenessPanel(asking *markDialogs) *likenessPanel {
	p := &likenessPanel{asking: asking, opened: noPair, nobody: kit.CaptionLabel()}
	p.row = newFaultRow(func() { p.goTo(true, noPair) })
	p.row.chosen.Hide()
	p.row.icon.SetResource(theme.ContentCopyIcon())
	p.row.title.SetText("Alike pairs")
	p.pair = newPairPanel(p.back, p.step)
	p.list = kit.NewList(func() int { return len(p.class.Similar) }, kit.NewListRow, p.showRow)
	p.list.OnSelected = func(place int) {
		p.list.Unselect(place) // so that a second click opens it again
		p.goTo(true, place)
	}
	p.starter = kit.NewButtonWithIcon("Starter code…", theme.FolderOpenIcon(), func() {
		asking.Places.Browse("Choose the folder with the starter code", asking.Places.UsualFolder(), p.onStarter)
	})
	back := kit.NewButtonWithIcon("Class", theme.NavigateBackIcon(), p.back)
	bar := kit.Tight(kit.Inset(container.NewHBox(back, layout.NewSpacer(), p.starter)), widget.NewSeparator())
	heading := kit.Heading("Alike pairs")
	heading.SizeName = theme.SizeNameSubHeadingText
	top := container.NewVBox(kit.Tight(heading, kit.Paragraph(likenessCaution)), widget.NewSeparator(), p.nobody)
	column := container.New(layout.NewCustomPaddedLayout(20, 8, 0, 0), container.NewBorder(top, kit.Aside(likenessMethod), nil, nil, p.list))
	p.listed = kit.Framed(bar, container.NewHBox(layout.NewSpacer(), kit.FixedWidth(pairListWidth, column), layout.NewSpacer()), nil)
	p.root = container.NewStack(p.listed, p.pair.root)
	p.root.Hide()
	return p
}

func (p *likenessPanel) showRow(place int, object fyne.CanvasObject) {
	row, pair := object.(*kit.ListRow), p.class.Similar[place]
	row.Fold.Hide()
	row.Status.Hide()
	kit.SetText(row.Name, words.Printable(p.class.Students[pair.A].Name+"  ·  "+p.class.Students[pair.B].Name))
	row.Detail.SizeName = theme.SizeNameText
	kit.SetNote(row.Detail, fmt.Sprintf("%d%%", pair.Percent()), widget.MediumImportance)
}

func (p *likenessPanel) goTo(isOpen bool, pair int) {
	p.isOpen, p.opened = isOpen, pair
	p.asking.Window.Canvas().Unfocus() // or the keys would go to a control that is hidden now
	p.asking.Changed()
}

// back goes from a pair to the list, and from the list to the class.
func (p *likenessPanel) back() { p.goTo(p.opened != noPair, noPair) }

func (p *likenessPanel) step(by int) {
	next := p.opened + by
	if next >= 0 && next < len(p.class.Similar) {
		p.goTo(true, next)
	}
}

// typedKey reports whether the key was for this panel. The page asks only while it shows the class.
func (p *likenessPanel) typedKey(key fyne.KeyName) bool {
	switch {
	case !p.isOpen, key == fyne.KeyEscape && p.asking.Notices.Failure != "":
		return false
	case key == fyne.KeyEscape:
		p.back()
	case key == fyne.KeyPageDown, key == fyne.KeyDown && p.opened == noPair:
		p.step(1)
	case key == fyne.KeyPageUp:
		p.step(-1)
	case key == fyne.KeyDown:
		p.pair.choose(p.pair.chosen + 1)
	case key == fyne.KeyUp && p.opened != noPair:
		p.pair.choose(p.pair.chosen - 1)
	default:
		return false
	}
	return true
}

func (p *likenessPanel) refresh(class *teststate.Class) {
	if class.Folder != p.folder {
		p.folder, p.isOpen, p.opened = class.Folder, false, noPair
	}
	isSame := func(a, b results.Pair) bool { return a.A == b.A && a.B == b.B && a.Share == b.Share }
	hasChanged := !slices.EqualFunc(class.Similar, p.class.Similar, isSame)
	p.class = class.Class
	if hasChanged {
		p.opened = noPair
	}
	isTesting := p.asking.marking.IsTesting()
	kit.SetVisible(p.row.root, class.IsComplete() && !isTesting && len(class.Students) > 1)
	kit.SetText(p.row.count, words.Number(len(class.Similar)))
	kit.SetVisible(p.root, p.isOpen)
	if !p.isOpen {
		return
	}
	kit.SetVisible(p.listed, p.opened == noPair)
	kit.SetVisible(p.pair.root, p.opened != noPair)
	if p.opened != noPair {
		p.pair.show(p.class, p.opened)
		return
	}
	switch {
	case isTesting:
		kit.SetText(p.nobody, "The programs are compared once all are graded.")
	case !class.IsComplete():
		kit.SetText(p.nobody, "Grading was cancelled, so nothing has been compared.")
	default:
		kit.SetText(p.nobody, "No two programs are alike enough to be worth a look.")
	}
	kit.SetVisible(p.nobody, len(class.Similar) == 0)
	kit.SetVisible(p.starter, p.onStarter != nil)
	kit.SetEnabled(p.starter, !isTesting)
	p.listed.Refresh()
}
