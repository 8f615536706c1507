package testpage

import (
	"fmt"
	"slices"
	"strings"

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

const faultsShown = 5

// classPanel is the class at a glance, beside the grid of its students.
type classPanel struct {
	marking        *teststate.Marking
	canReturnMarks func() bool

	root                       fyne.CanvasObject
	headline, summary          *widget.Label
	faultsHeading              *widget.Label
	looks                      *faultRow
	notes                      *widget.Label
	faults                     [faultsShown]*faultRow
	folder, confinement        *widget.Label
	save, index, add, giveBack *kit.Button
	grid                       *gridPanel
	overview                   fyne.CanvasObject // all but the likeness, which takes its place
	likeness                   *likenessPanel
}

// faultRow is one of the commonest faults. A click lists the students who have it.
type faultRow struct {
	root         fyne.CanvasObject
	chosen       fyne.CanvasObject
	button       *kit.Button
	icon         *widget.Icon
	title, count *widget.Label
}

func newFaultRow(tapped func()) *faultRow {
	r := &faultRow{button: kit.QuietButton("", nil, tapped), icon: widget.NewIcon(nil), title: kit.OneLine(), count: widget.NewLabel("")}
	r.chosen = kit.OnBackdrop(kit.Themed(theme.ColorNameSelection), 6, container.NewStack())
	r.root = container.NewStack(r.chosen, r.button, container.NewBorder(nil, nil, container.NewPadded(r.icon), r.count, r.title))
	return r
}

func newClassPanel(asking *markDialogs, guard *kit.RefreshGuard, focusPage func()) *classPanel {
	state := asking.marking
	p := &classPanel{marking: state, canReturnMarks: asking.canReturnMarks, headline: kit.Heading(""), summary: kit.Aside(""), folder: kit.Aside(""), confinement: kit.Aside("")}
	p.headline.SizeName = theme.SizeNameSubHeadingText
	p.grid = newGridPanel(guard, focusPage)
	p.faultsHeading = kit.GroupHeading("COMMONEST FAULTS")
	p.looks, p.notes = newFaultRow(func() { state.Class.ToggleFault(state.Class.Looks) }), kit.Aside("")
	p.likeness = newLikenessPanel(asking)
	faults := container.New(layout.NewCustomPaddedVBoxLayout(-4), p.looks.root, p.likeness.row.root, p.faultsHeading)
	for i := range p.faults {
		p.faults[i] = newFaultRow(func() { state.Class.ToggleFault(state.Class.Faults[i]) })
		faults.Add(p.faults[i].root)
	}
	p.save = kit.PrimaryButton("Save reports", theme.DocumentSaveIcon(), asking.saveReports)
	p.index = kit.PrimaryButton("Open summary", nil, asking.openIndex)
	p.add = kit.NewButton("Add work…", func() { asking.chooseMoreWork(p.add) })
	p.giveBack = kit.NewButton("Return marks…", asking.returnMarks)
	p.likeness.onStarter = asking.chooseStarter
	openFolder := kit.NewButton("Show folder", func() { asking.OpenOutside(state.Class.Folder) })

	side := container.NewVBox(container.New(layout.NewCustomPaddedVBoxLayout(-6), p.headline, p.summary), faults, widget.NewSeparator(), kit.Tight(p.notes, p.folder, p.confinement))
	buttons := kit.Inset(container.NewGridWithColumns(2, container.NewStack(p.save, p.index), p.giveBack, p.add, openFolder))
	left := kit.Framed(nil, kit.SidePanel(summaryWidth, side), buttons)
	p.overview = kit.Columns(container.NewBorder(nil, nil, nil, widget.NewSeparator(), left), p.grid.root, nil)
	p.root = container.NewStack(p.overview, p.likeness.root)
	return p
}

func (p *classPanel) refresh(class *teststate.Class) {
	headline := words.Count(len(class.Students), "student")
	if !class.IsComplete() {
		headline = fmt.Sprintf("%s of %s graded", words.Number(class.Tested), headline)
	}
	kit.SetText(p.headline, headline)
	kit.SetText(p.summary, p.summaryText(class))
	kit.SetVisible(p.looks.root, len(class.Looks.Students) > 0)
	p.looks.show(class.Looks, class.IsChosen(class.Looks))
	kit.SetText(p.notes, notesText(class))
	kit.SetVisible(p.notes, p.notes.Text != "")
	kit.SetVisible(p.faultsHeading, len(class.Faults) > 0)
	for i, row := range p.faults {
		kit.SetVisible(row.root, i < len(class.Faults))
		if i < len(class.Faults) {
			row.show(class.Faults[i], class.IsChosen(class.Faults[i]))
		}
	}
	kit.SetText(p.folder, "The reports, your marking and the results so far are kept in "+class.Folder)
	kit.SetText(p.confinement, unconfinedText(class.Confinement))
	kit.SetEnabled(p.save, p.marking.CanSaveReports())
	kit.SetVisible(p.save, !class.IsSaved())
	kit.SetVisible(p.index, class.IsSaved())
	kit.SetEnabled(p.giveBack, p.canReturnMarks())
	kit.SetEnabled(p.add, !p.marking.IsTesting())
	p.grid.refresh(class)
	p.likeness.refresh(class)
	kit.SetVisible(p.overview, !p.likeness.isOpen)
}

func (p *classPanel) summaryText(class *teststate.Class) string {
	mean := fmt.Sprintf("Mean %.1f of %s, marked by %s.", class.Mean(), words.Points(class.MaxScore()), words.Printable(class.Suite))
	if slices.ContainsFunc(class.Students, results.Student.IsOpen) {
		mean = strings.Replace(mean, ",", " so far,", 1)
	}
	switch {
	case p.marking.IsTesting():
		return "Click a student to see their runs, even now."
	case !class.IsComplete():
		return "Cancelled. Grade again goes on from here."
	case class.IsSaved():
		return mean + " The reports are saved."
	}
	return mean + " Click a student, or press N for the next who needs a look."
}

// notesText says what a grader should know of the class as a whole.
func notesText(class *teststate.Class) string {
	const mostNamed = 8 // the summary has them all
	notes := slices.Clone(class.Notes)
	if len(class.PassedOver) > 0 {
		named := strings.Join(class.PassedOver[:min(len(class.PassedOver), mostNamed)], ", ")
		if len(class.PassedOver) > mostNamed {
			named += ", …"
		}
		notes = append(notes, words.Count(len(class.PassedOver), "file")+" went to no student: "+named)
	}
	return words.Printable(strings.Join(notes, " "))
}

func (r *faultRow) show(fault results.Fault, isChosen bool) {
	kit.SetIcon(r.icon, kit.SeverityIcon(fault.IsWarning))
	kit.SetText(r.title, words.Printable(fault.Title))
	kit.SetText(r.count, words.Number(len(fault.Students)))
	kit.SetVisible(r.chosen, isChosen)
}
