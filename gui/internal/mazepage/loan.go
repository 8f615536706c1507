package mazepage

import (
	"context"
	"strings"

	"fyne.io/fyne/v2/theme"

	"maze/gui/internal/kit"
	"maze/gui/internal/kit/handover"
	"maze/gui/internal/mazepage/library"
	"maze/gui/internal/mazepage/session"
	"maze/persistence"
)

// loans are the mazes that another page has lent for editing. While one is on show, a banner offers to give it back.
type loans struct {
	banner   *kit.Banner
	giveBack *kit.Button
	byID     map[library.ID]handover.Loan
	shown    library.ID // whose banner is up
}

func (p *page) newLoans() *loans {
	l := &loans{byID: map[library.ID]handover.Loan{}, giveBack: kit.PrimaryButton("", nil, func() { p.giveBack(func() {}) })}
	l.banner = kit.NewBanner(kit.Themed(theme.ColorNameSelection), theme.DocumentCreateIcon(), func() { l.banner.Show("") }, l.giveBack)
	return l
}

// borrow lists the maze as a pasted one, so that it is edited, undone and recovered like any other.
func (p *page) borrow(loan handover.Loan) {
	p.exportLane.Replace("Opening "+loan.Name, func(ctx context.Context) (func(), error) {
		var text strings.Builder
		err := persistence.Write(ctx, &text, persistence.JSON, loan.Sheet, persistence.Options{})
		return func() {
			p.loans.byID[p.library.PasteAs(loan.Name, text.String())] = loan
			p.env.Show(p.described)
			p.stage.setMode(session.ModeEdit)
		}, err
	})
}

// giveBack reports whether the maze on show is lent. It calls taken once the lender has it.
func (p *page) giveBack(taken func()) (isLent bool) {
	edited := p.saver.shownMaze()
	loan, isLent := p.loans.byID[edited.ID]
	if !isLent || edited.Version == nil {
		return false
	}
	loan.GiveBack(p.session.Shown(), func() {
		p.session.Editor.MarkSaved(edited, library.ID{})
		p.session.SetMode(session.ModePick)
		taken()
	})
	return true
}

func (p *page) refreshLoan() {
	l, id := p.loans, p.session.ID()
	if id == l.shown {
		return
	}
	l.shown = id
	kit.SetButtonText(l.giveBack, l.byID[id].Verb)
	l.banner.Show(l.byID[id].Note)
	p.root.Refresh()
	kit.LayOutAgain(p.root)
}
